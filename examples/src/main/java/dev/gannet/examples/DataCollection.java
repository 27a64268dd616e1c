package dev.gannet.examples;

import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Heuristics;
import dev.gannet.envs.tours.LocalSearch;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.SensorField;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.Outputs;
import dev.gannet.experiments.collection.CollectionFlight;
import dev.gannet.experiments.collection.Drone;
import dev.gannet.experiments.collection.Homing;
import dev.gannet.experiments.collection.PointerTours;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;

/** The data-collection paper's mission: cluster the sensors, choose and order the clusters, and home on each. */
public final class DataCollection {
    private static final long SEED = 1;

    private DataCollection() {}

    /** Flies one field by three planners, and draws each flight into a new folder under {@code runs}. */
    public static void main(String[] arguments) throws IOException {
        SensorField field = SensorField.random(50, 10, SEED);
        Problem problem = field.problem(Goal.share(0.5));

        Map<String, Tour> tours = new LinkedHashMap<>();
        tours.put("network", PointerTours.shipped(problem.goal()).symmetric(problem));
        tours.put("greedy-prize", Heuristics.greedyPrize(problem, LocalSearch.ofMoves(20_000)));
        tours.put("search", LocalSearch.ofMoves(20_000).solve(problem));

        Homing homing = Homing.shipped();
        Path folder = Outputs.fresh("data-collection");
        for (Map.Entry<String, Tour> tour : tours.entrySet()) {
            CollectionFlight flight = CollectionFlight.fly(field, tour.getValue(), homing, SEED);
            Path picture = folder.resolve(tour.getKey() + ".png");
            ImageIO.write(flight.draw(), "png", picture.toFile());
            System.out.printf(
                    Locale.ROOT,
                    "%-13s %d clusters, %.0f of %.0f MB, %.0f m, %.1f Wh: %s%n",
                    tour.getKey(),
                    flight.clustersServed(),
                    flight.megabytes(),
                    field.megabytes(),
                    flight.metres(),
                    flight.wattHours(Drone.STANDARD),
                    picture);
        }
    }
}
