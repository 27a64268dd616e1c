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
import java.util.List;
import java.util.Optional;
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

    /** Collects the most prize within this length, in the file's units; metres for latitudes and longitudes. */
    public CollectPlanner budget(double length) {
        goal = Goal.budget(length);
        return this;
    }

    /**
     * Visits this share of the sites, for the paper's 0.9 length - 0.1 prize. So that units do not matter, the file is
     * scaled to the paper's world: the farthest site lies the diagonal of a unit square away, and the largest prize is 1.
     */
    public CollectPlanner share(double share) {
        Problem problem = file.problem();
        double side = problem.reach() / Math.sqrt(2);
        double largest = IntStream.range(1, problem.size())
                .mapToDouble(problem::prize)
                .max()
                .orElse(0);
        goal = new Goal.Share(share, side > 0 ? 0.9 / side : 0.9, largest > 0 ? 0.1 / largest : 0);
        return this;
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

    /** Forbids every polygon of these files. Lengths are then those of the ways around them. */
    public CollectPlanner noFly(List<Path> files) {
        noFly.addAll(files);
        return this;
    }

    /** Keeps this far from what is forbidden. */
    public CollectPlanner clearanceMetres(double value) {
        clearanceMetres = Checks.notNegative("the clearance", value);
        return this;
    }

    /** Finds the tour, and checks it against the problem and its flight against the airspace and the battery. */
    public CollectPlan plan() throws IOException {
        Optional<Ground> ground =
                canBeFlown() ? Optional.of(Ground.of(file, flight, noFly, clearanceMetres)) : Optional.empty();
        SiteFile open = ground.map(Ground::reachable).orElse(file);
        Problem problem =
                open.problem().with(ground.map(each -> each.lessTransit(goal)).orElse(goal));
        Tour tour = problem.tour(method.solve(problem, seconds, seed, threads).order());
        return new CollectPlan(method, file, open, tour, ground, flight);
    }

    /** Whether the sites make a mission. If they do not, whatever needs one is refused. */
    private boolean canBeFlown() {
        boolean onEarth = !file.places().isEmpty();
        boolean needsEarth = flight.home().isPresent() || !noFly.isEmpty();
        Checks.that(
                onEarth || !needsEarth,
                "a home and no-fly zones need sites on the Earth: a CSV list with the columns latitude and longitude");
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
