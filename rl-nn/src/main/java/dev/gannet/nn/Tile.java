package dev.gannet.nn;

/** The part of a {@link Product} that one thread is computing: {@code c = start + a · b} over a range of terms. */
final class Tile {
    float[] a = {};
    int[] rowAt = {};
    int[] depthAt = {};
    int row;
    /** Where the lower four rows begin: at 4, or at 0 if they only repeat the upper four. */
    int lower;

    /** The terms, as places in a row if they lie side by side, and otherwise in {@link #depthAt}. */
    int first;

    int end;

    float[] b = {};
    int bAt;
    int bStride;
    float[] start = {};
    int startAt;
    int startStride;
    float[] c = {};
    int cAt;
    int cStride;
}
