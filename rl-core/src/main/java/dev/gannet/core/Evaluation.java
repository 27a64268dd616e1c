package dev.gannet.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * Scores policies and baselines on the same episodes, whose seeds training never uses. Immutable. The result does not
 * depend on the number of threads.
 *
 * @param <E> the kind of environment
 */
public final class Evaluation<E extends Environment> {
    private final Supplier<E> environments;
    private final int episodes;
    private final long seed;
    private final int threads;

    private Evaluation(Supplier<E> environments, int episodes, long seed, int threads) {
        this.environments = environments;
        this.episodes = Checks.between("episodes", episodes, 1, 1_000_000);
        this.seed = seed;
        this.threads = Checks.atLeast("threads", threads, 1);
    }

    /** An evaluation of 100 episodes from seed 0, on the calling thread. */
    public static <E extends Environment> Evaluation<E> of(Supplier<E> environments) {
        return new Evaluation<>(environments, 100, 0, 1);
    }

    /** With this many episodes. */
    public Evaluation<E> episodes(int count) {
        return new Evaluation<>(environments, count, seed, threads);
    }

    /** With another set of episodes. Tune on one seed and report on another. */
    public Evaluation<E> seed(long value) {
        return new Evaluation<>(environments, episodes, value, threads);
    }

    /** With episodes run side by side, each thread in an environment of its own. */
    public Evaluation<E> threads(int count) {
        return new Evaluation<>(environments, episodes, seed, count);
    }

    /** Scores a policy. */
    public Scores run(Policy policy) {
        return run(Baseline.of(policy));
    }

    /** Scores a classical method. */
    public Scores run(Baseline<? super E> method) {
        Episode[] played = new Episode[episodes];
        AtomicInteger next = new AtomicInteger();
        List<CompletableFuture<Void>> helpers = new ArrayList<>();
        List<E> each = EnvironmentBatch.distinct(environments, Math.min(threads, episodes));
        for (E environment : each.subList(1, each.size())) {
            helpers.add(CompletableFuture.runAsync(
                    () -> playRemaining(environment, method, next, played),
                    task -> new Thread(task, "gannet-evaluation").start()));
        }
        playRemaining(each.get(0), method, next, played);
        try {
            helpers.forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        return new Scores(Arrays.asList(played));
    }

    private void playRemaining(E environment, Baseline<? super E> method, AtomicInteger next, Episode[] played) {
        try {
            for (int index = next.getAndIncrement(); index < episodes; index = next.getAndIncrement()) {
                played[index] = Episode.play(environment, method, Seeds.evaluation(seed, index));
            }
        } finally {
            // After a failure the other threads stop at their episode's end.
            next.set(episodes);
        }
    }
}
