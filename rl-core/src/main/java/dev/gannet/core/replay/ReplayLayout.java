package dev.gannet.core.replay;

import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.Spec;
import java.util.function.LongSupplier;

/**
 * What a buffer stores and how it draws. The agent sets what its network needs, and wrappers set the rest.
 *
 * @param spec the observations and actions
 * @param stateSize the size of the recurrent state, or 0
 * @param sequenceSteps how many consecutive transitions a window holds; 1 without recurrence
 * @param burnInSteps how many steps before a window only warm up the recurrent state
 * @param returnSteps how many rewards a transition sums before it bootstraps
 * @param sampler makes what picks the windows
 * @param seed decides the draws
 * @param frames how many frames of a {@link FrameHistory} each observation stacks, of which only the newest is stored
 * @param runSteps the run's planned length, or 0, for schedules
 */
public record ReplayLayout(
        Spec spec,
        int stateSize,
        int sequenceSteps,
        int burnInSteps,
        int returnSteps,
        Sampler.Factory sampler,
        long seed,
        int frames,
        LongSupplier runSteps) {

    /** Checks the lengths. */
    public ReplayLayout {
        Checks.atLeast("stateSize", stateSize, 0);
        Checks.atLeast("frames", frames, 1);
        Checks.between("sequenceSteps", sequenceSteps, 1, 10_000);
        Checks.between("burnInSteps", burnInSteps, 0, 10_000);
        Checks.between("returnSteps", returnSteps, 1, 10_000);
        Checks.that(
                stateSize > 0 || (sequenceSteps == 1 && burnInSteps == 0),
                "sequenceSteps and burnInSteps need a recurrent network");
    }

    /** A layout that stores observations whole, for a run of unknown length. */
    public ReplayLayout(
            Spec spec,
            int stateSize,
            int sequenceSteps,
            int burnInSteps,
            int returnSteps,
            Sampler.Factory sampler,
            long seed) {
        this(spec, stateSize, sequenceSteps, burnInSteps, returnSteps, sampler, seed, 1, () -> 0);
    }

    /** Single steps, drawn evenly. */
    public static ReplayLayout of(Spec spec, long seed) {
        return new ReplayLayout(spec, 0, 1, 0, 1, UniformSampler.FACTORY, seed);
    }

    /** The same, as sequences for a recurrent network. */
    public ReplayLayout withSequences(int state, int steps, int burnIn) {
        return new ReplayLayout(spec, state, steps, burnIn, returnSteps, sampler, seed, frames, runSteps);
    }

    /** The same, summing this many rewards. */
    public ReplayLayout withReturnSteps(int steps) {
        return new ReplayLayout(spec, stateSize, sequenceSteps, burnInSteps, steps, sampler, seed, frames, runSteps);
    }

    /** The same, drawn by another sampler. */
    public ReplayLayout withSampler(Sampler.Factory other) {
        return new ReplayLayout(
                spec, stateSize, sequenceSteps, burnInSteps, returnSteps, other, seed, frames, runSteps);
    }

    /** The same, for observations that stack this many frames. */
    public ReplayLayout withFrames(int count) {
        return new ReplayLayout(
                spec, stateSize, sequenceSteps, burnInSteps, returnSteps, sampler, seed, count, runSteps);
    }

    /** The same, for a run of this length. */
    public ReplayLayout withRunSteps(LongSupplier length) {
        return new ReplayLayout(
                spec, stateSize, sequenceSteps, burnInSteps, returnSteps, sampler, seed, frames, length);
    }

    /** How many steps a window reads, unless its episode ends first. */
    int span() {
        return sequenceSteps + returnSteps - 1;
    }
}
