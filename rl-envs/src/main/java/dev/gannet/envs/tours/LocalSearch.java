package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import java.util.List;

/**
 * The strongest method here, for every goal. Many different tours are annealed briefly by insertions, swaps, 2-opt,
 * or-opt and perturbations; the better half goes on for twice as long, and so on, borrowing stretches from each other.
 * Immutable.
 *
 * <pre>{@code
 * Tour tour = LocalSearch.forSeconds(2).solve(problem);
 * }</pre>
 */
public final class LocalSearch {
    private static final double MOST_SECONDS = 1e6;

    private final double seconds;
    private final long moves;
    private final long seed;
    private final int threads;

    private LocalSearch(double seconds, long moves, long seed, int threads) {
        this.seconds = seconds;
        this.moves = moves;
        this.seed = seed;
        this.threads = threads;
    }

    /** A search that stops at a time limit. Its first tour is finished however long that takes. */
    public static LocalSearch forSeconds(double seconds) {
        Checks.between(
                "the time limit in seconds", Checks.positive("the time limit in seconds", seconds), 0, MOST_SECONDS);
        return new LocalSearch(seconds, 0, 1, Runtime.getRuntime().availableProcessors());
    }

    /** A search of a fixed number of perturbations, whose result depends on the seed alone. */
    public static LocalSearch ofMoves(long moves) {
        return new LocalSearch(
                0, Checks.atLeast("moves", moves, 1), 1, Runtime.getRuntime().availableProcessors());
    }

    /** With another seed than 1. */
    public LocalSearch seed(long other) {
        return new LocalSearch(seconds, moves, other, threads);
    }

    /** On so many threads, and not on all cores. */
    public LocalSearch threads(int count) {
        return new LocalSearch(seconds, moves, seed, Checks.between("threads", count, 1, 4096));
    }

    /** The best tour found. */
    public Tour solve(Problem problem) {
        return solve(problem, List.of());
    }

    /** The best tour found, which is no worse than any of the starts. They take the place of up to half of its own. */
    public Tour solve(Problem problem, List<Tour> starts) {
        Effort effort = new Effort(System.nanoTime(), seconds, moves, threads);
        List<Tour> checked =
                starts.stream().map(start -> problem.tour(start.order())).toList();
        return problem.size() == 1 ? problem.tour(0) : new Tournament(problem, effort, seed).play(checked);
    }
}
