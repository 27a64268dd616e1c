package dev.gannet.experiments;

import dev.gannet.core.Evaluation;
import dev.gannet.core.Scores;
import dev.gannet.core.Seeds;
import dev.gannet.core.Stateful;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Plugin;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Consumer;
import java.util.function.LongPredicate;

/**
 * How a run trains and is scored. Settings with {@code environment} and {@code agent} keys get the usual one. Training
 * of another shape, such as a pointer network's, is offered by a {@link Plugin} under this interface and named by the
 * {@code workflow} key; it then has run folders, checkpoints, tables, reports and experiments like any other.
 */
public interface Workflow {
    /** An untrained learner. Bad settings are refused here at the latest, before a folder is made. */
    Learner newLearner(long seed, Engine engine);

    /** Reads what {@link Trained#save} wrote. The stream is left open. */
    Trained load(InputStream source) throws IOException;

    /** The methods to compare with by name, in the order to print them. Cheap: they do their work when scored. */
    Map<String, Method> baselines();

    /** Published results to print beside measured ones: a row's label, then its metrics by name. */
    default Map<String, Map<String, Double>> published() {
        return Map.of();
    }

    /** Training under way. Its state is saved between steps, from within the listener's calls. */
    interface Learner extends Stateful {
        /**
         * Trains until {@link #steps} reaches the total. Called once, perhaps after the state was restored. It reports
         * outcomes to {@code onEpisode} for the learning curve, calls {@code onSteps} and then {@code shouldStop}
         * wherever its state is whole, and returns when told to stop.
         */
        void train(long totalSteps, TrainingListener listener);

        /** How many steps it has taken, in whatever unit the {@code steps} key counts. */
        long steps();

        /** The latest figures about learning, such as {@code loss}. */
        Map<String, Double> diagnostics();

        /** What has been learned so far. Taking it does not change the course of training. */
        Trained snapshot();

        /** Takes the weights that {@link Trained#save} wrote as the start of training. */
        default void startFrom(InputStream source) throws IOException {
            throw new IllegalArgumentException("this workflow cannot start from trained weights");
        }
    }

    /** A way to act, learned or classical. */
    interface Method {
        /**
         * Plays the episodes whose seeds are {@link Seeds#evaluation}{@code (seed, 0)} and up. Each reports at least
         * {@code return} and {@code length}. The result must not depend on the number of threads.
         */
        Scores score(int episodes, long seed, int threads);

        /**
         * The same, but given up as in {@link Evaluation#givingUp} by a method whose episodes may not end.
         *
         * @hidden
         */
        default Scores score(int episodes, long seed, int threads, LongPredicate giveUp) {
            return score(episodes, seed, threads);
        }

        /** Hands over pictures of one size from an episode's start to its end: one, at most {@code frames}, or none. */
        default void film(long episodeSeed, int frames, Consumer<BufferedImage> camera) {}
    }

    /** A method that was learned. */
    interface Trained extends Method {
        /** Writes the policy file. The stream is left open. */
        void save(OutputStream sink) throws IOException;

        /** A SHA-256 digest of the weights in hexadecimal. */
        String weightsSha256();

        /** The microseconds that choosing one action takes in this episode, if it acts step by step. */
        default OptionalDouble decisionMicros(long episodeSeed) {
            return OptionalDouble.empty();
        }
    }
}
