package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.nn.Kernels.AdamFactors;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/**
 * The inner loops on the Vector API. Each operation has a loop of its own, because a vector that crosses a branch or a
 * call that is not inlined is put on the heap. What is left after the last whole vector goes to the plain twin.
 */
final class VectorLanes extends PlainLanes {
    private static final VectorSpecies<Float> SPECIES =
            FloatVector.SPECIES_PREFERRED.length() > SLACK ? FloatVector.SPECIES_512 : FloatVector.SPECIES_PREFERRED;
    static final int WIDTH = SPECIES.length();

    /**
     * The JIT cannot inline through a handle in an instance field. A few copies of the longest loop in one caller would
     * use up its budget, and it would then put vectors on the heap.
     */
    private final MethodHandle squash;

    VectorLanes() throws ReflectiveOperationException {
        squash = MethodHandles.lookup()
                .findStatic(
                        VectorLanes.class,
                        "squash",
                        MethodType.methodType(
                                void.class,
                                float.class,
                                float.class,
                                float[].class,
                                int.class,
                                float[].class,
                                int.class,
                                int.class));
    }

    static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(SPECIES, array, at);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }

    /** The condition is a constant, so the JIT leaves no branch. */
    static FloatVector fma(FloatVector a, FloatVector b, FloatVector c) {
        return Jvm.FUSES_MULTIPLY_ADD ? a.fma(b, c) : a.mul(b).add(c);
    }

    @Override
    public int fullWidth() {
        return SLACK;
    }

    @Override
    public void multiply(Product product, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch) {
        VectorProducts.multiply(product, firstRow, endRow, firstColumn, endColumn, scratch);
    }

    @Override
    public void transformRow(int row, float[] x, int[] pixelAt, int firstPiece, int pieces, float[] y, int plane) {
        float sign = row == 1 ? 1 : -1;
        int first = 16 * firstPiece + 4 * FIRST_ROW[row];
        int second = 16 * firstPiece + 4 * SECOND_ROW[row];
        for (int i = 0; i < pieces * SLACK; i += WIDTH) {
            int lane = i & (SLACK - 1);
            int one = first + i - lane;
            int other = second + i - lane;
            FloatVector u0 = fma(load(x, pixelAt[other] + lane), all(sign), load(x, pixelAt[one] + lane));
            FloatVector u1 = fma(load(x, pixelAt[other + 1] + lane), all(sign), load(x, pixelAt[one + 1] + lane));
            FloatVector u2 = fma(load(x, pixelAt[other + 2] + lane), all(sign), load(x, pixelAt[one + 2] + lane));
            FloatVector u3 = fma(load(x, pixelAt[other + 3] + lane), all(sign), load(x, pixelAt[one + 3] + lane));
            u0.sub(u2).intoArray(y, i);
            u1.add(u2).intoArray(y, i + plane);
            u2.sub(u1).intoArray(y, i + 2 * plane);
            u1.sub(u3).intoArray(y, i + 3 * plane);
        }
    }

    @Override
    public void restoreRow(
            int row, float[] x, int plane, float floor, float[] y, int[] pixelAt, int firstPiece, int pieces) {
        float sign = row == 0 ? 1 : -1;
        for (int i = 0; i < pieces * SLACK; i += WIDTH) {
            int at = 4 * row * plane + i;
            FloatVector u0 = fma(load(x, at + 4 * plane).add(load(x, at + 8 * plane)), all(sign), load(x, at));
            FloatVector u1 = fma(load(x, at + 5 * plane).add(load(x, at + 9 * plane)), all(sign), load(x, at + plane));
            FloatVector u2 =
                    fma(load(x, at + 6 * plane).add(load(x, at + 10 * plane)), all(sign), load(x, at + 2 * plane));
            FloatVector u3 =
                    fma(load(x, at + 7 * plane).add(load(x, at + 11 * plane)), all(sign), load(x, at + 3 * plane));
            FloatVector left = u0.add(u1).add(u2);
            FloatVector right = u1.sub(u2).sub(u3);
            left = left.blend(all(0), left.compare(VectorOperators.LE, all(floor)));
            right = right.blend(all(0), right.compare(VectorOperators.LE, all(floor)));
            int pixel = 4 * (firstPiece + i / SLACK) + 2 * row;
            if (pixelAt[pixel] >= 0) {
                left.intoArray(y, pixelAt[pixel] + i % SLACK);
            }
            if (pixelAt[pixel + 1] >= 0) {
                right.intoArray(y, pixelAt[pixel + 1] + i % SLACK);
            }
        }
    }

    @Override
    public void activate(Activation activation, float[] x, int xAt, float[] y, int yAt, int count) {
        int whole = activation == Activation.IDENTITY ? 0 : count & -WIDTH;
        if (activation == Activation.RELU) {
            rectify(x, xAt, y, yAt, whole);
        } else {
            float gain = activation == Activation.TANH ? 1 : 0.5f;
            squashApart(gain, 1 - gain, x, xAt, y, yAt, whole);
        }
        super.activate(activation, x, xAt + whole, y, yAt + whole, count - whole);
    }

    private static void rectify(float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            FloatVector value = load(x, xAt + i);
            // max() takes several instructions, for Java's rules on NaN and -0.
            value.blend(all(0), value.compare(VectorOperators.LE, all(0))).intoArray(y, yAt + i);
        }
    }

    private void squashApart(float gain, float shift, float[] x, int xAt, float[] y, int yAt, int count) {
        try {
            squash.invokeExact(gain, shift, x, xAt, y, yAt, count);
        } catch (Throwable e) {
            throw new IllegalStateException("a kernel failed", e);
        }
    }

    /** {@code gain * tanh(gain * x) + shift}, as the plain twin computes it. With halves it is the sigmoid. */
    static void squash(float gain, float shift, float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            FloatVector value = load(x, xAt + i).mul(all(gain));
            value = value.blend(all(TANH_LIMIT), value.compare(VectorOperators.GT, all(TANH_LIMIT)));
            value = value.blend(all(-TANH_LIMIT), value.compare(VectorOperators.LT, all(-TANH_LIMIT)));
            FloatVector z = value.mul(value);
            FloatVector top = fma(fma(fma(fma(z, all(TOP_4), all(TOP_3)), z, all(TOP_2)), z, all(TOP_1)), z, all(1));
            FloatVector bottom =
                    fma(fma(fma(fma(z, all(BOTTOM_4), all(BOTTOM_3)), z, all(BOTTOM_2)), z, all(BOTTOM_1)), z, all(1));
            fma(value.mul(top).div(bottom), all(gain), all(shift)).intoArray(y, yAt + i);
        }
    }

    @Override
    public void slope(
            Activation activation, float[] y, int yAt, float[] dy, int dyAt, float[] dx, int dxAt, int count) {
        int whole = activation == Activation.IDENTITY ? 0 : count & -WIDTH;
        if (activation == Activation.RELU) {
            rectifierSlope(y, yAt, dy, dyAt, dx, dxAt, whole);
        } else {
            logisticSlope(activation == Activation.TANH ? 0 : 1, y, yAt, dy, dyAt, dx, dxAt, whole);
        }
        super.slope(activation, y, yAt + whole, dy, dyAt + whole, dx, dxAt + whole, count - whole);
    }

    private static void rectifierSlope(float[] y, int yAt, float[] dy, int dyAt, float[] dx, int dxAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            load(dy, dyAt + i)
                    .blend(all(0), load(y, yAt + i).compare(VectorOperators.EQ, all(0)))
                    .intoArray(dx, dxAt + i);
        }
    }

    /** The slope is {@code y - y * y} with a {@code linear} of 1, and {@code 1 - y * y} with 0. */
    private static void logisticSlope(
            float linear, float[] y, int yAt, float[] dy, int dyAt, float[] dx, int dxAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            FloatVector output = load(y, yAt + i);
            FloatVector slope = fma(output, all(linear), all(1 - linear)).sub(output.mul(output));
            load(dy, dyAt + i).mul(slope).intoArray(dx, dxAt + i);
        }
    }

    @Override
    public void combine(Operator operator, float[] a, int aAt, float[] b, int bAt, float[] c, int cAt, int count) {
        int whole = count & -WIDTH;
        if (operator == Operator.MULTIPLY) {
            times(a, aAt, b, bAt, c, cAt, whole);
        } else {
            plus(a, aAt, operator == Operator.ADD ? 1 : -1, b, bAt, c, cAt, whole);
        }
        super.combine(operator, a, aAt + whole, b, bAt + whole, c, cAt + whole, count - whole);
    }

    private static void times(float[] a, int aAt, float[] b, int bAt, float[] c, int cAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            load(a, aAt + i).mul(load(b, bAt + i)).intoArray(c, cAt + i);
        }
    }

    private static void plus(float[] a, int aAt, float sign, float[] b, int bAt, float[] c, int cAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            fma(load(b, bAt + i), all(sign), load(a, aAt + i)).intoArray(c, cAt + i);
        }
    }

    @Override
    public void keepLarger(float[] x, int xAt, float[] y, int yAt, int count) {
        int whole = count & -WIDTH;
        for (int i = 0; i < whole; i += WIDTH) {
            load(x, xAt + i).max(load(y, yAt + i)).intoArray(y, yAt + i);
        }
        super.keepLarger(x, xAt + whole, y, yAt + whole, count - whole);
    }

    @Override
    public void claim(float[] x, int xAt, float[] y, int yAt, float[] left, float[] dx, int dxAt, int from, int to) {
        int end = from + ((to - from) & -WIDTH);
        for (int i = from; i < end; i += WIDTH) {
            FloatVector gradient = load(left, i);
            FloatVector moved = gradient.blend(all(0), load(x, xAt + i).compare(VectorOperators.NE, load(y, yAt + i)));
            load(dx, dxAt + i).add(moved).intoArray(dx, dxAt + i);
            gradient.sub(moved).intoArray(left, i);
        }
        super.claim(x, xAt, y, yAt, left, dx, dxAt, end, to);
    }

    @Override
    public void affine(float[] x, int xAt, float scale, float shift, float[] y, int yAt, int count) {
        int whole = count & -WIDTH;
        for (int i = 0; i < whole; i += WIDTH) {
            fma(load(x, xAt + i), all(scale), all(shift)).intoArray(y, yAt + i);
        }
        super.affine(x, xAt + whole, scale, shift, y, yAt + whole, count - whole);
    }

    @Override
    public void mix(float xScale, float[] x, int xAt, float yScale, float[] y, int yAt, int count) {
        int whole = count & -WIDTH;
        for (int i = 0; i < whole; i += WIDTH) {
            fma(load(x, xAt + i), all(xScale), load(y, yAt + i).mul(all(yScale)))
                    .intoArray(y, yAt + i);
        }
        super.mix(xScale, x, xAt + whole, yScale, y, yAt + whole, count - whole);
    }

    @Override
    public float sum(float[] x, int xAt, int count, Scratch scratch) {
        int whole = count & -WIDTH;
        FloatVector sums = all(0);
        for (int i = 0; i < whole; i += WIDTH) {
            sums = sums.add(load(x, xAt + i));
        }
        // reduceLanes may add in another order once it is compiled.
        sums.intoArray(scratch.sums, 0);
        return super.sum(scratch.sums, 0, WIDTH, scratch) + super.sum(x, xAt + whole, count - whole, scratch);
    }

    @Override
    public float dot(float[] a, int aAt, float[] b, int bAt, int count, Scratch scratch) {
        int whole = count & -WIDTH;
        FloatVector sums = all(0);
        for (int i = 0; i < whole; i += WIDTH) {
            sums = sums.add(load(a, aAt + i).mul(load(b, bAt + i)));
        }
        sums.intoArray(scratch.sums, 0);
        return super.sum(scratch.sums, 0, WIDTH, scratch)
                + super.dot(a, aAt + whole, b, bAt + whole, count - whole, scratch);
    }

    @Override
    public void adam(
            AdamFactors factors, float[] gradients, float[] means, float[] squares, float[] weights, int from, int to) {
        int end = from + ((to - from) & -WIDTH);
        float meanDecay = factors.meanDecay;
        float squareDecay = factors.squareDecay;
        float meanGain = factors.meanGain;
        float squareGain = factors.squareGain;
        float rate = factors.rate;
        float epsilon = factors.epsilon;
        for (int i = from; i < end; i += WIDTH) {
            FloatVector gradient = load(gradients, i);
            FloatVector mean = fma(load(means, i), all(meanDecay), gradient.mul(all(meanGain)))
                    .add(all(TINY))
                    .sub(all(TINY));
            FloatVector square =
                    fma(load(squares, i), all(squareDecay), fma(gradient.mul(all(squareGain)), gradient, all(TINY)));
            FloatVector weight = load(weights, i);
            mean.intoArray(means, i);
            square.intoArray(squares, i);
            FloatVector step = mean.add(all(SMALL)).sub(all(SMALL)).mul(all(rate));
            weight.sub(step.div(square.sqrt().add(all(epsilon)))).intoArray(weights, i);
        }
        super.adam(factors, gradients, means, squares, weights, end, to);
    }
}
