package dev.gannet.core;

/**
 * One stream of experience into an {@link Agent}: {@link #begin}, then {@link #act} and {@link #observe} in turn until
 * a step ends the episode.
 */
public interface Actor {
    /** Its place among its agent's actors, in the order that they were opened. A restored agent keeps those places. */
    default int number() {
        return 0;
    }

    /** Starts an episode. One that is still running counts as truncated at its last observation. */
    void begin(Observation first);

    /** Chooses a legal action for the latest observation, exploring as the agent sees fit. */
    int act();

    /** Reports what came of the last action. The agent may learn during this call. */
    void observe(Step step);
}
