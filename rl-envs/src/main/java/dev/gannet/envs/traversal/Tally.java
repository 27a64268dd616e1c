package dev.gannet.envs.traversal;

import java.util.Arrays;

/** The number of some kind of cell in each block of a coarse grid, kept up to date as cells change. */
final class Tally {
    final int across;
    final int up;

    private final int[] columnOf;
    private final int[] rowStartOf;
    private final int[] sizes;
    private final int[] counts;
    private int total;

    Tally(int width, int height, int across, int up) {
        this.across = across;
        this.up = up;
        columnOf = new int[width];
        rowStartOf = new int[height];
        Arrays.setAll(columnOf, x -> x * across / width);
        Arrays.setAll(rowStartOf, y -> y * up / height * across);
        sizes = new int[across * up];
        counts = new int[across * up];
        for (int rowStart : rowStartOf) {
            for (int column : columnOf) {
                sizes[rowStart + column]++;
            }
        }
    }

    void clear() {
        Arrays.fill(counts, 0);
        total = 0;
    }

    void fill() {
        System.arraycopy(sizes, 0, counts, 0, sizes.length);
        total = columnOf.length * rowStartOf.length;
    }

    /** Adds the change for (x + i, y) for each set bit i. */
    void add(int x, int y, long cells, int change) {
        for (long left = cells; left != 0; left &= left - 1) {
            counts[blockOf(x + Long.numberOfTrailingZeros(left), y)] += change;
        }
        total += change * Long.bitCount(cells);
    }

    /** Blocks are numbered row by row. */
    int blockOf(int x, int y) {
        return rowStartOf[y] + columnOf[x];
    }

    int count(int block) {
        return counts[block];
    }

    float share(int block) {
        return (float) counts[block] / sizes[block];
    }

    int total() {
        return total;
    }
}
