package dev.gannet.core;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
    private final @Nullable LongPredicate giveUp;

    private Evaluation(Supplier<E> environments, int episodes, long seed, int threads, @Nullable LongPredicate giveUp) {
        this.giveUp = giveUp;
        this.environments = environments;
        this.episodes = Checks.between("episodes", episodes, 1, 1_000_000);
        this.seed = seed;
        this.threads = Checks.atLeast("threads", threads, 1);
    }

    /** An evaluation of 100 episodes from seed 0, on the calling thread. */
    public static <E extends Environment> Evaluation<E> of(Supplier<E> environments) {
        return new Evaluation<>(environments, 100, 0, 1, null);
    }

    /** With this many episodes. */
    public Evaluation<E> episodes(int count) {
        return new Evaluation<>(environments, count, seed, threads, giveUp);
    }

    /** With another set of episodes. Tune on one seed and report on another. */
    public Evaluation<E> seed(long value) {
        return new Evaluation<>(environments, episodes, value, threads, giveUp);
    }

    /** With episodes run side by side, each thread in an environment of its own. */
    public Evaluation<E> threads(int count) {
        return new Evaluation<>(environments, episodes, seed, count, giveUp);
    }

    /**
     * Ends with a {@link GivenUpException} once the test holds. Any thread asks it after a step, with the
     * nanoseconds that its episode has taken.
     *
     * @hidden
     */
    public Evaluation<E> givingUp(LongPredicate test) {
        return new Evaluation<>(environments, episodes, seed, threads, test);
    }

    /** Scores a policy. */
    public Scores run(Policy policy) {
        return run(Baseline.of(policy));
    }

    /** Scores a classical method. */
    public Scores run(Baseline<? super E> method) {
        try (OpenEnvironments open = new OpenEnvironments()) {
            List<E> each = Stream.generate(() -> open.open(environments))
                    .limit(Math.min(threads, episodes))
                    .toList();
            Round round = new Round(method);
            List<CompletableFuture<Void>> helpers = each.stream()
                    .skip(1)
                    .map(environment -> CompletableFuture.runAsync(
                            () -> round.playRemaining(environment),
                            task -> new Thread(task, "gannet-evaluation").start()))
                    .toList();
            round.playRemaining(each.get(0));
            helpers.forEach(CompletableFuture::join);
            return round.scores();
        }
    }

    /** One method's episodes, shared among threads. The first failure stops them all. */
    private final class Round {
        private final Baseline<? super E> method;
        private final Episode[] played = new Episode[episodes];
        private final AtomicInteger next = new AtomicInteger();
        private final AtomicReference<Throwable> failure = new AtomicReference<>();

        Round(Baseline<? super E> method) {
            this.method = method;
        }

        void playRemaining(E environment) {
            try {
                for (int index = next.getAndIncrement(); index < episodes; index = next.getAndIncrement()) {
                    long began = System.nanoTime();
                    played[index] = Episode.play(environment, method, Seeds.evaluation(seed, index), () -> {
                        if (failure.get() != null || (giveUp != null && giveUp.test(System.nanoTime() - began))) {
                            throw new GivenUpException();
                        }
                    });
                }
            } catch (RuntimeException | Error e) {
                failure.compareAndSet(null, e);
            }
        }

        Scores scores() {
            if (failure.get() instanceof RuntimeException e) {
                throw e;
            }
            if (failure.get() instanceof Error e) {
                throw e;
            }
            return new Scores(Arrays.asList(played));
        }
    }
}
