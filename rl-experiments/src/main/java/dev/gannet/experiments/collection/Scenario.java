package dev.gannet.experiments.collection;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.settings.Names;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Instances;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.SensorField;
import dev.gannet.envs.tours.Tour;
import dev.gannet.envs.tours.TourPicture;
import dev.gannet.experiments.Presets;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The random problems that a run trains and is scored on, and what is measured of a tour. */
sealed interface Scenario {
    /** The kinds that settings can name. */
    enum Kind {
        CLUSTERS,
        ORIENTEERING,
        SALESMAN
    }

    static Scenario read(Settings settings) {
        Kind kind = settings.choice("problem", Kind.CLUSTERS);
        int sites = Checks.between(
                "sites", settings.integer("sites", kind == Kind.CLUSTERS ? 50 : 20), 1, TourInstance.MAX_SITES - 1);
        return switch (kind) {
            case CLUSTERS -> Missions.read(settings, sites);
            case ORIENTEERING -> new Orienteering(sites, Checks.notNegative("budget", settings.number("budget", 2)));
            case SALESMAN -> new Salesman(sites);
        };
    }

    Problem problem(long seed);

    /** Published results on the same problems. */
    Map<String, Map<String, Double>> published();

    /** Readies whatever judging needs, once for many episodes. */
    default Judge judge() {
        return (seed, solver) -> {
            Problem problem = problem(seed);
            Tour tour = solver.apply(problem);
            return new Outcome(metrics(tour), () -> TourPicture.of(problem, tour));
        };
    }

    /** Plays an episode with a way to make tours. */
    interface Judge {
        Outcome play(long seed, Function<Problem, Tour> solver);
    }

    /** What an episode came to. */
    record Outcome(Map<String, Double> metrics, Supplier<BufferedImage> picture) {}

    static Map<String, Double> metrics(Tour tour) {
        Map<String, Double> metrics = new LinkedHashMap<>();
        metrics.put("return", 0 - tour.objective());
        metrics.put("length", tour.stops() - 1.0);
        metrics.put("prize", tour.prize());
        metrics.put("tourLength", tour.length());
        return metrics;
    }

    private static Map<String, Map<String, Double>> rows(String metric, List<String> labels, double... values) {
        Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
        for (int row = 0; row < values.length; row++) {
            rows.put(labels.get(row), Map.of(metric, values[row]));
        }
        return rows;
    }

    /** Kool et al.'s budgeted problem. */
    record Orienteering(int sites, double budget) implements Scenario {
        @Override
        public Problem problem(long seed) {
            return Instances.orienteering(sites, budget, seed);
        }

        @Override
        public Map<String, Map<String, Double>> published() {
            List<String> labels = List.of(
                    "Kool et al.: Compass",
                    "Kool et al.: attention model, sampled",
                    "Kool et al.: attention model, greedy",
                    "Kool et al.: Tsiligirides");
            if (sites == 20 && budget == 2) {
                return rows("prize", labels, 5.37, 5.30, 5.19, 4.08);
            }
            if (sites == 50 && budget == 3) {
                return rows("prize", labels, 16.17, 16.07, 15.64, 12.46);
            }
            return sites == 100 && budget == 4 ? rows("prize", labels, 33.19, 32.68, 31.62, 25.69) : Map.of();
        }
    }

    /** The TSP in the unit square. */
    record Salesman(int sites) implements Scenario {
        @Override
        public Problem problem(long seed) {
            return Instances.salesman(sites, seed);
        }

        @Override
        public Map<String, Map<String, Double>> published() {
            List<String> labels =
                    List.of("Bello et al.: optimum", "Bello et al.: greedy", "Bello et al.: active search, untrained");
            return switch (sites) {
                case 20 -> rows("tourLength", labels, 3.82, 3.89, 3.96);
                case 50 -> rows("tourLength", labels, 5.68, 5.95, 5.87);
                case 100 -> rows("tourLength", labels, 7.77, 8.30, 8.19);
                default -> Map.of();
            };
        }
    }

    /**
     * The paper's whole mission.
     *
     * @param homing a preset, or {@code strongest-signal}
     */
    record Missions(int clusters, int sensorsPerCluster, Goal goal, String homing, Drone drone) implements Scenario {
        private static final String UNLEARNED = "strongest-signal";

        static Missions read(Settings settings, int clusters) {
            Checks.that(
                    !(settings.has("budget") && settings.has("share")),
                    "there is both a share and a budget: set one to null");
            Goal goal = settings.has("budget")
                    ? Goal.budget(settings.number("budget", 0))
                    : new Goal.Share(
                            settings.number("share", 0.5),
                            settings.number("lengthWeight", 0.9),
                            settings.number("prizeWeight", 0.1));
            String homing = settings.text("homing", "rss-homing");
            List<String> homings = List.of("rss-homing", "rss-homing-paper", UNLEARNED);
            if (!homings.contains(homing)) {
                throw Names.unknown("homing", homing, homings);
            }
            Settings drone = settings.child("drone");
            return new Missions(
                    clusters,
                    Checks.between("sensorsPerCluster", settings.integer("sensorsPerCluster", 10), 1, 100),
                    goal,
                    homing,
                    new Drone(
                            drone.number("speedMetresPerSecond", Drone.STANDARD.speedMetresPerSecond()),
                            drone.number("flightWatts", Drone.STANDARD.flightWatts()),
                            drone.number("hoverWatts", Drone.STANDARD.hoverWatts()),
                            drone.number("hoverSeconds", Drone.STANDARD.hoverSeconds())));
        }

        @Override
        public Problem problem(long seed) {
            return SensorField.random(clusters, sensorsPerCluster, seed).problem(goal);
        }

        @Override
        public Map<String, Map<String, Double>> published() {
            return Map.of();
        }

        @Override
        public Judge judge() {
            Homing pilot = pilot();
            return (seed, solver) -> {
                SensorField field = SensorField.random(clusters, sensorsPerCluster, seed);
                Tour tour = solver.apply(field.problem(goal));
                CollectionFlight flight = CollectionFlight.fly(field, tour, pilot, Seeds.derive(seed, "fading"));
                Map<String, Double> metrics = metrics(tour);
                metrics.put("megabytes", flight.megabytes());
                metrics.put("metres", flight.metres());
                metrics.put("wattHours", flight.wattHours(drone));
                if (tour.stops() > 1) {
                    metrics.put("success", flight.clustersServed() / (tour.stops() - 1.0));
                }
                return new Outcome(metrics, flight::draw);
            };
        }

        private Homing pilot() {
            try {
                return homing.equals(UNLEARNED) ? Homing.strongestSignal() : Homing.of(Presets.policy(homing));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
