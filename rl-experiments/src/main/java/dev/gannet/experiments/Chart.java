package dev.gannet.experiments;

import dev.gannet.envs.drawing.Picture;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.RenderingHints;
import java.io.IOException;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.DeviationRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.xy.YIntervalSeries;
import org.jfree.data.xy.YIntervalSeriesCollection;

/** Curves of one measure over training steps, each with a band for its interval. */
final class Chart {
    private static final int WIDTH = 560;
    private static final int HEIGHT = 340;
    private static final double SHARPNESS = 1.5;
    private static final int MARKED_POINTS = 25;
    // Okabe and Ito's colours, which stay apart for colour-blind readers.
    private static final List<Integer> COLOURS =
            List.of(0x0072B2, 0xD55E00, 0x009E73, 0xCC79A7, 0xE69F00, 0x56B4E9, 0x000000, 0x999999);
    static final int MAX_CURVES = 16;

    private final String title;
    private final List<String> names;
    private final DoubleSummaryStatistics values = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics bounds = new DoubleSummaryStatistics();
    private final Map<String, YIntervalSeries> curves = new LinkedHashMap<>();

    /** A curve's place among the names decides its colour, so that it has the same one in every chart. */
    Chart(String title, List<String> names) {
        this.title = title;
        this.names = names;
    }

    String title() {
        return title;
    }

    boolean isEmpty() {
        return curves.isEmpty();
    }

    /** Adds a point unless its value is missing. A missing bound leaves it without a band. */
    void add(String curve, double steps, double value, double low, double high) {
        if (Double.isFinite(value)) {
            boolean banded = Double.isFinite(high - low);
            values.accept(value);
            bounds.accept(banded ? low : value);
            bounds.accept(banded ? high : value);
            curves.computeIfAbsent(curve, YIntervalSeries::new)
                    .add(steps, value, banded ? low : value, banded ? high : value);
        }
    }

    /** Whether all points have one value, so that a sentence says more than a picture. */
    boolean isFlat() {
        return values.getMin() == values.getMax();
    }

    String describeFlat() {
        return title + " " + Figures.exact(values.getMin());
    }

    byte[] png() throws IOException {
        YIntervalSeriesCollection data = new YIntervalSeriesCollection();
        DeviationRenderer renderer = new DeviationRenderer(true, false);
        renderer.setAlpha(0.18f);
        for (YIntervalSeries curve : curves.values()) {
            int index = data.getSeriesCount();
            data.addSeries(curve);
            int place = names.indexOf(curve.getKey().toString());
            Color colour = new Color(COLOURS.get(place % COLOURS.size()));
            float[] dashes = place < COLOURS.size() ? null : new float[] {5, 4};
            renderer.setSeriesPaint(index, colour);
            renderer.setSeriesFillPaint(index, colour);
            renderer.setSeriesStroke(
                    index, new BasicStroke(1.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
            renderer.setSeriesShapesVisible(index, curve.getItemCount() <= MARKED_POINTS);
        }
        XYPlot plot = new XYPlot(data, axis("steps", true), axis("", false), renderer);
        if (!isEmpty()) {
            // The band of two or three episodes can be huge, and must not flatten the curve.
            double room = isFlat() ? Math.max(1, Math.abs(values.getMax()) / 10) : values.getMax() - values.getMin();
            double lowest = Math.max(bounds.getMin(), values.getMin() - room / 2);
            double highest = Math.min(bounds.getMax(), values.getMax() + room / 2);
            plot.getRangeAxis().setRange(lowest - room / 20, highest + room / 20);
        }
        plot.setOutlineVisible(false);
        plot.setDomainGridlinesVisible(false);
        plot.setRangeGridlinePaint(new Color(0xE3E3E3));
        plot.setRangeGridlineStroke(new BasicStroke(0.7f));
        JFreeChart chart = new JFreeChart(title, font(Font.BOLD, 14), plot, true);
        chart.setBackgroundPaint(Color.WHITE);
        chart.getRenderingHints().put(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        chart.setPadding(new RectangleInsets(6, 0, 2, 24));
        chart.getLegend().setFrame(BlockBorder.NONE);
        chart.getLegend().setItemFont(font(Font.PLAIN, 12));
        chart.getLegend().setItemLabelPadding(new RectangleInsets(1, 3, 1, 12));
        return Picture.png(
                chart.createBufferedImage((int) (WIDTH * SHARPNESS), (int) (HEIGHT * SHARPNESS), WIDTH, HEIGHT, null));
    }

    private static NumberAxis axis(String label, boolean fromZero) {
        NumberAxis axis = new NumberAxis(label);
        axis.setAutoRangeIncludesZero(fromZero);

        axis.setNumberFormatOverride(
                new DecimalFormat("#,##0.########", DecimalFormatSymbols.getInstance(Locale.ROOT)));
        axis.setLabelFont(font(Font.PLAIN, 12));
        axis.setTickLabelFont(font(Font.PLAIN, 11));
        axis.setTickLabelInsets(fromZero ? new RectangleInsets(2, 14, 2, 14) : new RectangleInsets(8, 4, 8, 4));
        return axis;
    }

    private static Font font(int style, int points) {
        return new Font(Font.SANS_SERIF, style, points);
    }
}
