package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import java.util.Arrays;

/**
 * A tour being built site by site from the depot on. It allows just those sites after which it can still go home.
 *
 * @hidden
 */
public final class PartialTour {
    private final Problem problem;
    private final double budget;
    private final int[] order;
    private final boolean[] visited;
    private final boolean[] allowed;
    private int stops;
    private double length;
    private double prize;

    /** At the depot. */
    public PartialTour(Problem problem) {
        this.problem = problem;
        budget = problem.goal() instanceof Goal.Budget limit ? limit.tolerantLength() : Double.POSITIVE_INFINITY;
        order = new int[problem.goal() instanceof Goal.Share share ? share.stops(problem.size()) : problem.size()];
        visited = new boolean[problem.size()];
        allowed = new boolean[problem.size()];
        arrive(0);
    }

    /** Whether a site may come next. When none may, the tour is complete. */
    public boolean allows(int site) {
        return allowed[site];
    }

    /** Goes on to an allowed site. */
    public void add(int site) {
        if (!allows(site)) {
            throw Checks.failure("site %d is not allowed next", site);
        }
        length += problem.distances().between(last(), site);
        arrive(site);
    }

    private void arrive(int site) {
        order[stops++] = site;
        visited[site] = true;
        prize += problem.prize(site);
        Distances distances = problem.distances();
        for (int next = 0; next < allowed.length; next++) {
            allowed[next] = !visited[next]
                    && stops < order.length
                    && (budget == Double.POSITIVE_INFINITY
                            || length + distances.between(site, next) + distances.between(next, 0) <= budget);
        }
    }

    /** The site that it is at. */
    public int last() {
        return order[stops - 1];
    }

    /** The number of sites so far, the depot included. */
    public int stops() {
        return stops;
    }

    /** The length so far, without the way home. */
    public double length() {
        return length;
    }

    /** The goal's measure of going home now. */
    public double objective() {
        return problem.goal().objective(length + problem.distances().between(last(), 0), prize);
    }

    /** Goes home. */
    public Tour finish() {
        return problem.tour(Arrays.copyOf(order, stops));
    }
}
