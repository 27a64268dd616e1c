package dev.gannet.nn;

import static dev.gannet.nn.VectorLanes.WIDTH;
import static dev.gannet.nn.VectorLanes.all;
import static dev.gannet.nn.VectorLanes.load;

import jdk.incubator.vector.FloatVector;

/**
 * The matrix product, in tiles that stay in registers. Tiles are spelt out because a vector in an array or a field is
 * a heap object.
 */
final class VectorProducts {
    /** The vectors across the widest tile. Its sixteen sums need the 32 registers of AVX-512 or Arm. */
    private static final int PANEL =
            WIDTH == 16 || System.getProperty("os.arch").equals("aarch64") ? 4 : 2;

    private static final int ROW_BLOCK = 128;
    /** The rows that share one packing of {@code b}. */
    private static final int PACKED_ROWS = 512;
    /** Rows of {@code b} that a single row of {@code a} streams through at once, if they are long. */
    private static final int STREAMS = 8;

    private VectorProducts() {}

    static void multiply(Product p, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch) {
        // Long rows of b compete for a few cache sets, so those that will be read many times are copied side by side.
        boolean pack = p.columns > 64 && endRow - firstRow >= 16;
        int rowsAtOnce = pack ? PACKED_ROWS : ROW_BLOCK;
        int depth = p.depthAt.length;
        int passDepth = depth <= Scratch.DEPTH ? depth : ceilingOf(depth, ceilingOf(depth, Scratch.DEPTH));
        for (int row = firstRow; row < endRow; row += rowsAtOnce) {
            int rowEnd = Math.min(endRow, row + rowsAtOnce);
            int tiledEnd = rowEnd - (rowEnd - row) % 4;
            for (int first = 0; first < depth; first += passDepth) {
                int end = Math.min(depth, first + passDepth);
                for (int column = firstColumn; column < endColumn && tiledEnd > row; column += Scratch.COLUMNS) {
                    block(
                            p,
                            row,
                            tiledEnd,
                            column,
                            Math.min(endColumn, column + Scratch.COLUMNS),
                            first,
                            end,
                            pack,
                            scratch);
                }
                for (int single = tiledEnd; single < rowEnd; single++) {
                    singleRow(p, single, firstColumn, endColumn, first, end, scratch);
                }
            }
        }
    }

    private static int ceilingOf(int dividend, int divisor) {
        return (dividend + divisor - 1) / divisor;
    }

    private static void block(
            Product p,
            int firstRow,
            int endRow,
            int firstColumn,
            int endColumn,
            int first,
            int end,
            boolean pack,
            Scratch scratch) {
        if (pack) {
            pack(p, firstColumn, endColumn, first, end, scratch.packed());
        }
        for (int row = firstRow; row < endRow; row += ROW_BLOCK) {
            int rowEnd = Math.min(endRow, row + ROW_BLOCK);
            for (int column = firstColumn; column < endColumn; ) {
                int left = endColumn - column;
                int width =
                        left >= PANEL * WIDTH ? PANEL * WIDTH : left >= 2 * WIDTH ? 2 * WIDTH : Math.min(left, WIDTH);
                if (pack) {
                    int at = packedAt(column - firstColumn, end - first);
                    panel(p, row, rowEnd, column, width, first, end, scratch.packed(), at, PANEL * WIDTH, scratch.tile);
                } else {
                    int at = p.bAt + first * p.columns + column;
                    panel(p, row, rowEnd, column, width, first, end, p.b, at, p.columns, scratch.tile);
                }
                column += width;
            }
        }
    }

    private static int packedAt(int column, int depth) {
        int within = column & (PANEL * WIDTH - 1);
        return (column - within) * depth + within;
    }

    private static void pack(Product p, int firstColumn, int endColumn, int first, int end, float[] packed) {
        for (int term = first; term < end; term++) {
            int from = p.bAt + term * p.columns + firstColumn;
            int to = (term - first) * PANEL * WIDTH;
            for (int column = 0; column < endColumn - firstColumn; column += WIDTH) {
                load(p.b, from + column).intoArray(packed, to + packedAt(column, end - first));
            }
        }
    }

