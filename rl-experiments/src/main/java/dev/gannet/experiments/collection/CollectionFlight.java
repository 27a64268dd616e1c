package dev.gannet.experiments.collection;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.tours.SensorCluster;
import dev.gannet.envs.tours.SensorField;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.Tour;
import dev.gannet.envs.tours.TourPicture;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A mission as it was flown: from the depot to each cluster of a tour, homing on its head, and back.
 *
 * <pre>{@code
 * SensorField field = SensorField.random(50, 10, seed);
 * Problem problem = field.problem(Goal.share(0.5));
 * Tour tour = PointerTours.shipped(problem.goal()).symmetric(problem);
 * CollectionFlight flight = CollectionFlight.fly(field, tour, Homing.shipped(), seed);
 * }</pre>
 */
public final class CollectionFlight {
    private final SensorField field;
    private final Trail trail = new Trail().add(0, 0);
    private final List<SensorCluster> served = new ArrayList<>();

    private CollectionFlight(SensorField field) {
        this.field = field;
    }

    /** Flies a tour of the field's {@link SensorField#problem}. The seed decides the fading of the signals. */
    public static CollectionFlight fly(SensorField field, Tour tour, Homing homing, long seed) {
        CollectionFlight flight = new CollectionFlight(field);
        int[] order = tour.order();
        for (int stop = 1; stop < order.length; stop++) {
            Checks.that(order[stop] <= field.clusters().size(), "the tour is not one of this field");
            SensorCluster cluster = field.clusters().get(order[stop] - 1);
            if (homing.approach(cluster, flight.trail, Seeds.derive(seed, order[stop]))) {
                flight.served.add(cluster);
            }
        }
        flight.trail.add(0, 0);
        return flight;
    }

    /** The number of clusters whose head was found. The others gave no data. */
    public int clustersServed() {
        return served.size();
    }

    /** The data collected. */
    public double megabytes() {
        return served.stream().mapToDouble(SensorCluster::megabytes).sum();
    }

    /** The distance flown, homing included. */
    public double metres() {
        return IntStream.range(1, trail.size())
                .mapToDouble(
                        point -> Math.hypot(trail.x(point) - trail.x(point - 1), trail.y(point) - trail.y(point - 1)))
                .sum();
    }

    /** The energy that this drone takes for it. */
    public double wattHours(Drone drone) {
        return drone.wattHours(metres(), clustersServed());
    }

    /** The flight over the sensors: orange where their data was collected, and each cluster's head larger. */
    public BufferedImage draw() {
        Stream<Site> sensors = field.clusters().stream().flatMap(cluster -> cluster.sensors().stream());
        TourPicture picture = new TourPicture(
                Stream.concat(Stream.of(new Site(0, 0, 0)), sensors).toList());
        for (SensorCluster cluster : field.clusters()) {
            boolean collected = served.contains(cluster);
            cluster.sensors().forEach(sensor -> picture.dot(sensor, 1.5, collected ? Palette.GOAL : Palette.UNKNOWN));
            picture.dot(cluster.head(), 4, collected ? Palette.GOAL : Palette.UNKNOWN);
        }
        return picture.path(trail).image();
    }
}
