package dev.gannet.nn;

import static dev.gannet.nn.VectorLanes.WIDTH;
import static dev.gannet.nn.VectorLanes.all;
import static dev.gannet.nn.VectorLanes.fma;
import static dev.gannet.nn.VectorLanes.load;

import dev.gannet.nn.Product.Layout;
import jdk.incubator.vector.FloatVector;

/** The matrix product, cut into blocks that stay in cache and those into {@link VectorTiles}. */
final class VectorProducts {
    private static final int PANEL = 2 * WIDTH;
    /** The values of {@code b} that are worked on at once: 256 KB, which stays in a core's own cache. */
    private static final int BLOCK = 1 << 16;

    private static final int COLUMNS = 1024;
    /** From this many values on, {@code b} has to come from far away. */
    private static final int LARGE = 1 << 20;
    /** Rows of {@code b} that a single row of {@code a} streams through at once, if they are long. */
    private static final int STREAMS = 16;

    private VectorProducts() {}

    static void multiply(Product p, int firstRow, int endRow, int firstColumn, int endColumn, Scratch scratch) {
        int tiledEnd = endRow - (endRow - firstRow) % 4;
        int depth = p.depthAt.length;
        for (int column = firstColumn; column < endColumn && tiledEnd > firstRow; column += COLUMNS) {
            int columnEnd = Math.min(endColumn, column + COLUMNS);
            int passDepth = Splitter.evenPiece(depth, Math.min(Scratch.DEPTH, BLOCK / (columnEnd - column)));
            for (int first = 0; first < depth; first += passDepth) {
                block(p, firstRow, tiledEnd, column, columnEnd, first, Math.min(depth, first + passDepth), scratch);
            }
        }
        for (int first = 0; first < depth && tiledEnd < endRow; first += Scratch.DEPTH) {
            for (int row = tiledEnd; row < endRow; row++) {
                singleRow(p, row, firstColumn, endColumn, first, Math.min(depth, first + Scratch.DEPTH), scratch);
            }
        }
    }

    private static void block(
            Product p, int firstRow, int endRow, int firstColumn, int endColumn, int first, int end, Scratch scratch) {
        Tile tile = scratch.tile;
        // Copying b into panels pays if they are read many times, or if reading it in order lets it be prefetched.
        boolean pack = p.columns > 64 && endRow - firstRow > (p.columns * p.depthAt.length > LARGE ? 8 : 128);
        int panelSize = (end - first + 1) * PANEL;
        tile.b = pack ? scratch.packed(BLOCK + COLUMNS + (Scratch.DEPTH + 1) * PANEL) : p.b;
        if (pack) {
            pack(p, firstColumn, endColumn, first, end, panelSize, tile.b);
        }
        tile.bStride = pack ? PANEL : p.columns;
        tile.start = first == 0 ? p.start : p.c;
        tile.startStride = first == 0 ? p.startStride : p.columns;
        boolean gather = p.layout == Layout.RUNS;
        boolean narrow = p.layout == Layout.SCATTERED || !Jvm.FUSES_MULTIPLY_ADD;
        tile.a = gather ? scratch.gathered : p.a;
        tile.rowAt = gather ? Scratch.GATHERED_AT : p.rowAt;
        tile.depthAt = p.depthAt;
        tile.first = gather ? 0 : p.layout == Layout.ROWS ? p.depthAt[first] : first;
        tile.end = tile.first + end - first;
        for (int row = firstRow; row < endRow; row += 4 + tile.lower) {
            tile.row = gather ? 0 : row;
            tile.lower = row + 8 <= endRow && (VectorTiles.TALL || p.columns < PANEL || narrow) ? 4 : 0;
            if (gather) {
                gather(p, row, 4 + tile.lower, first, end, scratch.gathered);
            }
            for (int column = firstColumn, width; column < endColumn; column += width) {
                width = endColumn - column >= PANEL && !narrow ? PANEL : Math.min(endColumn - column, WIDTH);
                int within = column - firstColumn;
                tile.bAt = pack ? within / PANEL * panelSize + within % PANEL : p.bAt + first * p.columns + column;
                int cAt = p.cAt + row * p.columns + column;
                tile.startAt = first == 0 ? p.startAt + row * p.startStride + column : cAt;
                compute(p, cAt, width, scratch);
            }
        }
    }

    /** Joins the runs of each row. A copy may overshoot, as the next one overwrites that. */
    private static void gather(Product p, int row, int rows, int first, int end, float[] into) {
        float[] a = p.a;
        for (int term = first, left = p.run - (first == 0 ? 0 : first % p.run);
                term < end;
                term += left, left = p.run) {
            for (int part = 0; part < Math.min(left, end - term); part += WIDTH) {
                int from = p.depthAt[term] + part;
                int to = term - first + part;
                for (int line = 0; line < rows; line++) {
                    load(a, p.rowAt[row + line] + from).intoArray(into, line * Scratch.LINE + to);
                }
            }
        }
    }

    private static void pack(
            Product p, int firstColumn, int endColumn, int first, int end, int panelSize, float[] packed) {
        float[] b = p.b;
        for (int term = first; term < end; term++) {
            int from = p.bAt + term * p.columns;
            int to = (term - first) * PANEL;
            int column = firstColumn;
            for (; column + WIDTH < endColumn; column += PANEL, to += panelSize) {
                load(b, from + column).intoArray(packed, to);
                load(b, from + column + WIDTH).intoArray(packed, to + WIDTH);
            }
            if (column < endColumn) {
                load(b, from + column).intoArray(packed, to);
            }
        }
    }

    private static void compute(Product p, int cAt, int width, Scratch scratch) {
        Tile tile = scratch.tile;
        // Masked stores are slow on JDK 17, so a ragged edge is computed whole and only its true part is kept.
        boolean ragged = width < WIDTH;
        tile.c = ragged ? scratch.sums : p.c;
        tile.cAt = ragged ? 0 : cAt;
        tile.cStride = ragged ? WIDTH : p.columns;
        if (width == PANEL && p.layout == Layout.COLUMNS) {
            VectorTiles.wideAcross(tile);
        } else if (width == PANEL) {
            VectorTiles.wideAlong(tile);
        } else if (p.layout == Layout.COLUMNS || p.layout == Layout.SCATTERED) {
            VectorTiles.narrow(tile);
        } else {
            VectorTiles.narrowAlong(tile);
        }
        for (int lane = 0; ragged && lane < width; lane++) {
            for (int line = 0; line < 4 + tile.lower; line++) {
                p.c[cAt + line * p.columns + lane] = scratch.sums[line * WIDTH + lane];
            }
        }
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
                System.arraycopy(scratch.sums, 0, p.c, cAt + column, Math.min(WIDTH, endColumn - column));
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
            c0 = fma(factor, load(b, at), c0);
            c1 = fma(factor, load(b, at + WIDTH), c1);
            c2 = fma(factor, load(b, at + 2 * WIDTH), c2);
            c3 = fma(factor, load(b, at + 3 * WIDTH), c3);
        }
        c0.intoArray(c, cAt);
        c1.intoArray(c, cAt + WIDTH);
        c2.intoArray(c, cAt + 2 * WIDTH);
        c3.intoArray(c, cAt + 3 * WIDTH);
    }

    private static void oneByOne(Scratch scratch, int first, int end, float[] b, int column, float[] c, int cAt) {
        FloatVector sum = load(c, cAt);
        for (int term = first; term < end; term++) {
            sum = fma(all(scratch.terms[term]), load(b, scratch.termAt[term] + column), sum);
        }
        sum.intoArray(scratch.sums, 0);
    }
}