    private static void panel(
            Product p,
            int firstRow,
            int endRow,
            int column,
            int width,
            int first,
            int end,
            float[] b,
            int bAt,
            int bStride,
            float[] tile) {
        float[] start = first == 0 ? p.start : p.c;
        int startStride = first == 0 ? p.startStride : p.columns;
        int startAt = (first == 0 ? p.startAt : p.cAt) + column;
        for (int row = firstRow, rows; row < endRow; row += rows) {
            int from = startAt + row * startStride;
            int to = p.cAt + row * p.columns + column;
            rows = width <= WIDTH && row + 8 <= endRow ? 8 : 4;
            if (width == 4 * WIDTH) {
                fourByFour(p, row, first, end, b, bAt, bStride, start, from, startStride, p.c, to, p.columns);
            } else if (width == 2 * WIDTH) {
                fourByTwo(p, row, first, end, b, bAt, bStride, start, from, startStride, p.c, to, p.columns);
            } else if (width == WIDTH) {
                eightByOne(p, row, rows - 4, first, end, b, bAt, bStride, start, from, startStride, p.c, to, p.columns);
            } else {
                // Masked stores are slow on JDK 17, so a ragged edge is computed whole and only its true part is kept.
                eightByOne(p, row, rows - 4, first, end, b, bAt, bStride, start, from, startStride, tile, 0, WIDTH);
                for (int lane = 0; lane < width; lane++) {
                    for (int line = 0; line < rows; line++) {
                        p.c[to + line * p.columns + lane] = tile[line * WIDTH + lane];
                    }
                }
            }
        }
    }

    /** Four rows by four vectors. */
    private static void fourByFour(
            Product p,
            int row,
            int first,
            int end,
            float[] b,
            int bAt,
            int bStride,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        FloatVector c00 = load(start, startAt);
        FloatVector c01 = load(start, startAt + WIDTH);
        FloatVector c02 = load(start, startAt + 2 * WIDTH);
        FloatVector c03 = load(start, startAt + 3 * WIDTH);
        FloatVector c10 = load(start, startAt + startStride);
        FloatVector c11 = load(start, startAt + startStride + WIDTH);
        FloatVector c12 = load(start, startAt + startStride + 2 * WIDTH);
        FloatVector c13 = load(start, startAt + startStride + 3 * WIDTH);
        FloatVector c20 = load(start, startAt + 2 * startStride);
        FloatVector c21 = load(start, startAt + 2 * startStride + WIDTH);
        FloatVector c22 = load(start, startAt + 2 * startStride + 2 * WIDTH);
        FloatVector c23 = load(start, startAt + 2 * startStride + 3 * WIDTH);
        FloatVector c30 = load(start, startAt + 3 * startStride);
        FloatVector c31 = load(start, startAt + 3 * startStride + WIDTH);
        FloatVector c32 = load(start, startAt + 3 * startStride + 2 * WIDTH);
        FloatVector c33 = load(start, startAt + 3 * startStride + 3 * WIDTH);
        float[] a = p.a;
        int[] depthAt = p.depthAt;
        int a0 = p.rowAt[row];
        int a1 = p.rowAt[row + 1];
        int a2 = p.rowAt[row + 2];
        int a3 = p.rowAt[row + 3];
        for (int term = first, at = bAt; term < end; term++, at += bStride) {
            int aAt = depthAt[term];
            FloatVector b0 = load(b, at);
            FloatVector b1 = load(b, at + WIDTH);
            FloatVector b2 = load(b, at + 2 * WIDTH);
            FloatVector b3 = load(b, at + 3 * WIDTH);
            FloatVector factor = all(a[a0 + aAt]);
            c00 = factor.fma(b0, c00);
            c01 = factor.fma(b1, c01);
            c02 = factor.fma(b2, c02);
            c03 = factor.fma(b3, c03);
            factor = all(a[a1 + aAt]);
            c10 = factor.fma(b0, c10);
            c11 = factor.fma(b1, c11);
            c12 = factor.fma(b2, c12);
            c13 = factor.fma(b3, c13);
            factor = all(a[a2 + aAt]);
            c20 = factor.fma(b0, c20);
            c21 = factor.fma(b1, c21);
            c22 = factor.fma(b2, c22);
            c23 = factor.fma(b3, c23);
            factor = all(a[a3 + aAt]);
            c30 = factor.fma(b0, c30);
            c31 = factor.fma(b1, c31);
            c32 = factor.fma(b2, c32);
            c33 = factor.fma(b3, c33);
        }
        c00.intoArray(c, cAt);
        c01.intoArray(c, cAt + WIDTH);
        c02.intoArray(c, cAt + 2 * WIDTH);
        c03.intoArray(c, cAt + 3 * WIDTH);
        c10.intoArray(c, cAt + cStride);
        c11.intoArray(c, cAt + cStride + WIDTH);
        c12.intoArray(c, cAt + cStride + 2 * WIDTH);
        c13.intoArray(c, cAt + cStride + 3 * WIDTH);
        c20.intoArray(c, cAt + 2 * cStride);
        c21.intoArray(c, cAt + 2 * cStride + WIDTH);
        c22.intoArray(c, cAt + 2 * cStride + 2 * WIDTH);
        c23.intoArray(c, cAt + 2 * cStride + 3 * WIDTH);
        c30.intoArray(c, cAt + 3 * cStride);
        c31.intoArray(c, cAt + 3 * cStride + WIDTH);
        c32.intoArray(c, cAt + 3 * cStride + 2 * WIDTH);
        c33.intoArray(c, cAt + 3 * cStride + 3 * WIDTH);
    }

