package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.nn.Kernels.AdamFactors;

/**
 * The inner loops of the CPU kernels: all that is written twice, once with the Vector API and once plainly. Apart from
 * {@link #sum} and {@link #dot}, whose order follows the vector's width, a value gets the same operations in the same
 * order wherever a range is cut. That is why results do not depend on the number of threads.
 */
interface Lanes {
    /** The floats in the widest vector that is used. */
    int SLACK = 16;

    /** The columns that a product needs to run at about its full speed. */
    int fullWidth();

    /** Computes one block of a product, adding its terms in order of depth. */
    void multiply(Product product, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch);

    /**
     * One row of Winograd's transform of 4x4 pixels, into four planes of {@code y}. A piece is {@link #SLACK} channels
     * of a tile, and has sixteen entries in {@code pixelAt}.
     */
    void transformRow(int row, float[] x, int[] pixelAt, int firstPiece, int pieces, float[] y, int plane);

    /**
     * One row of the 2x2 pixels that sixteen planes of {@code x} stand for. A piece has four entries in {@code pixelAt},
     * of which the negative are left out. Values up to {@code floor} become zero, and so none does if that is NaN.
     */
    void restoreRow(int row, float[] x, int plane, float floor, float[] y, int[] pixelAt, int firstPiece, int pieces);

    void activate(Activation activation, float[] x, int xAt, float[] y, int yAt, int count);

    /** {@code dx = dy} times the activation's slope where its output was {@code y}. */
    void slope(Activation activation, float[] y, int yAt, float[] dy, int dyAt, float[] dx, int dxAt, int count);

    void combine(Operator operator, float[] a, int aAt, float[] b, int bAt, float[] c, int cAt, int count);

    /** {@code y = max(x, y)}. */
    void keepLarger(float[] x, int xAt, float[] y, int yAt, int count);

    /** Where {@code x} equals {@code y}, moves what is left of a gradient to {@code dx}. */
    void claim(float[] x, int xAt, float[] y, int yAt, float[] left, float[] dx, int dxAt, int from, int to);

    /** {@code y = scale * x + shift}. */
    void affine(float[] x, int xAt, float scale, float shift, float[] y, int yAt, int count);

    /** {@code y = xScale * x + yScale * y}. */
    void mix(float xScale, float[] x, int xAt, float yScale, float[] y, int yAt, int count);

    float sum(float[] x, int xAt, int count, Scratch scratch);

    float dot(float[] a, int aAt, float[] b, int bAt, int count, Scratch scratch);

    /** Over the same range of four arrays. */
    void adam(
            AdamFactors factors, float[] gradients, float[] means, float[] squares, float[] weights, int from, int to);
}
