package dev.gannet.nn;

/** One thread's working memory. The larger arrays are made on first use, as a small network needs none of them. */
final class Scratch {
    /** The most terms of a product that are taken in one pass. */
    static final int DEPTH = 128;
    /** The most columns of a product that are taken in one pass. */
    static final int COLUMNS = 512;

    final float[] tile = new float[8 * Lanes.SLACK];
    final float[] terms = new float[DEPTH];
    final int[] termAt = new int[DEPTH];
    private float[] packed = {};
    private float[][] rows = {};

    float[] packed() {
        if (packed.length == 0) {
            packed = new float[DEPTH * COLUMNS];
        }
        return packed;
    }

    float[][] rows(int count) {
        if (rows.length < count) {
            rows = new float[count][COLUMNS];
        }
        return rows;
    }
}
