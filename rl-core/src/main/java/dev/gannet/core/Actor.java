package dev.gannet.core;

/**
 * One stream of experience into an {@link Agent}: {@link #begin}, then {@link #act} and {@link #observe} in turn until
 * a step ends the episode.
 */
public interface Actor {
    /** Starts an episode. One that is still running counts as truncated at its last observation. */
    void begin(Observation first);

    /** Chooses a legal action for the latest observation, exploring as the agent sees fit. */
    int act();

    /** Reports what came of the last action. The agent may learn during this call. */
    void observe(Step step);
}
