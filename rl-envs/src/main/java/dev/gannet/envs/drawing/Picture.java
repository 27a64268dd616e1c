package dev.gannet.envs.drawing;

import dev.gannet.core.Checks;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * A picture of a rectangular world. Places are given in the world's units, and the widths of lines and marks in pixels.
 * Later calls paint over earlier ones.
 *
 * <pre>{@code
 * Picture.yUp(50, 50).fill(rock, Palette.OBSTACLE).path(trail).image();
 * }</pre>
 *
 * @hidden
 */
public final class Picture {
    private static final int USUAL_PIXELS = 600;
    private static final int MOST_PIXELS = 4096;
    private static final int GAP_PIXELS = 12;

    private final BufferedImage image;
    private final Graphics2D graphics;
    private final AffineTransform toPixels;
    private final boolean yUp;
    private final double pathPixels;

    /** Says what colour each cell of a grid has. */
    @FunctionalInterface
    public interface CellColors {
        /** The colour of the cell in this column and row. */
        Color at(int x, int y);
    }

    private Picture(double width, double height, double pixelsPerUnit, boolean yUp, double pathPixels) {
        int across = (int) Math.max(1, Math.round(Checks.positive("the picture's width", width) * pixelsPerUnit));
        int down = (int) Math.max(1, Math.round(Checks.positive("the picture's height", height) * pixelsPerUnit));
        this.image = new BufferedImage(across, down, BufferedImage.TYPE_INT_RGB);
        this.graphics = blank(image);
        this.toPixels = new AffineTransform(across / width, 0, 0, (yUp ? -down : down) / height, 0, yUp ? down : 0);
        this.yUp = yUp;
        this.pathPixels = pathPixels;
    }

    /** A world with (0, 0) at the bottom left, 600 pixels along its longer side. */
    public static Picture yUp(double width, double height) {
        return new Picture(width, height, USUAL_PIXELS / Math.max(width, height), true, 2.5);
    }

    /** A world with (0, 0) at the top left, 600 pixels along its longer side. */
    public static Picture yDown(double width, double height) {
        return new Picture(width, height, USUAL_PIXELS / Math.max(width, height), false, 2.5);
    }

    /**
     * A grid with (0, 0) at the top left, drawn large enough to follow a path from cell to cell, up to 4,096 pixels a
     * side. The centre of a cell is (x + 0.5, y + 0.5).
     */
    public static Picture grid(int columns, int rows, CellColors colors) {
        int longer = Math.max(Checks.atLeast("columns", columns, 1), Checks.atLeast("rows", rows, 1));
        double cellPixels = longer > MOST_PIXELS
                ? (double) MOST_PIXELS / longer
                : Math.min(Math.max(USUAL_PIXELS / longer, 4), MOST_PIXELS / longer);
        double pathPixels = Math.max(1, Math.min(6, cellPixels / 3));
        return new Picture(columns, rows, cellPixels, false, pathPixels).cells(columns, rows, colors);
    }

    /** Pictures side by side, with their tops level. */
    public static BufferedImage beside(BufferedImage first, BufferedImage second) {
        BufferedImage both = new BufferedImage(
                first.getWidth() + GAP_PIXELS + second.getWidth(),
                Math.max(first.getHeight(), second.getHeight()),
                BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = blank(both);
        graphics.drawImage(first, 0, 0, null);
        graphics.drawImage(second, first.getWidth() + GAP_PIXELS, 0, null);
        return both;
    }

    /** An image as the bytes of a PNG file. It needs no temporary file. */
    public static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream sink = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", sink);
        }
        return bytes.toByteArray();
    }

    /** Paints a grid stretched over the whole world, with row 0 at y = 0. */
    public Picture cells(int columns, int rows, CellColors colors) {
        int[] line = new int[image.getWidth()];
        int rowInLine = -1;
        for (int top = 0; top < image.getHeight(); top++) {
            int row = (int) ((top + 0.5) * rows / image.getHeight());
            if (row != rowInLine) {
                for (int left = 0; left < line.length; left++) {
                    int column = (int) ((left + 0.5) * columns / line.length);
                    line[left] = colors.at(column, yUp ? rows - 1 - row : row).getRGB();
                }
                rowInLine = row;
            }
            image.getRaster().setDataElements(0, top, line.length, 1, line);
        }
        return this;
    }

    /** Fills a shape. */
    public Picture fill(Shape shape, Color color) {
        graphics.setColor(color);
        graphics.fill(toPixels.createTransformedShape(shape));
        return this;
    }

    /** Draws a line, or a shape's edge. */
    public Picture outline(Shape shape, Color color, double widthPixels) {
        graphics.setColor(color);
        graphics.setStroke(pen(widthPixels));
        graphics.draw(toPixels.createTransformedShape(shape));
        return this;
    }

    /** Draws a line around the whole world. */
    public Picture frame() {
        graphics.setColor(Palette.OBSTACLE);
        graphics.setStroke(pen(2));
        graphics.drawRect(0, 0, image.getWidth(), image.getHeight());
        return this;
    }

    /** Marks a place with a disc. */
    public Picture dot(double x, double y, double radiusPixels, Color color) {
        Point2D at = pixel(x, y);
        graphics.setColor(color);
        graphics.fill(new Ellipse2D.Double(
                at.getX() - radiusPixels, at.getY() - radiusPixels, 2 * radiusPixels, 2 * radiusPixels));
        return this;
    }

    /** Marks where a path starts, with a green disc. */
    public Picture start(double x, double y) {
        return dot(x, y, markPixels() + 3, Palette.FREE).dot(x, y, markPixels() + 1.5, Palette.START);
    }

    /** Marks where a path ends, with a red square that leaves a start at the same place visible. */
    public Picture end(double x, double y) {
        Point2D at = pixel(x, y);
        double half = 0.75 * markPixels();
        graphics.setColor(Palette.END);
        graphics.fill(new Rectangle2D.Double(at.getX() - half, at.getY() - half, 2 * half, 2 * half));
        return this;
    }

    /** Draws a path coloured by {@link Palette#time}, and marks its start and its end. */
    public Picture path(Trail trail) {
        int last = trail.size() - 1;
        if (last < 0) {
            return this;
        }
        graphics.setStroke(pen(pathPixels));
        for (int index = 0; index < last; index++) {
            graphics.setColor(Palette.time((index + 0.5) / last));
            graphics.draw(new Line2D.Double(
                    pixel(trail.x(index), trail.y(index)), pixel(trail.x(index + 1), trail.y(index + 1))));
        }
        return start(trail.x(0), trail.y(0)).end(trail.x(last), trail.y(last));
    }

    /** What has been drawn. It is not a copy. */
    public BufferedImage image() {
        return image;
    }

    private double markPixels() {
        return 4 + pathPixels;
    }

    private Point2D pixel(double x, double y) {
        return toPixels.transform(new Point2D.Double(x, y), null);
    }

    private static BasicStroke pen(double widthPixels) {
        return new BasicStroke((float) widthPixels, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
    }

    private static Graphics2D blank(BufferedImage image) {
        Graphics2D graphics = image.createGraphics();
        graphics.setColor(Palette.FREE);
        graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        return graphics;
    }
}
