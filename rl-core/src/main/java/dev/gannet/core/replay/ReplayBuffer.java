package dev.gannet.core.replay;

import dev.gannet.core.Stateful;

/**
 * Stores the steps of any number of streams, and draws windows of consecutive steps from them. A window that is
 * unfinished or partly overwritten is never drawn. Used from one thread at a time.
 */
public interface ReplayBuffer extends Stateful {
    /** How windows are laid out, once every wrapper has had its say. */
    ReplayLayout layout();

    /** Opens a stream. Its state is not part of the buffer's, and is saved by whoever holds it. */
    Writer newWriter();

    /** How many windows can be drawn. */
    int size();

    /**
     * Fills a batch.
     *
     * @param steps the run's environment steps so far, for schedules
     */
    void sample(ReplayBatch batch, long steps);

    /** Reports the unweighted error of each of a batch's transitions. */
    void prioritize(ReplayBatch batch, float[] errors);

    /** One stream's way in. Arrays are copied. */
    interface Writer extends Stateful {
        /** Starts an episode, with a recurrent state of zeros. One that is still running counts as truncated. */
        void begin(float[] observation, boolean[] mask);

        /**
         * Adds a step.
         *
         * @param discount what the future is worth after it; 0 if the task terminated
         * @param ended whether the episode is over, terminated or truncated
         * @param nextState the recurrent state with which the next observation will be met
         */
        void add(
                int action,
                float reward,
                float discount,
                boolean ended,
                float[] next,
                boolean[] nextMask,
                float[] nextState);
    }

    /** An immutable description of a buffer. A wrapper changes the layout on the way in, or the buffer on the way out. */
    @FunctionalInterface
    interface Factory {
        /** An empty buffer. */
        ReplayBuffer create(ReplayLayout layout);
    }
}