    /** Four rows by two vectors. */
    private static void fourByTwo(
            Product p,
            int row,
            int first,
            int end,
            float[] b,
            int bAt,
            int bStride,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        FloatVector c00 = load(start, startAt);
        FloatVector c01 = load(start, startAt + WIDTH);
        FloatVector c10 = load(start, startAt + startStride);
        FloatVector c11 = load(start, startAt + startStride + WIDTH);
        FloatVector c20 = load(start, startAt + 2 * startStride);
        FloatVector c21 = load(start, startAt + 2 * startStride + WIDTH);
        FloatVector c30 = load(start, startAt + 3 * startStride);
        FloatVector c31 = load(start, startAt + 3 * startStride + WIDTH);
        float[] a = p.a;
        int[] depthAt = p.depthAt;
        int a0 = p.rowAt[row];
        int a1 = p.rowAt[row + 1];
        int a2 = p.rowAt[row + 2];
        int a3 = p.rowAt[row + 3];
        for (int term = first, at = bAt; term < end; term++, at += bStride) {
            int aAt = depthAt[term];
            FloatVector b0 = load(b, at);
            FloatVector b1 = load(b, at + WIDTH);
            FloatVector factor = all(a[a0 + aAt]);
            c00 = factor.fma(b0, c00);
            c01 = factor.fma(b1, c01);
            factor = all(a[a1 + aAt]);
            c10 = factor.fma(b0, c10);
            c11 = factor.fma(b1, c11);
            factor = all(a[a2 + aAt]);
            c20 = factor.fma(b0, c20);
            c21 = factor.fma(b1, c21);
            factor = all(a[a3 + aAt]);
            c30 = factor.fma(b0, c30);
            c31 = factor.fma(b1, c31);
        }
        c00.intoArray(c, cAt);
        c01.intoArray(c, cAt + WIDTH);
        c10.intoArray(c, cAt + cStride);
        c11.intoArray(c, cAt + cStride + WIDTH);
        c20.intoArray(c, cAt + 2 * cStride);
        c21.intoArray(c, cAt + 2 * cStride + WIDTH);
        c30.intoArray(c, cAt + 3 * cStride);
        c31.intoArray(c, cAt + 3 * cStride + WIDTH);
    }

