package dev.gannet.agents.pointer;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;

/**
 * The settings of the policy gradient that trains a pointer network and drives its active search.
 *
 * @param rollouts how many are drawn of each instance for one update
 * @param learningRate Adam's, by the number of instances seen; in active search that is the number of updates
 * @param maxGradientNorm a longer gradient is scaled down to this
 * @param baseline what a rollout's cost is compared with
 */
public record Reinforce(int rollouts, Schedule learningRate, double maxGradientNorm, CostBaseline baseline) {
    /** What a rollout's cost is compared with. */
    public enum CostBaseline {
        /** The mean of its instance's rollouts (Kool et al., 2019; Kwon et al., 2020), which needs two or more. */
        SHARED,
        /** A mean of earlier batches with a decay of 0.99, as in the active search of Bello et al. (2016). */
        MOVING_AVERAGE
    }

    /** Checks the settings. */
    public Reinforce {
        Checks.between("rollouts", rollouts, baseline == CostBaseline.SHARED ? 2 : 1, 1 << 16);
        Checks.positive("maxGradientNorm", maxGradientNorm);
    }

    /** With a shared baseline and a gradient norm of at most 1. */
    public static Reinforce of(int rollouts, Schedule learningRate) {
        return new Reinforce(rollouts, learningRate, 1, CostBaseline.SHARED);
    }
}
