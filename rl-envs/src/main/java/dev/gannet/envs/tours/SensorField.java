package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.ml.clustering.Clusterable;
import org.apache.commons.math3.ml.clustering.KMeansPlusPlusClusterer;
import org.apache.commons.math3.ml.distance.EuclideanDistance;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ContinuousSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;

/**
 * The paper's world: sensors grouped into clusters, in metres east and north of the depot at (0, 0).
 *
 * @param clusters cluster i is site i + 1 of the {@link #problem}
 */
public record SensorField(List<SensorCluster> clusters) {
    private static final double SIDE_METRES = 1000;
    private static final double SCATTER_METRES = 12;
    private static final double MEAN_MEGABYTES = 10;
    private static final int MOST_ITERATIONS = 100;

    /** Copies the clusters. */
    public SensorField {
        clusters = List.copyOf(clusters);
        Checks.between("the number of clusters", clusters.size(), 1, Distances.MAX_SITES - 1);
    }

    /** Groups sensors, whose prizes are their megabytes, by k-means++. */
    public static SensorField cluster(List<Site> sensors, int clusters, long seed) {
        long places = sensors.stream()
                .map(sensor -> new Site(sensor.x() + 0.0, sensor.y() + 0.0, 0))
                .distinct()
                .count();
        Checks.that(
                clusters >= 1 && clusters <= places,
                "clusters must be from 1 to the number of different places of sensors, %d, but is %d",
                places,
                clusters);
        KMeansPlusPlusClusterer<Sensor> kMeans =
                new KMeansPlusPlusClusterer<>(clusters, MOST_ITERATIONS, new EuclideanDistance(), new Well19937c(seed));
        return new SensorField(kMeans.cluster(sensors.stream().map(Sensor::new).toList()).stream()
                .filter(group -> !group.getPoints().isEmpty())
                .map(group -> SensorCluster.of(
                        group.getPoints().stream().map(sensor -> sensor.site).toList()))
                .toList());
    }

    /** Sensors scattered around as many random spots of a 1 km square as there are clusters, then grouped. */
    public static SensorField random(int clusters, int sensorsPerCluster, long seed) {
        Checks.between("clusters", clusters, 1, 1000);
        Checks.between("sensorsPerCluster", sensorsPerCluster, 1, 100);
        UniformRandomProvider random = Seeds.random(seed);
        ContinuousSampler scatter = ZigguratSampler.NormalizedGaussian.of(random);
        double[] spots = random.doubles(2L * clusters, 0, SIDE_METRES).toArray();
        List<Site> sensors = new ArrayList<>();
        while (sensors.size() < clusters * sensorsPerCluster) {
            int spot = sensors.size() < clusters ? sensors.size() : random.nextInt(clusters);
            double x = spots[2 * spot] + SCATTER_METRES * scatter.sample();
            double y = spots[2 * spot + 1] + SCATTER_METRES * scatter.sample();
            if (Math.min(x, y) >= 0 && Math.max(x, y) <= SIDE_METRES) {
                sensors.add(new Site(x, y, random.nextDouble(2 * MEAN_MEGABYTES)));
            }
        }
        return cluster(sensors, clusters, random.nextLong());
    }

    /** The data of all sensors. */
    public double megabytes() {
        return clusters.stream().mapToDouble(SensorCluster::megabytes).sum();
    }

    /**
     * Which clusters to serve, with lengths in kilometres as in the paper. A prize is the cluster's data times its
     * remoteness, 1 + floor(99 d / dMax), scaled so that the largest is 1.
     */
    public Problem problem(Goal goal) {
        Site depot = new Site(0, 0, 0);
        double farthest = clusters.stream()
                .mapToDouble(cluster -> depot.distanceTo(cluster.centre()))
                .max()
                .orElseThrow();
        double[] prizes = clusters.stream()
                .mapToDouble(cluster ->
                        cluster.megabytes() * Instances.remoteness(depot.distanceTo(cluster.centre()), farthest))
                .toArray();
        double largest = Math.max(Arrays.stream(prizes).max().orElseThrow(), Double.MIN_NORMAL);
        List<Site> sites = new ArrayList<>(List.of(depot));
        for (int index = 0; index < prizes.length; index++) {
            Site centre = clusters.get(index).centre();
            sites.add(new Site(centre.x() / 1000, centre.y() / 1000, prizes[index] / largest));
        }
        return Problem.of(sites, goal);
    }

    private static final class Sensor implements Clusterable {
        private final Site site;
        private final double[] point;

        Sensor(Site site) {
            this.site = site;
            point = new double[] {site.x(), site.y()};
        }

        @Override
        public double[] getPoint() {
            return point;
        }
    }
}
