package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.nn.Kernels.AdamFactors;

/**
 * The inner loops in plain Java, for a JVM without the Vector API and for the values left over after the last whole
 * vector.
 */
class PlainLanes implements Lanes {
    /**
     * A minimax fit of {@code tanh(x) / x} as a ratio of polynomials in x squared, within 2e-7 of tanh once x is clamped.
     * It needs no integer lanes, which JDK 17 puts on the heap.
     */
    static final float TANH_LIMIT = 8;

    static final float TOP_1 = 1.3409556e-1f;
    static final float TOP_2 = 3.5295263e-3f;
    static final float TOP_3 = 2.1171552e-5f;
    static final float TOP_4 = 1.4146652e-8f;
    static final float BOTTOM_1 = 4.6742883e-1f;
    static final float BOTTOM_2 = 2.600594e-2f;
    static final float BOTTOM_3 = 3.3412816e-4f;
    static final float BOTTOM_4 = 8.097725e-7f;

    /** Adam's averages are kept above this or at zero, since some processors crawl on subnormal floats. */
    static final float TINY = 1e-30f;
    /** A mean far below this takes no step, which would be subnormal. */
    static final float SMALL = 1e-24f;

    /** A row of Winograd's transform is one row of pixels, plus or minus another. */
    static final int[] FIRST_ROW = {0, 1, 2, 1};

    static final int[] SECOND_ROW = {2, 2, 1, 3};

    private static final int ROW_BLOCK = 64;
    private static final int DEPTH = 128;
    private static final int COLUMNS = 512;
    private static final int NARROW = 12;

    private static float fma(float a, float b, float c) {
        return Jvm.FUSES_MULTIPLY_ADD ? Math.fma(a, b, c) : a * b + c;
    }

    @Override
    public int fullWidth() {
        return COLUMNS;
    }

    @Override
    public void multiply(Product product, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch) {
        if (endColumn - firstColumn < NARROW) {
            multiplyNarrow(product, firstRow, endRow, firstColumn, endColumn);
            return;
        }
        for (int column = firstColumn; column < endColumn; column += COLUMNS) {
            int width = Math.min(COLUMNS, endColumn - column);
            for (int row = firstRow; row < endRow; row += ROW_BLOCK) {
                multiplyBlock(product, row, Math.min(ROW_BLOCK, endRow - row), column, width, scratch);
            }
        }
    }

    /** Four rows at once, so that no sum waits for its own last term. Past the end the last row is repeated. */
    private static void multiplyNarrow(Product p, int firstRow, int endRow, int firstColumn, int endColumn) {
        for (int row = firstRow; row < endRow; row += 4) {
            int second = Math.min(row + 1, endRow - 1);
            int third = Math.min(row + 2, endRow - 1);
            int fourth = Math.min(row + 3, endRow - 1);
            for (int column = firstColumn; column < endColumn; column++) {
                float c0 = p.start[p.startAt + row * p.startStride + column];
                float c1 = p.start[p.startAt + second * p.startStride + column];
                float c2 = p.start[p.startAt + third * p.startStride + column];
                float c3 = p.start[p.startAt + fourth * p.startStride + column];
                for (int term = 0, at = p.bAt + column; term < p.depthAt.length; term++, at += p.columns) {
                    c0 = fma(p.a[p.rowAt[row] + p.depthAt[term]], p.b[at], c0);
                    c1 = fma(p.a[p.rowAt[second] + p.depthAt[term]], p.b[at], c1);
                    c2 = fma(p.a[p.rowAt[third] + p.depthAt[term]], p.b[at], c2);
                    c3 = fma(p.a[p.rowAt[fourth] + p.depthAt[term]], p.b[at], c3);
                }
                p.c[p.cAt + row * p.columns + column] = c0;
                p.c[p.cAt + second * p.columns + column] = c1;
                p.c[p.cAt + third * p.columns + column] = c2;
                p.c[p.cAt + fourth * p.columns + column] = c3;
            }
        }
    }

    /** The JIT vectorizes only loops whose arrays share one index, so rows are copied into arrays of their own. */
    private static void multiplyBlock(Product p, int firstRow, int rows, int column, int width, Scratch scratch) {
        float[][] lines = scratch.rows(DEPTH + ROW_BLOCK, COLUMNS);
        for (int row = 0; row < rows; row++) {
            int startAt = p.startAt + (firstRow + row) * p.startStride + column;
            System.arraycopy(p.start, startAt, lines[DEPTH + row], 0, width);
        }
        for (int first = 0; first < p.depthAt.length; first += DEPTH) {
            int depth = Math.min(DEPTH, p.depthAt.length - first);
            for (int term = 0; term < depth; term++) {
                System.arraycopy(p.b, p.bAt + (first + term) * p.columns + column, lines[term], 0, width);
            }
            for (int row = 0; row < rows; row++) {
                int count = gatherTerms(p, firstRow + row, first, first + depth, 0, 1, scratch);
                addTerms(scratch.terms, scratch.termAt, count, lines, lines[DEPTH + row], width);
            }
        }
        for (int row = 0; row < rows; row++) {
            System.arraycopy(lines[DEPTH + row], 0, p.c, p.cAt + (firstRow + row) * p.columns + column, width);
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
                sums[j] = fma(factor, line[j], sums[j]);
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
            sums[j] = fma(a3, b3[j], fma(a2, b2[j], fma(a1, b1[j], fma(a0, b0[j], sums[j]))));
        }
    }

