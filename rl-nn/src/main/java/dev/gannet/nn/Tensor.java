package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.core.network.Layer.Reduction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block of floats in a {@link Program}, the last axis varying fastest. An operation computes nothing when it is
 * called: it writes its step into the program and returns the tensor that the step will fill.
 *
 * @hidden
 */
public final class Tensor {
    /**
     * An LSTM's state.
     *
     * @param hidden its output, rows by units
     * @param cells its memory, of the same shape
     */
    public record LstmState(Tensor hidden, Tensor cells) {}

    final Program program;
    final int[] shape;
    final Buffer value;
    final Gradient gradient;
    /** How many rows are multiplied by this matrix in all, which decides whether to transpose it or them. */
    long rowsMultiplied;
    /** This matrix's transpose, once a backward step has made it. */
    @Nullable
    Buffer transposed;

    private @Nullable Buffer givenGradient;

    Tensor(Program program, int[] shape, Buffer value, boolean differentiable) {
        this.program = program;
        this.shape = shape.clone();
        this.value = value;
        this.gradient = new Gradient(program, value.size(), differentiable);
    }

    /** Joins tensors along their last axis. */
    public static Tensor concat(List<Tensor> tensors) {
        return Arrangements.concat(tensors);
    }

    /** Joins tensors of one shape along their first axis. */
    static Tensor stack(List<Tensor> tensors) {
        return Arrangements.stack(tensors);
    }

    /** The size of one axis. */
    int dimension(int axis) {
        return shape[axis];
    }

    /** The size of the last axis. */
    public int width() {
        return shape[shape.length - 1];
    }

    /** The number of values. */
    public int size() {
        return value.size();
    }

    /** Sets the values from the start of an array. */
    public void write(float[] from) {
        value.write(0, from, 0, size());
    }

    /** Copies the values to the start of an array. */
    public void read(float[] into) {
        value.read(0, into, 0, size());
    }

    /** Sets the loss's gradient for a tensor that the program was differentiated from. */
    public void writeGradient(float[] from) {
        if (givenGradient == null) {
            throw new IllegalStateException("the program was not differentiated from this tensor");
        }
        givenGradient.write(0, from, 0, size());
    }

    /**
     * {@code activation(this · weight + bias)} along the last axis.
     *
     * @param bias one row, a tensor of the result's size, or null
     */
    public Tensor dense(Tensor weight, @Nullable Tensor bias, Activation activation) {
        return Products.dense(this, weight, bias, activation);
    }

    /** Convolves images (image, row, column, channel) with a parameter (row, column, channel, filter). */
    Tensor convolve(Tensor weight, Tensor bias, int stride, int padding, Activation activation) {
        return Products.convolve(this, weight, bias, stride, padding, activation);
    }

    /** Reduces each square window of images. */
    Tensor pool(Reduction reduction, int size, int stride) {
        return Reductions.pool(this, reduction, size, stride);
    }

    /** Reduces a run of axes, both ends included, and leaves each at 1. */
    public Tensor reduce(Reduction reduction, int firstAxis, int lastAxis) {
        return Reductions.reduce(this, reduction, firstAxis, lastAxis);
    }

    /** An activation. */
    public Tensor activate(Activation activation) {
        return Elementwise.activate(this, activation);
    }

    /** The sum. The other tensor may lack leading axes, or have one run of axes of 1, along which it is repeated. */
    public Tensor plus(Tensor other) {
        return Elementwise.combine(Operator.ADD, this, other);
    }

    /** The difference, repeated as in {@link #plus}. */
    Tensor minus(Tensor other) {
        return Elementwise.combine(Operator.SUBTRACT, this, other);
    }

    /** The product, repeated as in {@link #plus}. */
    public Tensor times(Tensor other) {
        return Elementwise.combine(Operator.MULTIPLY, this, other);
    }

    /** {@code scale * this + shift}. */
    Tensor affine(double scale, double shift) {
        return Elementwise.affine(this, (float) scale, (float) shift);
    }

    /** Gives the last axis a mean of 0 and a variance of 1. */
    Tensor normalize() {
        return Normalizations.normalize(this);
    }

    /** The same values in another shape. */
    public Tensor reshape(int... dimensions) {
        return Arrangements.reshape(this, dimensions);
    }

    /** Cuts the first axis into equal pieces. */
    public List<Tensor> split(int pieces) {
        return Arrangements.split(this, pieces);
    }

    /**
     * One step of an LSTM. This tensor is its input's share of the gates (input, forget, cell, output), bias included,
     * so that one product can serve every step of a sequence.
     */
    public LstmState lstm(Tensor recurrentWeight, LstmState state) {
        return Recurrence.step(this, recurrentWeight, state);
    }

    void acceptGradient() {
        givenGradient = program.kernels.allocate(size());
        gradient.add(givenGradient);
    }

    int rows() {
        return size() / width();
    }

    int[] shapeWith(int axis, int dimension) {
        int[] changed = shape.clone();
        changed[Math.floorMod(axis, shape.length)] = dimension;
        return changed;
    }

    @Override
    public String toString() {
        return Arrays.toString(shape);
    }
}
