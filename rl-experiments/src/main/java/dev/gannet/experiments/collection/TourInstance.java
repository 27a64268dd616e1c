package dev.gannet.experiments.collection;

import dev.gannet.agents.pointer.Instance;
import dev.gannet.core.Checks;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Site;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A tour problem as a pointer network sees it: moved and scaled into a unit square, in that square's eight views. */
final class TourInstance implements Instance<TourRollout> {
    /** Decoding takes time with the cube of the sites, and the networks were trained on far fewer. */
    static final int MAX_SITES = 501;

    static final int CROWD_SCALES = 3;

    final Problem problem;
    final int size;

    /** Centred on the square's middle. */
    final float[] x;

    final float[] y;

    /** From 0 to 1; all 1 where prizes do not matter. */
    final float[] prizes;

    /** The problem's length of the square's side. */
    final double side;

    /** The side of the area that each site has to itself. */
    final float spacing;

    /** For each site the others but the depot, nearest first. */
    final int[][] nearest;

    /** For each scale and site, the prize of the other sites around it. */
    final float[] crowds;

    private final float[] distances;
    private final float[] crowdRadii;

    TourInstance(Problem problem) {
        List<Site> sites = problem.sites();
        Checks.that(!sites.isEmpty(), "the pointer network needs the sites' positions, and there are only distances");
        Checks.that(
                sites.size() <= MAX_SITES,
                "the pointer network takes at most %d sites, but there are %d",
                MAX_SITES,
                sites.size());
        this.problem = problem;
        size = sites.size();
        DoubleSummaryStatistics east = sites.stream().mapToDouble(Site::x).summaryStatistics();
        DoubleSummaryStatistics north = sites.stream().mapToDouble(Site::y).summaryStatistics();
        double extent = orOne(Math.max(east.getMax() - east.getMin(), north.getMax() - north.getMin()));
        // Distances may be in other units than positions, as metres are beside degrees.
        side = orOne(extent
                * problem.reach()
                / orOne(sites.stream()
                        .mapToDouble(sites.get(0)::distanceTo)
                        .max()
                        .orElseThrow()));
        double largestPrize =
                orOne(sites.stream().skip(1).mapToDouble(Site::prize).max().orElse(0));
        boolean visitsAll = problem.goal() instanceof Goal.Share share && share.stops(size) == size;
        x = new float[size];
        y = new float[size];
        prizes = new float[size];
        distances = new float[size * size];
        for (int site = 0; site < size; site++) {
            x[site] = (float) ((sites.get(site).x() - (east.getMax() + east.getMin()) / 2) / extent);
            y[site] = (float) ((sites.get(site).y() - (north.getMax() + north.getMin()) / 2) / extent);
            prizes[site] = site == 0 ? 0 : visitsAll ? 1 : (float) (problem.prize(site) / largestPrize);
            for (int other = 0; other < size; other++) {
                distances[site * size + other] =
                        (float) Math.min(problem.distances().between(site, other) / side, 100);
            }
        }
        spacing = (float) (1 / Math.sqrt(size));
        crowdRadii = new float[] {spacing, 2 * spacing, 0.8f};
        nearest = new int[size][];
        Arrays.setAll(nearest, this::othersByDistance);
        crowds = new float[CROWD_SCALES * size];
        for (int site = 1; site < size; site++) {
            addToCrowds(site, 1, crowds);
        }
    }

    private static double orOne(double scale) {
        return scale > 0 ? scale : 1;
    }

    private int[] othersByDistance(int site) {
        // The bits of a float that is not negative sort as the float does.
        return IntStream.range(1, size)
                .filter(other -> other != site)
                .mapToLong(other -> (long) Float.floatToIntBits(distance(site, other)) << 32 | other)
                .sorted()
                .mapToInt(key -> (int) key)
                .toArray();
    }

    float distance(int from, int to) {
        return distances[from * size + to];
    }

    /** Adds a site's prize, fading with distance, to the crowds around the others; with a sign of -1, takes it away. */
    void addToCrowds(int site, int sign, float[] into) {
        for (int scale = 0; scale < CROWD_SCALES; scale++) {
            float perArea = 1 / (crowdRadii[scale] * crowdRadii[scale]);
            float weight = sign * prizes[site] * perArea / size;
            for (int other = 0; other < size; other++) {
                float distance = distances[site * size + other];
                float fading = 1 + distance * distance * perArea;
                into[scale * size + other] += other == site ? 0 : weight / (fading * fading);
            }
        }
    }

    @Override
    public int items() {
        return size;
    }

    @Override
    public int mostPicks() {
        return problem.goal() instanceof Goal.Share share ? share.stops(size) - 1 : size - 1;
    }

    @Override
    public int views() {
        return 8;
    }

    @Override
    public TourRollout begin(int view) {
        return new TourRollout(this, view);
    }
}
