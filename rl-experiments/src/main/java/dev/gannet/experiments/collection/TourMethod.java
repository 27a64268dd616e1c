package dev.gannet.experiments.collection;

import dev.gannet.core.Episode;
import dev.gannet.core.Scores;
import dev.gannet.core.Seeds;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Tour;
import dev.gannet.experiments.Workflow;
import java.awt.image.BufferedImage;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Scores and draws a way to make tours. */
record TourMethod(Scenario scenario, Solver solver) implements Workflow.Method {
    /** Makes a tour on one thread. */
    interface Solver {
        Tour solve(Problem problem, long seed);
    }

    @Override
    public Scores score(int episodes, long seed, int threads) {
        Scenario.Judge judge = scenario.judge();
        ForkJoinPool pool = new ForkJoinPool(threads);
        try {
            return new Scores(pool.submit(() -> IntStream.range(0, episodes)
                            .parallel()
                            .mapToLong(episode -> Seeds.evaluation(seed, episode))
                            .mapToObj(episodeSeed -> new Episode(
                                    episodeSeed, play(judge, episodeSeed).metrics()))
                            .toList())
                    .get());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("the evaluation was interrupted", e);
        } catch (ExecutionException e) {
            // The pool wraps a copy around what a worker threw.
            throw ExceptionUtils.getRootCause(e) instanceof RuntimeException cause
                    ? cause
                    : new IllegalStateException(e);
        } finally {
            pool.shutdownNow();
        }
    }

    @Override
    public void film(long episodeSeed, int frames, Consumer<BufferedImage> camera) {
        camera.accept(play(scenario.judge(), episodeSeed).picture().get());
    }

    private Scenario.Outcome play(Scenario.Judge judge, long episodeSeed) {
        return judge.play(episodeSeed, problem -> solver.solve(problem, Seeds.derive(episodeSeed, "solver")));
    }
}
