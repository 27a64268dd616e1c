package dev.gannet.envs.tours;

import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** One line of search: perturbs a tour again and again, and keeps a worse one less and less readily. */
final class Annealing {
    private static final int MOVES_BETWEEN_CLOCK_READINGS = 16;
    private static final double COLD_SHARE_OF_EDGE = 0.06;

    /** With less effort, a line could not mend what full heat does to its tour. */
    private static final double MOVES_PER_STOP_FOR_FULL_HEAT = 50;

    private final Problem problem;
    private final int[][] neighbours;
    private final Rules rules;
    private final UniformRandomProvider random;
    private final Route route;

    Annealing(Problem problem, int[][] neighbours, UniformRandomProvider random) {
        this.problem = problem;
        this.neighbours = neighbours;
        rules = Rules.of(problem);
        this.random = random;
        route = new Route(problem);
    }

    /**
     * The best tour met on the way from a start.
     *
     * @param donors the orders of other good tours
     */
    Tour improve(Tour start, List<int[]> donors, Effort effort) {
        LongToDoubleFunction progress = effort.progress();
        route.load(start.order());
        Perturbations perturbations = new Perturbations(route, problem, neighbours, random);
        double worth = rules.prizeWorth(start);
        double heat = Math.min(1, effort.expectedMoves() / start.stops() / MOVES_PER_STOP_FOR_FULL_HEAT);
        double hot = heat * start.length() / start.stops();
        // The mean edge may be far too coarse to end on, as when the depot lies far from a dense field.
        double cold = heat * COLD_SHARE_OF_EDGE * medianEdge(start);
        double cost = route.length() - worth * route.prize();
        double temperature = 0;
        Tour best = start;
        // Copying a long tour at each of its many records would cost more than finding them.
        int movesBetweenCopies = start.stops() / 256;
        long copied = 0;
        for (long moves = 0; ; moves++) {
            if (moves % MOVES_BETWEEN_CLOCK_READINGS == 0) {
                double spent = progress.applyAsDouble(moves);
                if (spent >= 1 || Thread.currentThread().isInterrupted()) {
                    return better(best);
                }
                temperature = Math.pow(hot, 1 - spent) * Math.pow(cold, spent);
            }
            perturbations.perturb(donors);
            double changed = route.length() - worth * route.prize();
            if (rules.allows(route) && moves - copied >= movesBetweenCopies && beats(best)) {
                best = better(best);
                copied = moves;
            }
            if (rules.allows(route) && changed <= cost - temperature * Math.log(1 - random.nextDouble())) {
                cost = changed;
                route.mark();
            } else {
                route.undo();
            }
        }
    }

    private double medianEdge(Tour tour) {
        int[] order = tour.order();
        double[] edges = IntStream.range(0, order.length)
                .mapToDouble(stop -> problem.distances().between(order[stop], order[(stop + 1) % order.length]))
                .filter(edge -> edge > 0)
                .sorted()
                .toArray();
        return edges.length == 0 ? 0 : edges[edges.length / 2];
    }

    /** Judges by the route's running sums, and so allows for their rounding. */
    private boolean beats(Tour best) {
        double gain = best.objective() - problem.goal().objective(route.length(), route.prize());
        double rounding = 1e-11 * Math.abs(best.objective());
        return gain > rounding || (gain >= -rounding && route.length() < best.length() * (1 - 1e-11));
    }

    /** The route, measured afresh, if it is allowed and better than another tour; that tour otherwise. */
    private Tour better(Tour other) {
        return route.measure()
                .filter(tour -> Tour.BEST_FIRST.compare(tour, other) < 0)
                .orElse(other);
    }
}
