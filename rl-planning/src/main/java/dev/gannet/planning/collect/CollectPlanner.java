package dev.gannet.planning.collect;

import dev.gannet.core.Checks;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.envs.tours.Tour;
import dev.gannet.planning.Airspace;
import dev.gannet.planning.Flight;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/**
 * Plans which sites of a file to visit, and in what order. Each method refuses a bad value at once.
 *
 * <pre>{@code
 * CollectPlan plan = CollectPlanner.of(SiteFile.read(file)).budget(12_000).plan();
 * plan.write(folder);
 * }</pre>
 */
public final class CollectPlanner {
    /** Missions are planned in a flat frame, whose lengths are true to 0.04% this far out. */
    private static final double MISSION_RANGE_METRES = 300_000;

    private final SiteFile file;
    private final List<Path> noFly = new ArrayList<>();
    private Goal goal;
    private OptionalDouble share = OptionalDouble.empty();
    private Optional<Path> terrain = Optional.empty();
    private CollectMethod method = CollectMethod.SEARCH;
    private double seconds = 2;
    private long seed = 1;
    private int threads = Runtime.getRuntime().availableProcessors();
    private Flight flight = Flight.builder().build();
    private double clearanceMetres = Airspace.DEFAULT_CLEARANCE_METRES;

    private CollectPlanner(SiteFile file) {
        this.file = file;
        goal = file.problem().goal();
    }

    /** Starts from the file's own budget, or else from visiting all; and from 2 s of search on all cores. */
    public static CollectPlanner of(SiteFile file) {
        return new CollectPlanner(file);
    }

    /** Collects the most prize within this length of all sorties, in the file's units; metres for latitudes and longitudes. */
    public CollectPlanner budget(double length) {
        goal = Goal.budget(length);
        share = OptionalDouble.empty();
        return this;
    }

    /**
     * Visits this share of the sites, for the paper's 0.9 length - 0.1 prize. So that units do not matter, the file is
     * scaled to the paper's world: the farthest site lies the diagonal of a unit square away, and the largest prize is 1.
     */
    public CollectPlanner share(double fraction) {
        goal = Goal.share(fraction);
        share = OptionalDouble.of(fraction);
        return this;
    }

    private static Goal scaled(double share, Problem problem) {
        double side = problem.reach() / Math.sqrt(2);
        double largest = IntStream.range(1, problem.size())
                .mapToDouble(problem::prize)
                .max()
                .orElse(0);
        return new Goal.Share(share, side > 0 ? 0.9 / side : 0.9, largest > 0 ? 0.1 / largest : 0);
    }

    /** Uses this method. */
    public CollectPlanner method(CollectMethod value) {
        method = value;
        return this;
    }

    /** Searches for this long. */
    public CollectPlanner seconds(double value) {
        seconds = Checks.between("the time limit in seconds", value, 0.001, 1e6);
        return this;
    }

    /** Seeds the search. Under a time limit, the tour also depends on the machine's speed. */
    public CollectPlanner seed(long value) {
        seed = value;
        return this;
    }

    /** Searches on so many threads. */
    public CollectPlanner threads(int value) {
        threads = Checks.between("threads", value, 1, 1024);
        return this;
    }

    /** Plans for this vehicle. */
    public CollectPlanner flight(Flight value) {
        flight = value;
        return this;
    }

    /** Forbids every shape of these files. Lengths are then those of the ways around them. */
    public CollectPlanner noFly(List<Path> files) {
        noFly.addAll(files);
        return this;
    }

    /** Keeps this far from what is forbidden. */
    public CollectPlanner clearanceMetres(double value) {
        clearanceMetres = Checks.notNegative("the clearance", value);
        return this;
    }

    /** Follows the ground of an ESRI grid or a GeoTIFF, at the mission's altitude. */
    public CollectPlanner terrain(Path heights) {
        terrain = Optional.of(heights);
        return this;
    }

    /** Finds the sorties, and checks them against the problem, the airspace, the ground, the battery and the budget. */
    public CollectPlan plan() throws IOException {
        Checks.that(flight.homes().size() <= 1, "sites are collected by one vehicle, so they take one home");
        if (!file.places().isEmpty()) {
            flight.checkHomeIsNear(place ->
                    file.places().stream().mapToDouble(place::metresTo).min().orElseThrow());
        }
        SiteFile sites = Depot.of(file, flight);
        Optional<Ground> ground = canBeFlown(sites)
                ? Optional.of(Ground.of(sites, flight, noFly, clearanceMetres, terrain))
                : Optional.empty();
        Problem problem = ground.map(Ground::reachable)
                .orElse(sites)
                .problem()
                .with(share.isPresent() ? scaled(share.getAsDouble(), sites.problem()) : goal);
        boolean replans = ground.filter(Ground::outgrowsATour).isPresent();
        boolean searches = method == CollectMethod.SEARCH || method == CollectMethod.NETWORK_SEARCH;
        double tourSeconds = replans && searches ? seconds / 3 : seconds;
        Tour tour =
                problem.tour(method.solve(problem, tourSeconds, seed, threads).order());
        if (ground.isEmpty()) {
            return new CollectPlan(method, sites, tour, flight);
        }
        double budget = goal instanceof Goal.Budget limit ? limit.length() : Double.POSITIVE_INFINITY;
        if (!replans && flight.home().isEmpty()) {
            // A file's own measure, which the tour has met, may round each leg.
            List<Integer> round = IntStream.concat(Arrays.stream(tour.order()), IntStream.of(0))
                    .boxed()
                    .toList();
            return new CollectPlan(
                    method,
                    sites,
                    ground.get(),
                    List.of(round),
                    OptionalDouble.of(tour.length()),
                    Double.POSITIVE_INFINITY);
        }
        Roster empty = new Roster(ground.get().legs(), problem, budget * (1 + 1e-13));
        Roster roster = new Roster(empty);
        Arrays.stream(tour.order()).skip(1).forEach(roster::append);
        if (replans && searches) {
            roster = new SortieSearch(problem, ground.get().legs(), seed).improve(roster, empty, seconds - tourSeconds);
        }
        return new CollectPlan(method, sites, ground.get(), roster.sorties(), OptionalDouble.empty(), budget);
    }

    /** Whether the sites make a mission. If they do not, whatever needs one is refused. */
    private boolean canBeFlown(SiteFile file) {
        boolean onEarth = !file.places().isEmpty();
        boolean needsEarth = flight.home().isPresent() || !noFly.isEmpty() || terrain.isPresent();
        Checks.that(
                onEarth || !needsEarth,
                "a home, terrain and no-fly zones need sites on the Earth: a CSV list with the columns latitude and longitude");
        boolean needsMission = needsEarth || flight.usableSeconds() < Double.POSITIVE_INFINITY;
        Checks.that(
                file.flyable() || !needsMission,
                "this file's distances are not straight lines, so it cannot be split into sorties: use --budget");
        for (int site = 0; onEarth && site < file.ids().size(); site++) {
            double metres = file.problem().distances().between(0, site);
            if (metres > MISSION_RANGE_METRES) {
                Checks.that(
                        !needsMission,
                        "site %s is %,.0f km from the depot, and a mission's limit is %.0f km: check its coordinates",
                        file.ids().get(site),
                        metres / 1000,
                        MISSION_RANGE_METRES / 1000);
                return false;
            }
        }
        return file.flyable();
    }
}
