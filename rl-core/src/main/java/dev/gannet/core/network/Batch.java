package dev.gannet.core.network;

import dev.gannet.core.Checks;

/**
 * Where a forward pass finds its input. It only points at arrays, so make one and refill them.
 *
 * <p>Rows are ordered by step, then by sequence; each holds the parts of one observation, one after the other.
 */
public final class Batch {
    private static final float[] NO_STATE = {};
    private static final int[] NO_LENGTHS = {};

    private final float[] inputs;
    private final int offset;
    private final int size;
    private final int steps;
    private final int[] lengths;
    private final float[] state;
    private final float[] nextState;

    private Batch(float[] inputs, int offset, int size, int steps, int[] lengths, float[] state, float[] nextState) {
        this.inputs = inputs;
        this.offset = offset;
        this.size = Checks.atLeast("a batch's size", size, 1);
        this.steps = Checks.atLeast("a batch's steps", steps, 1);
        this.lengths = lengths;
        this.state = state;
        this.nextState = nextState;
    }

    /** This many single observations, from the start of the array. */
    public static Batch of(float[] inputs, int size) {
        return new Batch(inputs, 0, size, 1, NO_LENGTHS, NO_STATE, NO_STATE);
    }

    /** The same, starting at this index of the array. */
    public Batch from(int index) {
        return new Batch(inputs, index, size, steps, lengths, state, nextState);
    }

    /** As many sequences, each of this many steps. */
    public Batch steps(int count) {
        return new Batch(inputs, offset, size, count, lengths, state, nextState);
    }

    /** With each sequence's true length. Later steps are padding, and do not reach the next state. */
    public Batch lengths(int[] trueLengths) {
        return new Batch(inputs, offset, size, steps, trueLengths, state, nextState);
    }

    /** With each sequence's recurrent state at its start. */
    public Batch state(float[] first) {
        return new Batch(inputs, offset, size, steps, lengths, first, nextState);
    }

    /** With an array for each sequence's state at its end, which may be the one it started from. */
    public Batch nextState(float[] last) {
        return new Batch(inputs, offset, size, steps, lengths, state, last);
    }

    /** The rows. */
    public float[] inputs() {
        return inputs;
    }

    /** The index of the first row's first value. */
    public int offset() {
        return offset;
    }

    /** The number of sequences. */
    public int size() {
        return size;
    }

    /** The number of steps, padding included. */
    public int steps() {
        return steps;
    }

    /** One sequence's true length. */
    public int length(int sequence) {
        return lengths.length == 0 ? steps : lengths[sequence];
    }

    /** The states to start from, one row a sequence. */
    public float[] state() {
        return state;
    }

    /** Where the last states go; empty if they are not wanted. */
    public float[] nextState() {
        return nextState;
    }
}
