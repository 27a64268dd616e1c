package dev.gannet.core;

/**
 * What {@link Schedule#overShare} makes. Its parts are open, so that {@code Settings} can record it as a default.
 *
 * @hidden
 */
public record ShareSchedule(double from, double to, double share) implements Schedule {
    /** A run of unknown length always has this many steps to go, so a rate that falls to 0 never gets there. */
    private static final long STEPS_TO_GO = 200_000;

    /** Checks the values. */
    public ShareSchedule {
        Checks.finite("a schedule's first value", from);
        Checks.finite("a schedule's last value", to);
        Checks.positive("a schedule's share", share);
    }

    @Override
    public double at(long step) {
        return at(step, 0);
    }

    @Override
    public double at(long step, long runSteps) {
        long steps = stepsOf(runSteps == 0 || step > runSteps ? step + STEPS_TO_GO : runSteps);
        return step >= steps ? to : from + (to - from) * step / steps;
    }

    @Override
    public double last() {
        return to;
    }

    /** How long it lasts in a run of this length. */
    public long stepsOf(long runSteps) {
        return Math.max(1, Math.round(runSteps * share));
    }
}
