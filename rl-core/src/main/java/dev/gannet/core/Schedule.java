package dev.gannet.core;

/** A setting that changes with the number of environment steps taken. It has no state, so it resumes by itself. */
@FunctionalInterface
public interface Schedule {
    /** The value once this many steps have been taken. */
    double at(long step);

    /** The value once this many steps have been taken of a run of this planned length, which is 0 if unknown. */
    default double at(long step, long runSteps) {
        return at(step);
    }

    /** The value long after any run has ended, by which settings are checked. */
    default double last() {
        return at(1L << 53);
    }

    /** Always the same value. */
    static Schedule constant(double value) {
        Checks.finite("a schedule's value", value);
        return step -> value;
    }

    /** A straight line from one value to another, which then holds. */
    static Schedule linear(double from, double to, long steps) {
        Checks.finite("a schedule's first value", from);
        Checks.finite("a schedule's last value", to);
        Checks.atLeast("a schedule's steps", steps, 1);
        return step -> step >= steps ? to : from + (to - from) * step / steps;
    }

    /**
     * A straight line over a share of the run, which then holds. The run's length is what the agent was told: see
     * {@link Agent#planRun}.
     */
    static Schedule overShare(double from, double to, double share) {
        return new ShareSchedule(from, to, share);
    }

    /** A constant ratio a step from one positive value to another, which then holds. */
    static Schedule exponential(double from, double to, long steps) {
        Schedule exponent = linear(0, 1, steps);
        double ratio =
                Checks.positive("a schedule's last value", to) / Checks.positive("a schedule's first value", from);
        return step -> from * StrictMath.pow(ratio, exponent.at(step));
    }
}
