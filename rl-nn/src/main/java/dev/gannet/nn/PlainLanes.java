package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.nn.Kernels.AdamFactors;

/**
 * The inner loops in plain Java, for a JVM without the Vector API and for the values left over after the last whole
 * vector.
 */
class PlainLanes implements Lanes {
    /** Adding this rounds a small float to an integer, which then stands in its lowest bits. */
    static final float ROUNDER = 0x1.8p23f;

    static final float LOG2_E = (float) (1 / Math.log(2));
    static final float LN_2 = (float) Math.log(2);
    /** Keeps the exponential, and one over it, normal floats. */
    static final float EXPONENT_LIMIT = 60;
    /** Adam's averages are kept above this or at zero, since some processors crawl on subnormal floats. */
    static final float TINY = 1e-30f;

    private static final int ROW_BLOCK = 64;
    private static final int NARROW = 12;

    @Override
    public void multiply(Product product, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch) {
        if (endColumn - firstColumn < NARROW) {
            multiplyNarrow(product, firstRow, endRow, firstColumn, endColumn);
            return;
        }
        for (int column = firstColumn; column < endColumn; column += Scratch.COLUMNS) {
            int width = Math.min(Scratch.COLUMNS, endColumn - column);
            for (int row = firstRow; row < endRow; row += ROW_BLOCK) {
                multiplyBlock(product, row, Math.min(ROW_BLOCK, endRow - row), column, width, scratch);
            }
        }
    }

    private static void multiplyNarrow(Product p, int firstRow, int endRow, int firstColumn, int endColumn) {
        for (int row = firstRow; row < endRow; row++) {
            for (int column = firstColumn; column < endColumn; column++) {
                float sum = p.start[p.startAt + row * p.startStride + column];
                for (int term = 0; term < p.depthAt.length; term++) {
                    sum = Math.fma(p.a[p.rowAt[row] + p.depthAt[term]], p.b[p.bAt + term * p.columns + column], sum);
                }
                p.c[p.cAt + row * p.columns + column] = sum;
            }
        }
    }

    /** The JIT vectorizes only loops whose arrays share one index, so rows are copied into arrays of their own. */
    private static void multiplyBlock(Product p, int firstRow, int rows, int column, int width, Scratch scratch) {
        float[][] lines = scratch.rows(Scratch.DEPTH + ROW_BLOCK);
        for (int row = 0; row < rows; row++) {
            int startAt = p.startAt + (firstRow + row) * p.startStride + column;
            System.arraycopy(p.start, startAt, lines[Scratch.DEPTH + row], 0, width);
        }
        for (int first = 0; first < p.depthAt.length; first += Scratch.DEPTH) {
            int depth = Math.min(Scratch.DEPTH, p.depthAt.length - first);
            for (int term = 0; term < depth; term++) {
                System.arraycopy(p.b, p.bAt + (first + term) * p.columns + column, lines[term], 0, width);
            }
            for (int row = 0; row < rows; row++) {
                int count = gatherTerms(p, firstRow + row, first, first + depth, 0, 1, scratch);
                addTerms(scratch.terms, scratch.termAt, count, lines, lines[Scratch.DEPTH + row], width);
            }
        }
        for (int row = 0; row < rows; row++) {
            System.arraycopy(lines[Scratch.DEPTH + row], 0, p.c, p.cAt + (firstRow + row) * p.columns + column, width);
        }
    }

    /** Lists a row's factors that are not zero, as about half are after a rectifier, with where their partners lie. */
    static int gatherTerms(Product p, int row, int first, int end, int partnerAt, int stride, Scratch scratch) {
        float[] a = p.a;
        int rowAt = p.rowAt[row];
        int count = 0;
        for (int term = first; term < end; term++) {
            float factor = a[rowAt + p.depthAt[term]];
            scratch.terms[count] = factor;
            scratch.termAt[count] = partnerAt + (term - first) * stride;
            // A branch here would be mispredicted half the time.
            count += -(Float.floatToRawIntBits(factor) & Integer.MAX_VALUE) >>> 31;
        }
        return count;
    }

    private static void addTerms(float[] factors, int[] at, int count, float[][] lines, float[] sums, int width) {
        int term = 0;
        for (; term + 4 <= count; term += 4) {
            addFour(
                    factors,
                    term,
                    lines[at[term]],
                    lines[at[term + 1]],
                    lines[at[term + 2]],
                    lines[at[term + 3]],
                    sums,
                    width);
        }
        for (; term < count; term++) {
            float factor = factors[term];
            float[] line = lines[at[term]];
            for (int j = 0; j < width; j++) {
                sums[j] = Math.fma(factor, line[j], sums[j]);
            }
        }
    }

