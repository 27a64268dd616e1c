package dev.gannet.core.replay;

import dev.gannet.core.Checks;

/** Transitions that sum several rewards before they bootstrap, or fewer where the episode ends first. */
public final class NStep {
    private NStep() {}

    /** Reads another buffer this many steps at a time. */
    public static ReplayBuffer.Factory of(int steps, ReplayBuffer.Factory inner) {
        Checks.between("the steps of an n-step return", steps, 1, 10_000);
        return layout -> {
            Checks.that(layout.returnSteps() == 1, "the replay has two NStep wrappers: keep one");
            return inner.create(layout.withReturnSteps(steps));
        };
    }
}
