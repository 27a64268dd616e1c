package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.nn.Kernels.AdamFactors;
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

    static FloatVector load(float[] array, int at) {
        return FloatVector.fromArray(SPECIES, array, at);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(SPECIES, value);
    }

    @Override
    public void multiply(Product product, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch) {
        VectorProducts.multiply(product, firstRow, endRow, firstColumn, endColumn, scratch);
    }

    @Override
    public void activate(Activation activation, float[] x, int xAt, float[] y, int yAt, int count) {
        int whole = activation == Activation.IDENTITY ? 0 : count & -WIDTH;
        if (activation == Activation.RELU) {
            rectify(x, xAt, y, yAt, whole);
        } else if (activation == Activation.TANH) {
            logistic(2, 1, x, xAt, y, yAt, whole);
        } else {
            logistic(1, 0, x, xAt, y, yAt, whole);
        }
        super.activate(activation, x, xAt + whole, y, yAt + whole, count - whole);
    }

    private static void rectify(float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            load(x, xAt + i).max(all(0)).intoArray(y, yAt + i);
        }
    }

    /** {@code gain / (1 + exp(-gain * x)) - drop}, with the plain twin's exponential. */
    private static void logistic(float gain, float drop, float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i += WIDTH) {
            FloatVector exponent =
                    load(x, xAt + i).mul(all(-gain)).min(all(EXPONENT_LIMIT)).max(all(-EXPONENT_LIMIT));
            FloatVector rounded = exponent.fma(all(LOG2_E), all(ROUNDER));
            FloatVector rest = rounded.sub(all(ROUNDER)).fma(all(-LN_2), exponent);
            FloatVector series = rest.fma(all(1f / 720), all(1f / 120))
                    .fma(rest, all(1f / 24))
                    .fma(rest, all(1f / 6))
                    .fma(rest, all(0.5f))
                    .fma(rest, all(1))
                    .fma(rest, all(1));
            FloatVector power = rounded.reinterpretAsInts()
                    .add(127)
                    .lanewise(VectorOperators.LSHL, 23)
                    .reinterpretAsFloats();
            all(gain).div(series.mul(power).add(all(1))).sub(all(drop)).intoArray(y, yAt + i);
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
            FloatVector slope = output.fma(all(linear), all(1 - linear)).sub(output.mul(output));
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
            load(b, bAt + i).fma(all(sign), load(a, aAt + i)).intoArray(c, cAt + i);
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
    public void affine(float[] x, int xAt, float scale, float shift, float[] y, int yAt, int count) {
        int whole = count & -WIDTH;
        for (int i = 0; i < whole; i += WIDTH) {
            load(x, xAt + i).fma(all(scale), all(shift)).intoArray(y, yAt + i);
        }
        super.affine(x, xAt + whole, scale, shift, y, yAt + whole, count - whole);
    }

    @Override
    public void mix(float xScale, float[] x, int xAt, float yScale, float[] y, int yAt, int count) {
        int whole = count & -WIDTH;
        for (int i = 0; i < whole; i += WIDTH) {
            load(x, xAt + i).fma(all(xScale), load(y, yAt + i).mul(all(yScale))).intoArray(y, yAt + i);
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
        sums.intoArray(scratch.tile, 0);
        return super.sum(scratch.tile, 0, WIDTH, scratch) + super.sum(x, xAt + whole, count - whole, scratch);
    }

    @Override
    public float dot(float[] a, int aAt, float[] b, int bAt, int count, Scratch scratch) {
        int whole = count & -WIDTH;
        FloatVector sums = all(0);
        for (int i = 0; i < whole; i += WIDTH) {
            sums = sums.add(load(a, aAt + i).mul(load(b, bAt + i)));
        }
        sums.intoArray(scratch.tile, 0);
        return super.sum(scratch.tile, 0, WIDTH, scratch)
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
            FloatVector mean = load(means, i)
                    .fma(all(meanDecay), gradient.mul(all(meanGain)))
                    .add(all(TINY))
                    .sub(all(TINY));
            FloatVector square = load(squares, i)
                    .fma(all(squareDecay), gradient.mul(all(squareGain)).fma(gradient, all(TINY)));
            FloatVector weight = load(weights, i);
            mean.intoArray(means, i);
            square.intoArray(squares, i);
            weight.sub(mean.mul(all(rate)).div(square.sqrt().add(all(epsilon)))).intoArray(weights, i);
        }
        super.adam(factors, gradients, means, squares, weights, end, to);
    }
}
