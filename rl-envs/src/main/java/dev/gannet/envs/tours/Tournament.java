package dev.gannet.envs.tours;

import dev.gannet.core.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Successive halving. Which part of the field a tour serves is decided early and hardly changes later, so many short
 * lines of search find better tours than one long one.
 */
final class Tournament {
    private static final int MOST_ENTRANTS = 256;
    private static final int LEAST_MOVES_PER_SITE = 3;

    private final Problem problem;
    private final Effort effort;
    private final long seed;
    private final int[][] neighbours;
    private final Construction construction;
    private final int rounds;

    Tournament(Problem problem, Effort effort, long seed) {
        this.problem = problem;
        this.effort = effort;
        this.seed = seed;
        neighbours = problem.distances().neighbours();
        construction = new Construction(problem, neighbours);
        int count = 1;
        while (effort.finalists() << count <= MOST_ENTRANTS
                && effort.expectedMoves() / (count + 1) / (effort.finalists() << count)
                        >= LEAST_MOVES_PER_SITE * construction.sitesInRange()) {
            count++;
        }
        rounds = count;
    }

    Tour play(List<Tour> starts) {
        List<Tour> field = distinctFirst(starts).subList(0, Math.min(starts.size(), (entrants(0) + 1) / 2));
        ExecutorService pool = Executors.newFixedThreadPool(effort.threads());
        try {
            for (int round = 0; round < rounds; round++) {
                List<Tour> results = new ArrayList<>();
                for (Future<Tour> line : pool.invokeAll(lines(round, field))) {
                    results.add(line.get());
                }
                field = distinctFirst(results);
            }
            return field.get(0);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the search was interrupted", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException("the search failed: " + e.getCause(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    private int entrants(int round) {
        return effort.finalists() << (rounds - 1 - round);
    }

    private List<Callable<Tour>> lines(int round, List<Tour> field) {
        List<int[]> donors =
                round == 0 ? List.of() : field.stream().map(Tour::order).toList();
        return IntStream.range(0, entrants(round))
                .<Callable<Tour>>mapToObj(line -> () -> {
                    UniformRandomProvider random = Seeds.random(Seeds.derive(Seeds.derive(seed, round), line));
                    Tour start = line < field.size() ? field.get(line) : construction.build(random);
                    return new Annealing(problem, neighbours, random)
                            .improve(start, donors, effort.part(round, rounds, line, entrants(round)));
                })
                .toList();
    }

    /** Best first, but copies of a tour last, so that the field stays varied. */
    private static List<Tour> distinctFirst(List<Tour> tours) {
        List<Tour> distinct = new ArrayList<>();
        List<Tour> copies = new ArrayList<>();
        Tour last = null;
        for (Tour tour : tours.stream().sorted(Tour.BEST_FIRST).toList()) {
            boolean copy = last != null
                    && last.prize() == tour.prize()
                    && Math.abs(last.length() - tour.length()) <= 1e-9 * tour.length();
            (copy ? copies : distinct).add(tour);
            last = tour;
        }
        distinct.addAll(copies);
        return distinct;
    }
}
