package dev.gannet.planning.collect;

import dev.gannet.core.Seeds;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Problem;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Improves a roster by ruin and recreation under annealing: stretches near one site are taken out of their sorties, and
 * they and other sites go back in where they cost least (after Christiaens and Vanden Berghe, 2020).
 */
final class SortieSearch {
    private static final int NEIGHBOURS = 40;
    private static final int LONGEST_STRETCH = 10;
    private static final int MOST_STRETCHES = 3;
    /** A search over few sites settles early, so it starts again, from the best or from nothing. */
    private static final int SITES_FOR_ONE_RUN = 400;

    private static final int MOST_RUNS = 8;

    private final Problem problem;
    private final Legs legs;
    private final UniformRandomProvider random;
    private final int wantedStops;
    private final Map<Integer, int[]> neighbours = new HashMap<>();
    private double metreWorth;

    SortieSearch(Problem problem, Legs legs, long seed) {
        this.problem = problem;
        this.legs = legs;
        random = Seeds.random(Seeds.derive(seed, "sorties"));
        wantedStops = problem.goal() instanceof Goal.Share share ? share.stops(problem.size()) : problem.size();
    }

    /** The best roster found within the time, which is no worse than the start. */
    Roster improve(Roster start, Roster empty, double seconds) {
        if (problem.size() == 1) {
            return start;
        }
        boolean budgeted = problem.goal() instanceof Goal.Budget;
        double meanPrize = IntStream.range(1, problem.size())
                .mapToDouble(problem::prize)
                .average()
                .orElseThrow();
        double meanLeg = Math.max(1e-9, start.metres() / start.stops());
        // Under a budget, length saved is worth a little prize: it makes room.
        metreWorth = budgeted
                ? 0.2 * Math.max(start.prize(), meanPrize) / Math.max(start.metres(), problem.reach() + 1e-9)
                : 0;
        double heat = budgeted ? meanPrize : 0.3 * problem.goal().objective(meanLeg, 0);
        int runs = Math.max(1, Math.min(MOST_RUNS, SITES_FOR_ONE_RUN / problem.size()));
        Comparator<Roster> order = Comparator.<Roster>comparingDouble(
                        roster -> problem.goal().objective(roster.metres(), roster.prize()))
                .thenComparingDouble(Roster::metres);
        Roster best = start;
        for (int run = 0; run < runs; run++) {
            long began = System.nanoTime();
            Roster current = run % 2 == 1 && run < runs - 1 ? rebuilt(empty) : best;
            for (double done = 0; done < 1; done = (System.nanoTime() - began) / 1e9 / (seconds / runs)) {
                Roster next = changed(current);
                if (budgeted || next.stops() == wantedStops) {
                    best = order.compare(next, best) < 0 ? next : best;
                    current = energy(next)
                                    < energy(current) - heat * Math.pow(0.01, done) * Math.log(1 - random.nextDouble())
                            ? next
                            : current;
                }
            }
        }
        return best;
    }

    private double energy(Roster roster) {
        return problem.goal().objective(roster.metres(), roster.prize()) + metreWorth * roster.metres();
    }

    private Roster rebuilt(Roster empty) {
        Roster roster = new Roster(empty);
        IntStream.concat(
                        Arrays.stream(near(1 + random.nextInt(problem.size() - 1))), IntStream.range(1, problem.size()))
                .forEach(site -> offer(roster, site));
        return roster;
    }

    private Roster changed(Roster current) {
        Roster next = new Roster(current);
        int centre = 1 + random.nextInt(problem.size() - 1);
        int[] near = near(centre);
        Set<Integer> candidates = new LinkedHashSet<>();
        int stretches = 1 + random.nextInt(MOST_STRETCHES);
        boolean venture = !next.visits(centre) && random.nextInt(4) == 0;
        for (int i = 0; i < near.length && stretches > 0; i++) {
            // Room for a site far from the others has to be made elsewhere.
            int site = venture || (wantedStops < problem.size() && random.nextInt(8) == 0)
                    ? 1 + random.nextInt(problem.size() - 1)
                    : near[i];
            if (next.visits(site)) {
                int count = 1 + random.nextInt(LONGEST_STRETCH);
                Arrays.stream(next.remove(site, random.nextInt(count), count)).forEach(candidates::add);
                stretches--;
            }
        }
        Arrays.stream(near, 0, 1 + random.nextInt(near.length))
                .filter(site -> !next.visits(site))
                .forEach(candidates::add);
        if (venture) {
            offer(next, centre);
        }
        int rule = random.nextInt(4);
        boolean chooses = wantedStops < problem.size() || problem.goal() instanceof Goal.Budget;
        candidates.stream()
                .map(site -> Map.entry(site, urgency(next, site, rule, chooses)))
                .sorted(Map.Entry.comparingByValue())
                .toList()
                .forEach(entry -> offer(next, entry.getKey()));
        return next;
    }

    /** Lowest first: at random, by distance from home, or by a noisy price of the prize. */
    private double urgency(Roster roster, int site, int rule, boolean chooses) {
        if (rule == 0 || (rule == 1 && !chooses)) {
            return random.nextDouble();
        }
        if (!chooses) {
            return (rule == 2 ? -1 : 1) * legs.estimateMetres(legs.home(), site);
        }
        double price = rule == 1 ? 1 : roster.detourMetres(site) + 1e-9;
        return problem.goal() instanceof Goal.Budget
                ? price / (problem.prize(site) + 1e-9) * random.nextDouble(0.5, 1.5)
                : problem.goal().objective(price * random.nextDouble(0.5, 1.5), problem.prize(site));
    }

    private void offer(Roster roster, int site) {
        if (!roster.visits(site)
                && roster.stops() < wantedStops
                && (problem.prize(site) > 0 || problem.goal() instanceof Goal.Share)) {
            roster.insert(site);
        }
    }

    /** A site and those nearest to it, without the depot. */
    private int[] near(int site) {
        return neighbours.computeIfAbsent(site, unused -> {
            PriorityQueue<Integer> nearest =
                    new PriorityQueue<>(Comparator.comparingDouble(other -> -legs.estimateMetres(site, other)));
            for (int other = 1; other < problem.size(); other++) {
                if (nearest.size() < NEIGHBOURS
                        || legs.estimateMetres(site, other) < legs.estimateMetres(site, nearest.element())) {
                    nearest.add(other);
                }
                if (nearest.size() > NEIGHBOURS) {
                    nearest.remove();
                }
            }
            return nearest.stream()
                    .sorted(Comparator.comparingDouble(other -> legs.estimateMetres(site, other)))
                    .mapToInt(other -> other)
                    .toArray();
        });
    }
}
