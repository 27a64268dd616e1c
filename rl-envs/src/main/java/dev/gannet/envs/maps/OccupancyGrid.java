package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * An immutable 2-D grid of free and blocked cells. {@code x} is the column and {@code y} the row, from the top left.
 * Everything outside the grid counts as blocked.
 */
public final class OccupancyGrid {
    /** A question about a cell. */
    @FunctionalInterface
    public interface CellTest {
        /** The answer for one cell. */
        boolean test(int x, int y);
    }

    private final int width;
    private final int height;
    private final double cellMetres;

    /** Has a blocked border of one cell, so that searches need no bounds checks. */
    final BitSet free;

    OccupancyGrid(int width, int height, double cellMetres, BitSet free) {
        this.width = width;
        this.height = height;
        this.cellMetres = cellMetres;
        this.free = free;
    }

    /** A grid of 1 m cells, blocked where the test says so. Cells are asked about row by row. */
    public static OccupancyGrid of(int width, int height, CellTest blocked) {
        MapLimits.checkCells(width, height);
        BitSet free = new BitSet((width + 2) * (height + 2));
        for (int y = 0; y < height; y++) {
            int row = (y + 1) * (width + 2) + 1;
            for (int x = 0; x < width; x++) {
                if (!blocked.test(x, y)) {
                    free.set(row + x);
                }
            }
        }
        return new OccupancyGrid(width, height, 1, free);
    }

    /** A grid from rows of text, in which {@code .} is free and anything else blocked. */
    public static OccupancyGrid parse(String... rows) {
        int width = rows.length == 0 ? 0 : rows[0].length();
        Checks.that(Arrays.stream(rows).allMatch(row -> row.length() == width), "the rows differ in length");
        return of(width, rows.length, (x, y) -> rows[y].charAt(x) != '.');
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** The width of a cell; 1 for a map with no scale. */
    public double cellMetres() {
        return cellMetres;
    }

    /** The same cells at another scale. */
    public OccupancyGrid withCellMetres(double metres) {
        return new OccupancyGrid(width, height, Checks.positive("cellMetres", metres), free);
    }

    /** Whether the cell is on the grid. */
    public boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Whether the cell is on the grid and free. */
    public boolean free(int x, int y) {
        return contains(x, y) && free.get(index(x, y));
    }

    /** Whether the cell is blocked or off the grid. */
    public boolean blocked(int x, int y) {
        return !free(x, y);
    }

    /** The number of free cells. */
    public int freeCells() {
        return free.cardinality();
    }

    /** This grid with only those cells free that 4-neighbour steps reach from a free cell. */
    public OccupancyGrid regionOf(int x, int y) {
        Checks.that(free(x, y), "cell %d,%d is not free", x, y);
        BitSet others = (BitSet) free.clone();
        erase(others, index(x, y));
        others.xor(free);
        return new OccupancyGrid(width, height, cellMetres, others);
    }

    /** This grid with only its largest connected region free. A grid with no free cell is returned as it is. */
    public OccupancyGrid largestRegion() {
        BitSet left = (BitSet) free.clone();
        int largest = 0;
        int seed = -1;
        for (int cell = left.nextSetBit(0); cell >= 0; cell = left.nextSetBit(cell)) {
            int size = erase(left, cell);
            if (size > largest) {
                largest = size;
                seed = cell;
            }
        }
        return seed < 0 ? this : regionOf(seed % (width + 2) - 1, seed / (width + 2) - 1);
    }

    /** Clears a connected region, one run of a row at a time, and returns its size. */
    private int erase(BitSet cells, int seed) {
        int[] pending = {seed, 0, 0, 0};
        int count = 1;
        int size = 0;
        while (count > 0) {
            int cell = pending[--count];
            if (!cells.get(cell)) {
                continue;
            }
            int from = cells.previousClearBit(cell) + 1;
            int to = cells.nextClearBit(cell);
            cells.clear(from, to);
            size += to - from;
            for (int shift = -width - 2; shift <= width + 2; shift += 2 * (width + 2)) {
                for (int next = from + shift; next < to + shift; next++) {
                    if (cells.get(next)) {
                        if (count == pending.length) {
                            pending = Arrays.copyOf(pending, 2 * count);
                        }
                        pending[count++] = next;
                        next = cells.nextClearBit(next);
                    }
                }
            }
        }
        return size;
    }

    int index(int x, int y) {
        return (y + 1) * (width + 2) + x + 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof OccupancyGrid grid
                && width == grid.width
                && height == grid.height
                && cellMetres == grid.cellMetres
                && free.equals(grid.free);
    }

    @Override
    public int hashCode() {
        return 31 * free.hashCode() + width;
    }

    /** The rows as {@link #parse} takes them, one a line. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                text.append(free(x, y) ? '.' : '#');
            }
            text.append('\n');
        }
        return text.toString();
    }
}
