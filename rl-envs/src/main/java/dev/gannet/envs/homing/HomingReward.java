package dev.gannet.envs.homing;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;

/**
 * What a step of {@link RssHoming} earns: the sum of these terms.
 *
 * @param step for every step
 * @param progress for each step's length by which the UAV has come nearer to arriving
 * @param rise if the strongest signal, with its fading averaged out, has risen
 * @param fall if it has not
 * @param success for arriving
 */
public record HomingReward(double step, double progress, double rise, double fall, double success) {
    /** The return is the straight-line distance in steps, less the steps taken. No step earns more than 0. */
    public static final HomingReward FEWEST_STEPS = new HomingReward(-1, 1, 0, 0, 0);

    /** The paper's form. A fall costs more than a rise earns, or spiralling in and darting out again would pay. */
    public static final HomingReward PAPER = new HomingReward(0, 0, 0.1, -1, 10);

    /** Checks that every term is finite. */
    public HomingReward {
        Checks.finite("rewards.step", step);
        Checks.finite("rewards.progress", progress);
        Checks.finite("rewards.rise", rise);
        Checks.finite("rewards.fall", fall);
        Checks.finite("rewards.success", success);
    }

    double of(boolean risen, double stepsGained, boolean arrived) {
        return step + progress * stepsGained + (risen ? rise : fall) + (arrived ? success : 0);
    }

    /** This reward, with the terms that the settings give in place of its own. */
    HomingReward read(Settings settings) {
        return new HomingReward(
                settings.number("step", step),
                settings.number("progress", progress),
                settings.number("rise", rise),
                settings.number("fall", fall),
                settings.number("success", success));
    }
}
