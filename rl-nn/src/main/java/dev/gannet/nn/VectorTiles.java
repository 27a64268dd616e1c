package dev.gannet.nn;

import static dev.gannet.nn.VectorLanes.WIDTH;
import static dev.gannet.nn.VectorLanes.all;
import static dev.gannet.nn.VectorLanes.fma;
import static dev.gannet.nn.VectorLanes.load;

import jdk.incubator.vector.FloatVector;

/**
 * The tiles of a matrix product, whose sums stay in registers. They are spelt out because a vector in an array or a
 * field is a heap object. There is one for each way that {@code a} may lie, because a tile that looks every factor up
 * in a table spends a third of its time on bounds checks. The wide ones need fused multiply-add: with two operations
 * for each term they would use up the JIT's budget for inlining, and it would put their vectors on the heap.
 */
final class VectorTiles {
    /** Whether a tile of two vectors has eight rows and not four, which needs the 32 registers of AVX-512 or Arm. */
    static final boolean TALL = WIDTH == 16 || System.getProperty("os.arch").equals("aarch64");

    private VectorTiles() {}

    /** Two vectors wide, where the terms of a row lie side by side. */
    static void wideAlong(Tile tile) {
        int lower = tile.lower;
        float[] start = tile.start;
        int startAt = tile.startAt;
        int startStride = tile.startStride;
        FloatVector c00 = load(start, startAt);
        FloatVector c01 = load(start, startAt + WIDTH);
        FloatVector c10 = load(start, startAt + startStride);
        FloatVector c11 = load(start, startAt + startStride + WIDTH);
        FloatVector c20 = load(start, startAt + 2 * startStride);
        FloatVector c21 = load(start, startAt + 2 * startStride + WIDTH);
        FloatVector c30 = load(start, startAt + 3 * startStride);
        FloatVector c31 = load(start, startAt + 3 * startStride + WIDTH);
        FloatVector c40 = load(start, startAt + lower * startStride);
        FloatVector c41 = load(start, startAt + lower * startStride + WIDTH);
        FloatVector c50 = load(start, startAt + (lower + 1) * startStride);
        FloatVector c51 = load(start, startAt + (lower + 1) * startStride + WIDTH);
        FloatVector c60 = load(start, startAt + (lower + 2) * startStride);
        FloatVector c61 = load(start, startAt + (lower + 2) * startStride + WIDTH);
        FloatVector c70 = load(start, startAt + (lower + 3) * startStride);
        FloatVector c71 = load(start, startAt + (lower + 3) * startStride + WIDTH);
        float[] a = tile.a;
        int a0 = tile.rowAt[tile.row];
        int a1 = tile.rowAt[tile.row + 1];
        int a2 = tile.rowAt[tile.row + 2];
        int a3 = tile.rowAt[tile.row + 3];
        int a4 = tile.rowAt[tile.row + lower];
        int a5 = tile.rowAt[tile.row + lower + 1];
        int a6 = tile.rowAt[tile.row + lower + 2];
        int a7 = tile.rowAt[tile.row + lower + 3];
        float[] b = tile.b;
        int bAt = tile.bAt;
        int bStride = tile.bStride;
        for (int at = tile.first, end = tile.end; at < end; at++, bAt += bStride) {
            FloatVector b0 = load(b, bAt);
            FloatVector b1 = load(b, bAt + WIDTH);
            FloatVector factor = all(a[a0 + at]);
            c00 = factor.fma(b0, c00);
            c01 = factor.fma(b1, c01);
            factor = all(a[a1 + at]);
            c10 = factor.fma(b0, c10);
            c11 = factor.fma(b1, c11);
            factor = all(a[a2 + at]);
            c20 = factor.fma(b0, c20);
            c21 = factor.fma(b1, c21);
            factor = all(a[a3 + at]);
            c30 = factor.fma(b0, c30);
            c31 = factor.fma(b1, c31);
            if (TALL) {
                factor = all(a[a4 + at]);
                c40 = factor.fma(b0, c40);
                c41 = factor.fma(b1, c41);
                factor = all(a[a5 + at]);
                c50 = factor.fma(b0, c50);
                c51 = factor.fma(b1, c51);
                factor = all(a[a6 + at]);
                c60 = factor.fma(b0, c60);
                c61 = factor.fma(b1, c61);
                factor = all(a[a7 + at]);
                c70 = factor.fma(b0, c70);
                c71 = factor.fma(b1, c71);
            }
        }
        float[] c = tile.c;
        int cAt = tile.cAt;
        int cStride = tile.cStride;
        c00.intoArray(c, cAt);
        c01.intoArray(c, cAt + WIDTH);
        c10.intoArray(c, cAt + cStride);
        c11.intoArray(c, cAt + cStride + WIDTH);
        c20.intoArray(c, cAt + 2 * cStride);
        c21.intoArray(c, cAt + 2 * cStride + WIDTH);
        c30.intoArray(c, cAt + 3 * cStride);
        c31.intoArray(c, cAt + 3 * cStride + WIDTH);
        if (TALL) {
            c40.intoArray(c, cAt + lower * cStride);
            c41.intoArray(c, cAt + lower * cStride + WIDTH);
            c50.intoArray(c, cAt + (lower + 1) * cStride);
            c51.intoArray(c, cAt + (lower + 1) * cStride + WIDTH);
            c60.intoArray(c, cAt + (lower + 2) * cStride);
            c61.intoArray(c, cAt + (lower + 2) * cStride + WIDTH);
            c70.intoArray(c, cAt + (lower + 3) * cStride);
            c71.intoArray(c, cAt + (lower + 3) * cStride + WIDTH);
        }
    }

