package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import java.util.Arrays;
import java.util.List;
import net.sf.geographiclib.Constants;

/** The cost of going from each site to each other one. Immutable. Sites are numbered from 0. */
public final class Distances {
    /** The most sites that have coordinates. */
    public static final int MAX_SITES = 100_000;

    /** The most sites of a full matrix, which then takes 200 MB. */
    public static final int MAX_MATRIX_SITES = 5_000;

    /** Keeps every sum of squares, and every tour's length, far from overflow. */
    static final double MAX_MAGNITUDE = 1e15;

    /** Past this, a table falls out of the caches and is slower than the arithmetic. */
    private static final int MAX_TABULATED_SITES = 1_000;

    private static final double[] NONE = {};

    private final int size;
    private final double[] table;
    private final double[] points;
    private final Metric metric;
    private final boolean symmetric;

    private Distances(int size, double[] table, double[] points, Metric metric, boolean symmetric) {
        this.size = size;
        this.table = table;
        this.points = points;
        this.metric = metric;
        this.symmetric = symmetric;
    }

    /** Straight lines between points of a plane. */
    public static Distances euclidean(List<Site> sites) {
        double[] points = new double[3 * sites.size()];
        for (int index = 0; index < sites.size(); index++) {
            points[3 * index] = sites.get(index).x();
            points[3 * index + 1] = sites.get(index).y();
        }
        return of(Metric.EUCLIDEAN, points);
    }

    /** Metres along the ground: true to 2 cm up to 100 km, and to 0.1% up to 10,000 km. */
    public static Distances onEarth(List<LatLon> places) {
        double squaredEccentricity = Constants.WGS84_f * (2 - Constants.WGS84_f);
        double[] points = new double[3 * places.size()];
        for (int index = 0; index < places.size(); index++) {
            double latitude = Math.toRadians(places.get(index).latitude());
            double longitude = Math.toRadians(places.get(index).longitude());
            double sine = Math.sin(latitude);
            double normal = Constants.WGS84_a / Math.sqrt(1 - squaredEccentricity * sine * sine);
            points[3 * index] = normal * Math.cos(latitude) * Math.cos(longitude);
            points[3 * index + 1] = normal * Math.cos(latitude) * Math.sin(longitude);
            points[3 * index + 2] = normal * (1 - squaredEccentricity) * sine;
        }
        return of(Metric.EARTH, points);
    }

    /** A square matrix, {@code rows[from][to]}, which need not be symmetric. Its diagonal is ignored. */
    public static Distances matrix(double[][] rows) {
        int size = Checks.between("the number of sites of a matrix", rows.length, 1, MAX_MATRIX_SITES);
        double[] table = new double[size * size];
        for (int from = 0; from < size; from++) {
            Checks.that(
                    rows[from].length == size,
                    "row %d of the matrix has %d values, but there are %d rows",
                    from,
                    rows[from].length,
                    size);
            System.arraycopy(rows[from], 0, table, from * size, size);
        }
        return ofTable(size, table);
    }

    /** Takes over a row-major table. */
    static Distances ofTable(int size, double[] table) {
        boolean symmetric = true;
        for (int from = 0; from < size; from++) {
            table[from * size + from] = 0;
            for (int to = 0; to < size; to++) {
                double distance = table[from * size + to];
                if (!(distance >= 0 && distance <= MAX_MAGNITUDE)) {
                    throw Checks.failure(
                            "the distance from site %d to site %d must be from 0 to %s, but is %s",
                            from, to, MAX_MAGNITUDE, distance);
                }
                symmetric &= distance == table[to * size + from];
            }
        }
        return new Distances(size, table, NONE, Metric.EUCLIDEAN, symmetric);
    }

    /** Takes over three coordinates for each site. */
    static Distances of(Metric metric, double[] points) {
        int size = Checks.between("the number of sites", points.length / 3, 1, MAX_SITES);
        Distances computed = new Distances(size, NONE, points, metric, true);
        if (size > MAX_TABULATED_SITES) {
            return computed;
        }
        double[] table = new double[size * size];
        for (int from = 0; from < size; from++) {
            for (int to = 0; to < from; to++) {
                table[from * size + to] = computed.between(from, to);
                table[to * size + from] = table[from * size + to];
            }
        }
        return new Distances(size, table, points, metric, true);
    }

    /** The number of sites. */
    public int size() {
        return size;
    }

    /** The cost of going straight from one site to another. */
    public double between(int from, int to) {
        return table.length > 0 ? table[from * size + to] : compute(from, to);
    }

    private double compute(int from, int to) {
        return from == to
                ? 0
                : metric.of(
                        points[3 * from] - points[3 * to],
                        points[3 * from + 1] - points[3 * to + 1],
                        points[3 * from + 2] - points[3 * to + 2]);
    }

    /** Whether every way back costs the same as the way there. */
    public boolean symmetric() {
        return symmetric;
    }

    /** The distances among some of the sites, numbered in the order given. */
    public Distances among(int[] sites) {
        if (points.length > 0) {
            double[] chosen = new double[3 * sites.length];
            Arrays.setAll(chosen, index -> points[3 * sites[index / 3] + index % 3]);
            return of(metric, chosen);
        }
        double[] chosen = new double[sites.length * sites.length];
        Arrays.setAll(chosen, index -> between(sites[index / sites.length], sites[index % sites.length]));
        return ofTable(sites.length, chosen);
    }

    /** For each site, the nearest others, nearest first. */
    int[][] neighbours() {
        int count = Math.min(size - 1, table.length > 0 ? 48 : 12);
        KdTree tree = table.length > 0 ? null : new KdTree(points);
        int[][] neighbours = new int[size][];
        for (int site = 0; site < size; site++) {
            Shortlist nearest = new Shortlist(count);
            if (tree != null) {
                tree.offerNearest(site, nearest);
            } else {
                for (int other = 0; other < size; other++) {
                    if (other != site) {
                        nearest.offer(other, between(site, other));
                    }
                }
            }
            neighbours[site] = nearest.sites();
        }
        return neighbours;
    }
}
