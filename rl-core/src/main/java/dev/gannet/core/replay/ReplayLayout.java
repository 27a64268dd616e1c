package dev.gannet.core.replay;

import dev.gannet.core.Checks;
import dev.gannet.core.Spec;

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
 */
public record ReplayLayout(
        Spec spec,
        int stateSize,
        int sequenceSteps,
        int burnInSteps,
        int returnSteps,
        Sampler.Factory sampler,
        long seed) {
    /** Checks the lengths. */
    public ReplayLayout {
        Checks.atLeast("stateSize", stateSize, 0);
        Checks.between("sequenceSteps", sequenceSteps, 1, 10_000);
        Checks.between("burnInSteps", burnInSteps, 0, 10_000);
        Checks.between("returnSteps", returnSteps, 1, 10_000);
        Checks.that(
                stateSize > 0 || (sequenceSteps == 1 && burnInSteps == 0),
                "sequenceSteps and burnInSteps need a recurrent network");
    }

    /** Single steps, drawn evenly. */
    public static ReplayLayout of(Spec spec, long seed) {
        return new ReplayLayout(spec, 0, 1, 0, 1, UniformSampler.FACTORY, seed);
    }

    /** The same, as sequences for a recurrent network. */
    public ReplayLayout withSequences(int state, int steps, int burnIn) {
        return new ReplayLayout(spec, state, steps, burnIn, returnSteps, sampler, seed);
    }

    /** The same, summing this many rewards. */
    public ReplayLayout withReturnSteps(int steps) {
        return new ReplayLayout(spec, stateSize, sequenceSteps, burnInSteps, steps, sampler, seed);
    }

    /** The same, drawn by another sampler. */
    public ReplayLayout withSampler(Sampler.Factory other) {
        return new ReplayLayout(spec, stateSize, sequenceSteps, burnInSteps, returnSteps, other, seed);
    }

    /** How many steps a window reads, unless its episode ends first. */
    int span() {
        return sequenceSteps + returnSteps - 1;
    }
}
