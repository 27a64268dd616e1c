package dev.gannet.core;

/** Watches a {@link Trainer}. Every call comes from the training thread, between steps. */
public interface TrainingListener {
    /** An episode has ended, when the agent had taken {@code steps} steps in all. */
    default void onEpisode(long steps, Episode episode) {}

    /** Every environment has taken one more step. Called very often, so it must be cheap. */
    default void onSteps(long steps) {}

    /** Asked after each {@link #onSteps}. Training can be carried on later with another {@link Trainer#run}. */
    default boolean shouldStop() {
        return false;
    }
}
