package dev.gannet.envs.tours;

import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Draws sites, and ways among them, wherever in the plane they lie. Later calls paint over earlier ones.
 *
 * @hidden
 */
public final class TourPicture {
    private static final double MARGIN_SHARE = 0.05;

    private final Picture picture;
    private final double left;
    private final double bottom;

    /** An empty picture that takes in these places. */
    public TourPicture(List<Site> inView) {
        DoubleSummaryStatistics east = inView.stream().mapToDouble(Site::x).summaryStatistics();
        DoubleSummaryStatistics north = inView.stream().mapToDouble(Site::y).summaryStatistics();
        double width = east.getMax() - east.getMin();
        double height = north.getMax() - north.getMin();
        double margin = MARGIN_SHARE * Math.max(1e-9, Math.max(width, height));
        left = east.getMin() - margin;
        bottom = north.getMin() - margin;
        picture = Picture.yUp(width + 2 * margin, height + 2 * margin).frame();
    }

    /** A tour over its problem's sites. Sites with no positions are placed so as to suggest their distances. */
    public static BufferedImage of(Problem problem, Tour tour) {
        List<Site> sites = problem.sites().isEmpty() ? placeByDistances(problem) : problem.sites();
        Trail trail = new Trail();
        for (int site : tour.order()) {
            trail.add(sites.get(site).x(), sites.get(site).y());
        }
        trail.add(sites.get(0).x(), sites.get(0).y());
        return new TourPicture(sites).sites(sites, tour.order()).path(trail).image();
    }

    /** Fills a forbidden area. */
    public TourPicture forbidden(Shape area) {
        picture.fill(
                AffineTransform.getTranslateInstance(-left, -bottom).createTransformedShape(area), Palette.OBSTACLE);
        return this;
    }

    /** Marks a place. */
    public TourPicture dot(Site place, double radiusPixels, Color color) {
        picture.dot(place.x() - left, place.y() - bottom, radiusPixels, color);
        return this;
    }

    /** Marks sites by discs whose areas grow with their prizes: orange on the tour, grey off it. */
    public TourPicture sites(List<Site> sites, int[] onTour) {
        boolean[] visited = new boolean[sites.size()];
        Arrays.stream(onTour).forEach(site -> visited[site] = true);
        double largest = Math.max(
                Double.MIN_NORMAL, sites.stream().mapToDouble(Site::prize).max().orElse(0));
        double mostPixels = Math.max(1, Math.min(8, 100 / Math.sqrt(sites.size())));
        for (int site = 0; site < sites.size(); site++) {
            double radius = mostPixels * Math.sqrt(0.15 + 0.85 * sites.get(site).prize() / largest);
            dot(sites.get(site), radius, visited[site] ? Palette.GOAL : Palette.UNKNOWN);
        }
        return this;
    }

    /** Draws a way, coloured by time. */
    public TourPicture path(Trail trail) {
        Trail moved = new Trail();
        for (int point = 0; point < trail.size(); point++) {
            moved.add(trail.x(point) - left, trail.y(point) - bottom);
        }
        picture.path(moved);
        return this;
    }

    /** What has been drawn. */
    public BufferedImage image() {
        return picture.image();
    }

    /** FastMap (Faloutsos and Lin, 1995): each axis joins two sites that are far apart in what the other leaves over. */
    private static List<Site> placeByDistances(Problem problem) {
        double[] x = axis(problem.distances(), new double[problem.size()]);
        double[] y = axis(problem.distances(), x);
        return IntStream.range(0, problem.size())
                .mapToObj(site -> new Site(x[site], y[site], problem.prize(site)))
                .toList();
    }

    private static double[] axis(Distances distances, double[] explained) {
        double[] fromFirst = squaresLeft(distances, explained, farthest(squaresLeft(distances, explained, 0)));
        int second = farthest(fromFirst);
        double[] fromSecond = squaresLeft(distances, explained, second);
        double span = Math.sqrt(fromFirst[second]);
        double[] axis = new double[explained.length];
        Arrays.setAll(
                axis,
                site -> span == 0
                        ? 0
                        : Math.max(0, Math.min(span, (fromFirst[site] + span * span - fromSecond[site]) / (2 * span))));
        return axis;
    }

    private static double[] squaresLeft(Distances distances, double[] explained, int from) {
        return IntStream.range(0, explained.length)
                .mapToDouble(to -> Math.max(
                        0, Math.pow(distances.between(from, to), 2) - Math.pow(explained[from] - explained[to], 2)))
                .toArray();
    }

    private static int farthest(double[] squares) {
        return IntStream.range(0, squares.length)
                .reduce(0, (best, site) -> squares[site] > squares[best] ? site : best);
    }
}