    /** Two vectors wide, where each four rows lie side by side. */
    static void wideAcross(Tile tile) {
        int lower = tile.lower;
        float[] start = tile.start;
        int startAt = tile.startAt;
        int startStride = tile.startStride;
        FloatVector c00 = load(start, startAt);
        FloatVector c01 = load(start, startAt + WIDTH);
        FloatVector c10 = load(start, startAt + startStride);
        FloatVector c11 = load(start, startAt + startStride + WIDTH);
        FloatVector c20 = load(start, startAt + 2 * startStride);
        FloatVector c21 = load(start, startAt + 2 * startStride + WIDTH);
        FloatVector c30 = load(start, startAt + 3 * startStride);
        FloatVector c31 = load(start, startAt + 3 * startStride + WIDTH);
        FloatVector c40 = load(start, startAt + lower * startStride);
        FloatVector c41 = load(start, startAt + lower * startStride + WIDTH);
        FloatVector c50 = load(start, startAt + (lower + 1) * startStride);
        FloatVector c51 = load(start, startAt + (lower + 1) * startStride + WIDTH);
        FloatVector c60 = load(start, startAt + (lower + 2) * startStride);
        FloatVector c61 = load(start, startAt + (lower + 2) * startStride + WIDTH);
        FloatVector c70 = load(start, startAt + (lower + 3) * startStride);
        FloatVector c71 = load(start, startAt + (lower + 3) * startStride + WIDTH);
        float[] a = tile.a;
        int upperAt = tile.rowAt[tile.row];
        int lowerAt = tile.rowAt[tile.row + lower];
        float[] b = tile.b;
        int bAt = tile.bAt;
        int bStride = tile.bStride;
        int[] depthAt = tile.depthAt;
        for (int term = tile.first, end = tile.end; term < end; term++, bAt += bStride) {
            int at = upperAt + depthAt[term];
            FloatVector b0 = load(b, bAt);
            FloatVector b1 = load(b, bAt + WIDTH);
            FloatVector factor = all(a[at]);
            c00 = factor.fma(b0, c00);
            c01 = factor.fma(b1, c01);
            factor = all(a[at + 1]);
            c10 = factor.fma(b0, c10);
            c11 = factor.fma(b1, c11);
            factor = all(a[at + 2]);
            c20 = factor.fma(b0, c20);
            c21 = factor.fma(b1, c21);
            factor = all(a[at + 3]);
            c30 = factor.fma(b0, c30);
            c31 = factor.fma(b1, c31);
            if (TALL) {
                at = lowerAt + depthAt[term];
                factor = all(a[at]);
                c40 = factor.fma(b0, c40);
                c41 = factor.fma(b1, c41);
                factor = all(a[at + 1]);
                c50 = factor.fma(b0, c50);
                c51 = factor.fma(b1, c51);
                factor = all(a[at + 2]);
                c60 = factor.fma(b0, c60);
                c61 = factor.fma(b1, c61);
                factor = all(a[at + 3]);
                c70 = factor.fma(b0, c70);
                c71 = factor.fma(b1, c71);
            }
        }
        float[] c = tile.c;
        int cAt = tile.cAt;
        int cStride = tile.cStride;
        c00.intoArray(c, cAt);
        c01.intoArray(c, cAt + WIDTH);
        c10.intoArray(c, cAt + cStride);
        c11.intoArray(c, cAt + cStride + WIDTH);
        c20.intoArray(c, cAt + 2 * cStride);
        c21.intoArray(c, cAt + 2 * cStride + WIDTH);
        c30.intoArray(c, cAt + 3 * cStride);
        c31.intoArray(c, cAt + 3 * cStride + WIDTH);
        if (TALL) {
            c40.intoArray(c, cAt + lower * cStride);
            c41.intoArray(c, cAt + lower * cStride + WIDTH);
            c50.intoArray(c, cAt + (lower + 1) * cStride);
            c51.intoArray(c, cAt + (lower + 1) * cStride + WIDTH);
            c60.intoArray(c, cAt + (lower + 2) * cStride);
            c61.intoArray(c, cAt + (lower + 2) * cStride + WIDTH);
            c70.intoArray(c, cAt + (lower + 3) * cStride);
            c71.intoArray(c, cAt + (lower + 3) * cStride + WIDTH);
        }
    }

