package dev.gannet.planning.collect;

import dev.gannet.agents.pointer.Reinforce;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Heuristics;
import dev.gannet.envs.tours.LocalSearch;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.collection.PointerTours;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;

/** The ways to choose and order sites. Those of the network need positions, and take at most 501 sites. */
public enum CollectMethod {
    /** The local search, which measures best. */
    SEARCH,
    /** The local search, with the shipped network's tours among its starts. */
    NETWORK_SEARCH,
    /** The best of the shipped network's greedy tours over eight symmetries. */
    NETWORK,
    /** The best of the tours drawn from the shipped network within the time. */
    SAMPLED,
    /** The best tour met while the shipped network goes on learning on this problem, for the time given. */
    ACTIVE_SEARCH,
    /** The largest prizes, by the shortest tour over them. */
    GREEDY_PRIZE,
    /** Always on to the site with the most prize for its distance. */
    TSILIGIRIDES;

    private static final int ROLLOUTS = 16;
    private static final double LEARNING_RATE = 5e-3;

    Tour solve(Problem problem, double seconds, long seed, int threads) throws IOException {
        long began = System.nanoTime();
        DoubleSupplier secondsLeft = () -> seconds - (System.nanoTime() - began) / 1e9;
        DoubleFunction<LocalSearch> search =
                time -> LocalSearch.forSeconds(time).seed(seed).threads(threads);
        return switch (this) {
            case SEARCH -> search.apply(seconds).solve(problem);
            case NETWORK_SEARCH -> {
                List<Tour> starts = PointerTours.shipped(problem.goal()).starts(problem);
                yield search.apply(Math.max(secondsLeft.getAsDouble(), 1e-3)).solve(problem, starts);
            }
            case NETWORK -> PointerTours.shipped(problem.goal()).symmetric(problem);
            case SAMPLED -> {
                PointerTours network = PointerTours.shipped(problem.goal());
                List<Tour> drawn = new ArrayList<>();
                do {
                    drawn.add(network.sampled(problem, ROLLOUTS, Seeds.derive(seed, drawn.size())));
                } while (secondsLeft.getAsDouble() > 0);
                yield Collections.min(drawn, Tour.BEST_FIRST);
            }
            case ACTIVE_SEARCH ->
                PointerTours.shipped(problem.goal())
                        .activeSearch(
                                problem,
                                Reinforce.of(ROLLOUTS, Schedule.constant(LEARNING_RATE)),
                                done -> secondsLeft.getAsDouble() > 0,
                                seed);
            case GREEDY_PRIZE -> {
                int bisections = Integer.SIZE - Integer.numberOfLeadingZeros(problem.size());
                yield Heuristics.greedyPrize(
                        problem, search.apply(problem.goal() instanceof Goal.Budget ? seconds / bisections : seconds));
            }
            case TSILIGIRIDES -> Heuristics.tsiligirides(problem);
        };
    }
}
