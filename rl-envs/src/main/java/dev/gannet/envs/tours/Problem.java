package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Sites with prizes, the distances between them, and a goal. Site 0 is the depot, whose prize counts. Immutable. */
public final class Problem {
    private final Distances distances;
    private final double[] prizes;
    private final List<Site> sites;
    private final Goal goal;

    private Problem(Distances distances, double[] prizes, List<Site> sites, Goal goal) {
        Checks.that(
                prizes.length == distances.size(),
                "there are %d prizes, but distances for %d sites",
                prizes.length,
                distances.size());
        this.distances = distances;
        this.prizes = prizes;
        this.sites = List.copyOf(sites);
        this.goal = goal;
    }

    /** Over points of a plane, joined by straight lines. */
    public static Problem of(List<Site> sites, Goal goal) {
        return of(sites, Distances.euclidean(sites), goal);
    }

    /** Over sites whose positions serve only to draw them and to guide a network. */
    public static Problem of(List<Site> sites, Distances distances, Goal goal) {
        return new Problem(distances, sites.stream().mapToDouble(Site::prize).toArray(), sites, goal);
    }

    /** Over sites that have no positions. */
    public static Problem of(Distances distances, double[] prizes, Goal goal) {
        for (double prize : prizes) {
            Checks.between("a site's prize", prize, 0, Distances.MAX_MAGNITUDE);
        }
        return new Problem(distances, prizes.clone(), List.of(), goal);
    }

    /** The same sites with another goal. */
    public Problem with(Goal other) {
        return new Problem(distances, prizes, sites, other);
    }

    /** The same sites and goal with other distances, such as those of ways around obstacles. */
    public Problem with(Distances other) {
        return new Problem(other, prizes, sites, goal);
    }

    /** The same goal over some of the sites, numbered in the order given. The first becomes the depot. */
    public Problem among(int[] chosen) {
        return new Problem(
                distances.among(chosen),
                Arrays.stream(chosen).mapToDouble(this::prize).toArray(),
                sites.isEmpty()
                        ? sites
                        : Arrays.stream(chosen).mapToObj(sites::get).toList(),
                goal);
    }

    /** The number of sites, the depot included. */
    public int size() {
        return prizes.length;
    }

    /** The distances between the sites. */
    public Distances distances() {
        return distances;
    }

    /** What a site is worth. */
    public double prize(int site) {
        return prizes[site];
    }

    /** The sites' positions, or an empty list if they have none. */
    public List<Site> sites() {
        return sites;
    }

    /** What is asked for. */
    public Goal goal() {
        return goal;
    }

    /** The distance from the depot to the site farthest from it. */
    public double reach() {
        return IntStream.range(0, size())
                .mapToDouble(site -> distances.between(0, site))
                .max()
                .orElseThrow();
    }

    /**
     * Checks and measures a tour. There is no other way to make one.
     *
     * @param order the depot first, and not again at the end
     * @throws IllegalArgumentException if a site is unknown or repeated, or the goal does not allow the tour
     */
    public Tour tour(int... order) {
        Checks.that(order.length > 0 && order[0] == 0, "a tour must start at the depot, site 0");
        boolean[] visited = new boolean[size()];
        for (int site : order) {
            if (site < 0 || site >= size() || visited[site]) {
                throw Checks.failure(
                        "site %d is %s", site, site < 0 || site >= size() ? "not in the problem" : "visited twice");
            }
            visited[site] = true;
        }
        // Summed by number, so that the same sites in any order have exactly the same prize.
        double prize = 0;
        for (int site = 0; site < size(); site++) {
            prize += visited[site] ? prizes[site] : 0;
        }
        double length = length(order);
        if (goal instanceof Goal.Budget budget && length > budget.tolerantLength()) {
            throw Checks.failure("the tour's length, %s, is over the budget of %s", length, budget.length());
        }
        if (goal instanceof Goal.Share share && order.length != share.stops(size())) {
            throw Checks.failure("the tour has %d sites, but must have %d", order.length, share.stops(size()));
        }
        return new Tour(order.clone(), length, prize, goal.objective(length, prize));
    }

    double length(int[] order) {
        double length = 0;
        for (int stop = 0; stop < order.length; stop++) {
            length += distances.between(order[stop], order[stop + 1 == order.length ? 0 : stop + 1]);
        }
        return length;
    }
}
