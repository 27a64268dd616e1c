package dev.gannet.core.replay;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;

/** Proportional prioritized replay (Schaul et al., 2016) over a {@link SumTree}. Immutable. */
public final class PrioritizedReplay implements ReplayBuffer.Factory {
    /** The default {@link #exponent}. */
    public static final double EXPONENT = 0.6;

    /** The default {@link #correction}. */
    public static final Schedule CORRECTION = Schedule.overShare(0.4, 1, 1);

    private final ReplayBuffer.Factory inner;
    private final double exponent;
    private final Schedule correction;

    private PrioritizedReplay(ReplayBuffer.Factory inner, double exponent, Schedule correction) {
        this.inner = inner;
        this.exponent = Checks.share("the priority exponent", exponent);
        this.correction = correction;
        Checks.share("the first correction", correction.at(0));
        Checks.share("the last correction", correction.last());
    }

    /** A prioritized buffer of this many steps. */
    public static PrioritizedReplay of(int capacity) {
        return of(UniformReplay.of(capacity));
    }

    /** Draws from another buffer by priority, with an exponent of 0.6 and a correction from 0.4 to 1 over the run. */
    public static PrioritizedReplay of(ReplayBuffer.Factory inner) {
        return new PrioritizedReplay(inner, EXPONENT, CORRECTION);
    }

    /** With priorities that are errors to this power: 0 draws evenly. */
    public PrioritizedReplay exponent(double value) {
        return new PrioritizedReplay(inner, value, correction);
    }

    /** With importance weights to this power: 1 undoes the bias fully. The largest possible weight is 1. */
    public PrioritizedReplay correction(Schedule schedule) {
        return new PrioritizedReplay(inner, exponent, schedule);
    }

    @Override
    public ReplayBuffer create(ReplayLayout layout) {
        Checks.that(
                layout.sampler() == UniformSampler.FACTORY,
                "PrioritizedReplay would replace the sampler of a wrapper around it: use it once, and outside such wrappers");
        Schedule inRun = step -> correction.at(step, layout.runSteps().getAsLong());
        return inner.create(layout.withSampler((slots, seed) -> new PrioritySampler(slots, seed, exponent, inRun)));
    }
}
