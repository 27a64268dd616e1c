package dev.gannet.agents;

/** Double Q-learning (van Hasselt et al., 2016), which keeps the noise in a maximum from inflating the targets. */
public final class DoubleQ {
    private DoubleQ() {}

    /** The online network picks the next action, and the target network values it. */
    public static TargetRule target() {
        return Backup::onlineNext;
    }
}
