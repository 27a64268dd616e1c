package dev.gannet.experiments;

/** Hears how far a run or an evaluation has come, on the thread that does the work. */
public interface Progress {
    /** Hears nothing. */
    Progress NONE = new Progress() {};

    /**
     * Called when training begins and ends, and about ten times a second between.
     *
     * @param recentReturn the mean over the latest 100 episodes; NaN before the first has ended
     */
    default void training(long steps, long totalSteps, double recentReturn) {}

    /** Training has given way to something else, or the reverse; the text says what, in a sentence. */
    default void stage(String description) {}
}