    /** Eight rows by one vector. The lower four begin at {@code lower}; at 0 they repeat the upper four. */
    private static void eightByOne(
            Product p,
            int row,
            int lower,
            int first,
            int end,
            float[] b,
            int bAt,
            int bStride,
            float[] start,
            int startAt,
            int startStride,
            float[] c,
            int cAt,
            int cStride) {
        FloatVector c0 = load(start, startAt);
        FloatVector c1 = load(start, startAt + startStride);
        FloatVector c2 = load(start, startAt + 2 * startStride);
        FloatVector c3 = load(start, startAt + 3 * startStride);
        FloatVector c4 = load(start, startAt + lower * startStride);
        FloatVector c5 = load(start, startAt + (lower + 1) * startStride);
        FloatVector c6 = load(start, startAt + (lower + 2) * startStride);
        FloatVector c7 = load(start, startAt + (lower + 3) * startStride);
        float[] a = p.a;
        int[] depthAt = p.depthAt;
        int a0 = p.rowAt[row];
        int a1 = p.rowAt[row + 1];
        int a2 = p.rowAt[row + 2];
        int a3 = p.rowAt[row + 3];
        int a4 = p.rowAt[row + lower];
        int a5 = p.rowAt[row + lower + 1];
        int a6 = p.rowAt[row + lower + 2];
        int a7 = p.rowAt[row + lower + 3];
        for (int term = first, at = bAt; term < end; term++, at += bStride) {
            int aAt = depthAt[term];
            FloatVector b0 = load(b, at);
            c0 = all(a[a0 + aAt]).fma(b0, c0);
            c1 = all(a[a1 + aAt]).fma(b0, c1);
            c2 = all(a[a2 + aAt]).fma(b0, c2);
            c3 = all(a[a3 + aAt]).fma(b0, c3);
            c4 = all(a[a4 + aAt]).fma(b0, c4);
            c5 = all(a[a5 + aAt]).fma(b0, c5);
            c6 = all(a[a6 + aAt]).fma(b0, c6);
            c7 = all(a[a7 + aAt]).fma(b0, c7);
        }
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + cStride);
        c2.intoArray(c, cAt + 2 * cStride);
        c3.intoArray(c, cAt + 3 * cStride);
        c4.intoArray(c, cAt + lower * cStride);
        c5.intoArray(c, cAt + (lower + 1) * cStride);
        c6.intoArray(c, cAt + (lower + 2) * cStride);
        c7.intoArray(c, cAt + (lower + 3) * cStride);
    }

    /** One row is limited by reading {@code b}, so the rows of {@code b} that meet a zero are never read. */
    private static void singleRow(
            Product p, int row, int firstColumn, int endColumn, int first, int end, Scratch scratch) {
        int cAt = p.cAt + row * p.columns;
        if (first == 0) {
            int startAt = p.startAt + row * p.startStride;
            System.arraycopy(p.start, startAt + firstColumn, p.c, cAt + firstColumn, endColumn - firstColumn);
        }
        int count = PlainLanes.gatherTerms(p, row, first, end, p.bAt + first * p.columns, p.columns, scratch);
        int streams = p.columns > 256 ? STREAMS : Scratch.DEPTH;
        for (int term = 0; term < count; term += streams) {
            int termEnd = Math.min(count, term + streams);
            int column = firstColumn;
            for (; column + 4 * WIDTH <= endColumn; column += 4 * WIDTH) {
                oneByFour(scratch.terms, scratch.termAt, term, termEnd, p.b, column, p.c, cAt + column);
            }
            for (; column < endColumn; column += WIDTH) {
                oneByOne(scratch, term, termEnd, p.b, column, p.c, cAt + column);
                System.arraycopy(scratch.tile, 0, p.c, cAt + column, Math.min(WIDTH, endColumn - column));
            }
        }
    }

    private static void oneByFour(
            float[] factors, int[] bAt, int first, int end, float[] b, int column, float[] c, int cAt) {
        FloatVector c0 = load(c, cAt);
        FloatVector c1 = load(c, cAt + WIDTH);
        FloatVector c2 = load(c, cAt + 2 * WIDTH);
        FloatVector c3 = load(c, cAt + 3 * WIDTH);
        for (int term = first; term < end; term++) {
            FloatVector factor = all(factors[term]);
            int at = bAt[term] + column;
            c0 = factor.fma(load(b, at), c0);
            c1 = factor.fma(load(b, at + WIDTH), c1);
            c2 = factor.fma(load(b, at + 2 * WIDTH), c2);
            c3 = factor.fma(load(b, at + 3 * WIDTH), c3);
        }
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + WIDTH);
        c2.intoArray(c, cAt + 2 * WIDTH);
        c3.intoArray(c, cAt + 3 * WIDTH);
    }

    private static void oneByOne(Scratch scratch, int first, int end, float[] b, int column, float[] c, int cAt) {
        FloatVector sum = load(c, cAt);
        for (int term = first; term < end; term++) {
            sum = all(scratch.terms[term]).fma(load(b, scratch.termAt[term] + column), sum);
        }
        sum.intoArray(scratch.tile, 0);
    }
}
