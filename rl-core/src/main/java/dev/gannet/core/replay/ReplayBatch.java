package dev.gannet.core.replay;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.List;

/**
 * Windows drawn from a buffer, in arrays that are made once and refilled. Transitions and observations are rows ordered
 * by step, then by window, so transition {@code t} starts at observation {@code t}. Rows past a window's length are
 * padding, and must be ignored.
 */
public final class ReplayBatch {
    final int[] slots;
    final float[] weights;
    final int[] lengths;
    final int[] actions;
    final float[] rewards;
    final float[] discounts;
    final int[] nextRows;
    final float[] observations;
    final boolean[] masks;
    final float[] states;
    final float[] burnIn;
    final int[] burnInLengths;
    private final int observationSteps;
    /** How many rows the buffer had written when this was drawn. */
    long drawnAt;

    /** Room for this many windows. */
    public ReplayBatch(ReplayLayout layout, int size) {
        Checks.atLeast("batchSize", size, 1);
        int width = layout.spec().size();
        observationSteps = layout.stateSize() == 0 ? 2 : layout.span() + 1;
        int transitions = Checks.shape("a batch", List.of(layout.sequenceSteps(), size));
        slots = new int[size];
        weights = new float[size];
        lengths = new int[size];
        actions = new int[transitions];
        rewards = new float[transitions];
        discounts = new float[transitions];
        nextRows = new int[transitions];
        observations = new float[Checks.shape("a batch", List.of(observationSteps, size, width))];
        masks = new boolean
                [Checks.shape(
                        "a batch", List.of(observationSteps, size, layout.spec().actions()))];
        Arrays.fill(masks, true);
        states = new float[Math.multiplyExact(size, layout.stateSize())];
        burnIn = new float[Math.multiplyExact(layout.burnInSteps() * size, width)];
        burnInLengths = new int[size];
    }

    /** The number of windows. */
    public int size() {
        return slots.length;
    }

    /** The steps of {@link #observations}. Without recurrence that is 2: where each transition starts and ends. */
    public int observationSteps() {
        return observationSteps;
    }

    /** Each window's importance weight. */
    public float[] weights() {
        return weights;
    }

    /** Each window's number of true transitions. */
    public int[] lengths() {
        return lengths;
    }

    /** Each transition's action. */
    public int[] actions() {
        return actions;
    }

    /** Each transition's discounted sum of rewards. */
    public float[] rewards() {
        return rewards;
    }

    /** What the value at each transition's end is multiplied by. */
    public float[] discounts() {
        return discounts;
    }

    /** The row of the observation that each transition ends at. */
    public int[] nextRows() {
        return nextRows;
    }

    /** The observations. */
    public float[] observations() {
        return observations;
    }

    /** Each observation's legal actions. */
    public boolean[] masks() {
        return masks;
    }

    /** Each window's stored recurrent state, from before its burn-in. */
    public float[] states() {
        return states;
    }

    /** The observations that come before each window. */
    public float[] burnIn() {
        return burnIn;
    }

    /** How many of those are true, which is fewer near the start of an episode. */
    public int[] burnInLengths() {
        return burnInLengths;
    }
}