    /** Eight rows of one vector, where the terms of a row lie side by side. */
    static void narrowAlong(Tile tile) {
        int lower = tile.lower;
        float[] start = tile.start;
        int startAt = tile.startAt;
        int startStride = tile.startStride;
        FloatVector c0 = load(start, startAt);
        FloatVector c1 = load(start, startAt + startStride);
        FloatVector c2 = load(start, startAt + 2 * startStride);
        FloatVector c3 = load(start, startAt + 3 * startStride);
        FloatVector c4 = load(start, startAt + lower * startStride);
        FloatVector c5 = load(start, startAt + (lower + 1) * startStride);
        FloatVector c6 = load(start, startAt + (lower + 2) * startStride);
        FloatVector c7 = load(start, startAt + (lower + 3) * startStride);
        float[] a = tile.a;
        int a0 = tile.rowAt[tile.row];
        int a1 = tile.rowAt[tile.row + 1];
        int a2 = tile.rowAt[tile.row + 2];
        int a3 = tile.rowAt[tile.row + 3];
        int a4 = tile.rowAt[tile.row + lower];
        int a5 = tile.rowAt[tile.row + lower + 1];
        int a6 = tile.rowAt[tile.row + lower + 2];
        int a7 = tile.rowAt[tile.row + lower + 3];
        float[] b = tile.b;
        int bAt = tile.bAt;
        int bStride = tile.bStride;
        for (int at = tile.first, end = tile.end; at < end; at++, bAt += bStride) {
            FloatVector b0 = load(b, bAt);
            c0 = fma(all(a[a0 + at]), b0, c0);
            c1 = fma(all(a[a1 + at]), b0, c1);
            c2 = fma(all(a[a2 + at]), b0, c2);
            c3 = fma(all(a[a3 + at]), b0, c3);
            c4 = fma(all(a[a4 + at]), b0, c4);
            c5 = fma(all(a[a5 + at]), b0, c5);
            c6 = fma(all(a[a6 + at]), b0, c6);
            c7 = fma(all(a[a7 + at]), b0, c7);
        }
        float[] c = tile.c;
        int cAt = tile.cAt;
        int cStride = tile.cStride;
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + cStride);
        c2.intoArray(c, cAt + 2 * cStride);
        c3.intoArray(c, cAt + 3 * cStride);
        c4.intoArray(c, cAt + lower * cStride);
        c5.intoArray(c, cAt + (lower + 1) * cStride);
        c6.intoArray(c, cAt + (lower + 2) * cStride);
        c7.intoArray(c, cAt + (lower + 3) * cStride);
    }

    /** Eight rows of one vector, wherever their terms lie. */
    static void narrow(Tile tile) {
        int lower = tile.lower;
        float[] start = tile.start;
        int startAt = tile.startAt;
        int startStride = tile.startStride;
        FloatVector c0 = load(start, startAt);
        FloatVector c1 = load(start, startAt + startStride);
        FloatVector c2 = load(start, startAt + 2 * startStride);
        FloatVector c3 = load(start, startAt + 3 * startStride);
        FloatVector c4 = load(start, startAt + lower * startStride);
        FloatVector c5 = load(start, startAt + (lower + 1) * startStride);
        FloatVector c6 = load(start, startAt + (lower + 2) * startStride);
        FloatVector c7 = load(start, startAt + (lower + 3) * startStride);
        float[] a = tile.a;
        int a0 = tile.rowAt[tile.row];
        int a1 = tile.rowAt[tile.row + 1];
        int a2 = tile.rowAt[tile.row + 2];
        int a3 = tile.rowAt[tile.row + 3];
        int a4 = tile.rowAt[tile.row + lower];
        int a5 = tile.rowAt[tile.row + lower + 1];
        int a6 = tile.rowAt[tile.row + lower + 2];
        int a7 = tile.rowAt[tile.row + lower + 3];
        float[] b = tile.b;
        int bAt = tile.bAt;
        int bStride = tile.bStride;
        int[] depthAt = tile.depthAt;
        for (int term = tile.first, end = tile.end; term < end; term++, bAt += bStride) {
            int at = depthAt[term];
            FloatVector b0 = load(b, bAt);
            c0 = fma(all(a[a0 + at]), b0, c0);
            c1 = fma(all(a[a1 + at]), b0, c1);
            c2 = fma(all(a[a2 + at]), b0, c2);
            c3 = fma(all(a[a3 + at]), b0, c3);
            c4 = fma(all(a[a4 + at]), b0, c4);
            c5 = fma(all(a[a5 + at]), b0, c5);
            c6 = fma(all(a[a6 + at]), b0, c6);
            c7 = fma(all(a[a7 + at]), b0, c7);
        }
        float[] c = tile.c;
        int cAt = tile.cAt;
        int cStride = tile.cStride;
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + cStride);
        c2.intoArray(c, cAt + 2 * cStride);
        c3.intoArray(c, cAt + 3 * cStride);
        c4.intoArray(c, cAt + lower * cStride);
        c5.intoArray(c, cAt + (lower + 1) * cStride);
        c6.intoArray(c, cAt + (lower + 2) * cStride);
        c7.intoArray(c, cAt + (lower + 3) * cStride);
    }
}