    private static void addFour(
            float[] factors, int term, float[] b0, float[] b1, float[] b2, float[] b3, float[] sums, int width) {
        float a0 = factors[term];
        float a1 = factors[term + 1];
        float a2 = factors[term + 2];
        float a3 = factors[term + 3];
        for (int j = 0; j < width; j++) {
            sums[j] = Math.fma(a3, b3[j], Math.fma(a2, b2[j], Math.fma(a1, b1[j], Math.fma(a0, b0[j], sums[j]))));
        }
    }

    @Override
    public void activate(Activation activation, float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            float value = x[xAt + i];
            y[yAt + i] = switch (activation) {
                case IDENTITY -> value;
                case RELU -> Math.max(value, 0);
                case SIGMOID -> 1 / (1 + exp(-value));
                case TANH -> 2 / (1 + exp(-2 * value)) - 1;
            };
        }
    }

    /** A power of two times a Taylor series on what is left: within 2e-6 of the true value, relatively. */
    private static float exp(float exponent) {
        float x = Math.max(-EXPONENT_LIMIT, Math.min(EXPONENT_LIMIT, exponent));
        float rounded = Math.fma(x, LOG2_E, ROUNDER);
        float rest = Math.fma(rounded - ROUNDER, -LN_2, x);
        float series = Math.fma(rest, 1f / 720, 1f / 120);
        series = Math.fma(series, rest, 1f / 24);
        series = Math.fma(series, rest, 1f / 6);
        series = Math.fma(series, rest, 0.5f);
        series = Math.fma(series, rest, 1);
        series = Math.fma(series, rest, 1);
        return series * Float.intBitsToFloat((Float.floatToRawIntBits(rounded) + 127) << 23);
    }

    @Override
    public void slope(
            Activation activation, float[] y, int yAt, float[] dy, int dyAt, float[] dx, int dxAt, int count) {
        for (int i = 0; i < count; i++) {
            float output = y[yAt + i];
            float gradient = dy[dyAt + i];
            dx[dxAt + i] = switch (activation) {
                case IDENTITY -> gradient;
                case RELU ->
                    Float.intBitsToFloat(Float.floatToRawIntBits(gradient)
                            & (-(Float.floatToRawIntBits(output) & Integer.MAX_VALUE) >> 31));
                case SIGMOID -> gradient * (output - output * output);
                case TANH -> gradient * (1 - output * output);
            };
        }
    }

    @Override
    public void combine(Operator operator, float[] a, int aAt, float[] b, int bAt, float[] c, int cAt, int count) {
        for (int i = 0; i < count; i++) {
            c[cAt + i] = switch (operator) {
                case ADD -> a[aAt + i] + b[bAt + i];
                case SUBTRACT -> a[aAt + i] - b[bAt + i];
                case MULTIPLY -> a[aAt + i] * b[bAt + i];
            };
        }
    }

    @Override
    public void keepLarger(float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            y[yAt + i] = Math.max(x[xAt + i], y[yAt + i]);
        }
    }

    @Override
    public void affine(float[] x, int xAt, float scale, float shift, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            y[yAt + i] = Math.fma(x[xAt + i], scale, shift);
        }
    }

    @Override
    public void mix(float xScale, float[] x, int xAt, float yScale, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            y[yAt + i] = Math.fma(x[xAt + i], xScale, y[yAt + i] * yScale);
        }
    }

    @Override
    public float sum(float[] x, int xAt, int count, Scratch scratch) {
        float sum = 0;
        for (int i = 0; i < count; i++) {
            sum += x[xAt + i];
        }
        return sum;
    }

    @Override
    public float dot(float[] a, int aAt, float[] b, int bAt, int count, Scratch scratch) {
        float even = 0;
        float odd = 0;
        for (int i = 0; i + 1 < count; i += 2) {
            even += a[aAt + i] * b[bAt + i];
            odd += a[aAt + i + 1] * b[bAt + i + 1];
        }
        return count % 2 == 0 ? even + odd : even + odd + a[aAt + count - 1] * b[bAt + count - 1];
    }

    @Override
    public void adam(
            AdamFactors factors, float[] gradients, float[] means, float[] squares, float[] weights, int from, int to) {
        float meanDecay = factors.meanDecay;
        float squareDecay = factors.squareDecay;
        float meanGain = factors.meanGain;
        float squareGain = factors.squareGain;
        float rate = factors.rate;
        float epsilon = factors.epsilon;
        // Three short loops, as the JIT does not vectorize a long one.
        for (int i = from; i < to; i++) {
            means[i] = Math.fma(means[i], meanDecay, gradients[i] * meanGain) + TINY - TINY;
        }
        for (int i = from; i < to; i++) {
            squares[i] = Math.fma(squares[i], squareDecay, Math.fma(gradients[i] * squareGain, gradients[i], TINY));
        }
        for (int i = from; i < to; i++) {
            weights[i] -= means[i] * rate / ((float) Math.sqrt(squares[i]) + epsilon);
        }
    }
}
