package dev.gannet.nn;

/** One thread's working memory. The larger arrays are made on first use, as a small network needs none of them. */
final class Scratch {
    /** The most terms of a product that are taken in one pass. */
    static final int DEPTH = 256;
    /** The distance between the rows of {@link #gathered}. */
    static final int LINE = DEPTH + Lanes.SLACK;

    static final int[] GATHERED_AT = Product.steps(0, LINE, 8);

    final Tile tile = new Tile();
    final float[] sums = new float[8 * Lanes.SLACK];
    final float[] gathered = new float[8 * LINE];
    final float[] terms = new float[DEPTH];
    final int[] termAt = new int[DEPTH];
    private float[] packed = {};
    private float[][] rows = {};

    float[] packed(int size) {
        if (packed.length < size) {
            packed = new float[size];
        }
        return packed;
    }

    float[][] rows(int count, int length) {
        if (rows.length < count) {
            rows = new float[count][length];
        }
        return rows;
    }
}