    @Override
    public void transformRow(int row, float[] x, int[] pixelAt, int firstPiece, int pieces, float[] y, int plane) {
        float sign = row == 1 ? 1 : -1;
        for (int piece = 0; piece < pieces; piece++) {
            int one = 16 * (firstPiece + piece) + 4 * FIRST_ROW[row];
            int other = 16 * (firstPiece + piece) + 4 * SECOND_ROW[row];
            for (int i = 0, to = piece * SLACK; i < SLACK; i++) {
                float u0 = fma(x[pixelAt[other] + i], sign, x[pixelAt[one] + i]);
                float u1 = fma(x[pixelAt[other + 1] + i], sign, x[pixelAt[one + 1] + i]);
                float u2 = fma(x[pixelAt[other + 2] + i], sign, x[pixelAt[one + 2] + i]);
                float u3 = fma(x[pixelAt[other + 3] + i], sign, x[pixelAt[one + 3] + i]);
                y[to + i] = u0 - u2;
                y[to + i + plane] = u1 + u2;
                y[to + i + 2 * plane] = u2 - u1;
                y[to + i + 3 * plane] = u1 - u3;
            }
        }
    }

    @Override
    public void restoreRow(
            int row, float[] x, int plane, float floor, float[] y, int[] pixelAt, int firstPiece, int pieces) {
        float sign = row == 0 ? 1 : -1;
        for (int i = 0; i < pieces * SLACK; i++) {
            int at = 4 * row * plane + i;
            float u0 = fma(x[at + 4 * plane] + x[at + 8 * plane], sign, x[at]);
            float u1 = fma(x[at + 5 * plane] + x[at + 9 * plane], sign, x[at + plane]);
            float u2 = fma(x[at + 6 * plane] + x[at + 10 * plane], sign, x[at + 2 * plane]);
            float u3 = fma(x[at + 7 * plane] + x[at + 11 * plane], sign, x[at + 3 * plane]);
            int pixel = 4 * (firstPiece + i / SLACK) + 2 * row;
            for (int column = 0; column < 2 && pixelAt[pixel + column] >= 0; column++) {
                float value = column == 0 ? u0 + u1 + u2 : u1 - u2 - u3;
                y[pixelAt[pixel + column] + i % SLACK] = floor == 0 ? Math.max(value, 0) : value;
            }
        }
    }

    @Override
    public void activate(Activation activation, float[] x, int xAt, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            float value = x[xAt + i];
            y[yAt + i] = switch (activation) {
                case IDENTITY -> value;
                case RELU -> Math.max(value, 0);
                case SIGMOID -> fma(tanh(0.5f * value), 0.5f, 0.5f);
                case TANH -> fma(tanh(value), 1, 0);
            };
        }
    }

    private static float tanh(float value) {
        float x = Math.abs(value) > TANH_LIMIT ? Math.copySign(TANH_LIMIT, value) : value;
        float z = x * x;
        float top = fma(fma(fma(fma(z, TOP_4, TOP_3), z, TOP_2), z, TOP_1), z, 1);
        float bottom = fma(fma(fma(fma(z, BOTTOM_4, BOTTOM_3), z, BOTTOM_2), z, BOTTOM_1), z, 1);
        return x * top / bottom;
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
    public void claim(float[] x, int xAt, float[] y, int yAt, float[] left, float[] dx, int dxAt, int from, int to) {
        for (int i = from; i < to; i++) {
            int difference = Float.floatToRawIntBits(x[xAt + i] - y[yAt + i]) & Integer.MAX_VALUE;
            // Which are equal is unpredictable, so they are picked with a mask and not a branch.
            float moved = Float.intBitsToFloat(Float.floatToRawIntBits(left[i]) & ((difference - 1) >> 31));
            dx[dxAt + i] += moved;
            left[i] -= moved;
        }
    }

    @Override
    public void affine(float[] x, int xAt, float scale, float shift, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            y[yAt + i] = fma(x[xAt + i], scale, shift);
        }
    }

    @Override
    public void mix(float xScale, float[] x, int xAt, float yScale, float[] y, int yAt, int count) {
        for (int i = 0; i < count; i++) {
            y[yAt + i] = fma(x[xAt + i], xScale, y[yAt + i] * yScale);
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
            means[i] = fma(means[i], meanDecay, gradients[i] * meanGain) + TINY - TINY;
        }
        for (int i = from; i < to; i++) {
            squares[i] = fma(squares[i], squareDecay, fma(gradients[i] * squareGain, gradients[i], TINY));
        }
        for (int i = from; i < to; i++) {
            weights[i] -= (means[i] + SMALL - SMALL) * rate / ((float) Math.sqrt(squares[i]) + epsilon);
        }
    }
}
