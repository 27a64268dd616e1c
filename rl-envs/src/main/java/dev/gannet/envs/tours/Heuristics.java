package dev.gannet.envs.tours;

import dev.gannet.core.Seeds;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** The simple classical methods. */
public final class Heuristics {
    private Heuristics() {}

    /**
     * Tsiligirides' greedy rule: always on to the allowed site with the most prize for its distance. If prizes do not
     * matter, that is the nearest neighbour.
     */
    public static Tour tsiligirides(Problem problem) {
        boolean prizesMatter =
                !(problem.goal() instanceof Goal.Share share && (share.prizeWeight() == 0 || share.share() == 1));
        return bestNext(
                problem,
                (from, to) -> (prizesMatter ? problem.prize(to) : 1)
                        / Math.max(problem.distances().between(from, to), 1e-100));
    }

    /** Always on to any allowed site: what the mask alone achieves. */
    public static Tour random(Problem problem, long seed) {
        UniformRandomProvider random = Seeds.random(Seeds.derive(seed, "random tour"));
        return bestNext(problem, (from, to) -> random.nextDouble());
    }

    private interface Appeal {
        double of(int from, int to);
    }

    private static Tour bestNext(Problem problem, Appeal appeal) {
        PartialTour tour = new PartialTour(problem);
        while (true) {
            int best = 0;
            double bestAppeal = -1;
            for (int site = 1; site < problem.size(); site++) {
                double value = tour.allows(site) ? appeal.of(tour.last(), site) : -1;
                if (value > bestAppeal) {
                    bestAppeal = value;
                    best = site;
                }
            }
            if (best == 0) {
                return tour.finish();
            }
            tour.add(best);
        }
    }

    /**
     * The paper's greedy prize: the sites with the largest prizes, by the shortest tour over them that the search finds.
     * Under a budget, as many of the largest as fit, found by bisection with one search for each step.
     */
    public static Tour greedyPrize(Problem problem, LocalSearch search) {
        int[] ranked = IntStream.concat(
                        IntStream.of(0),
                        IntStream.range(1, problem.size())
                                .boxed()
                                .sorted(Comparator.comparingDouble(site -> -problem.prize(site)))
                                .mapToInt(Integer::intValue))
                .toArray();
        if (problem.goal() instanceof Goal.Share share) {
            return problem.tour(shortestOver(problem, Arrays.copyOf(ranked, share.stops(problem.size())), search));
        }
        int[] fitting = {0};
        for (int tooMany = problem.size() + 1; tooMany - fitting.length > 1; ) {
            int[] order = shortestOver(problem, Arrays.copyOf(ranked, (fitting.length + tooMany) / 2), search);
            if (problem.length(order) <= ((Goal.Budget) problem.goal()).tolerantLength()) {
                fitting = order;
            } else {
                tooMany = order.length;
            }
        }
        return problem.tour(fitting);
    }

    private static int[] shortestOver(Problem problem, int[] sites, LocalSearch search) {
        return Arrays.stream(
                        search.solve(problem.among(sites).with(Goal.visitAll())).order())
                .map(index -> sites[index])
                .toArray();
    }
}
