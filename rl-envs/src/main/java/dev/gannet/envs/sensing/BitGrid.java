package dev.gannet.envs.sensing;

import dev.gannet.core.Checks;
import java.util.Arrays;

/**
 * A set of cells, a bit each, read and written 64 cells of a row at a time. Cell (x, y) is the square from (x, y) to
 * (x + 1, y + 1). Cells beyond the edge may be asked about, and are never in the set.
 *
 * @hidden
 */
public final class BitGrid {
    private final int width;
    private final int height;
    // Each row has an empty word at both ends, so that a read across the edge needs no special case.
    private final int stride;
    private final long[] words;

    /** An empty set. */
    public BitGrid(int width, int height) {
        this.width = Checks.between("width", width, 1, 1 << 15);
        this.height = Checks.between("height", height, 1, 1 << 15);
        this.stride = (width + 63) / 64 + 2;
        this.words = new long[stride * height];
    }

    /** A question about one cell. */
    @FunctionalInterface
    public interface CellTest {
        /** The answer for a cell. */
        boolean test(int x, int y);
    }

    /** The cells that pass a test. */
    public static BitGrid of(int width, int height, CellTest member) {
        BitGrid grid = new BitGrid(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (member.test(x, y)) {
                    grid.add(x, y);
                }
            }
        }
        return grid;
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** Whether a cell is in the set. */
    public boolean has(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height && (words[y * stride + 1 + (x >> 6)] >>> x & 1) != 0;
    }

    /** Adds a cell, unless it is beyond the edge. */
    public void add(int x, int y) {
        addRun(x, y, 1);
    }

    /** Removes a cell. */
    public void remove(int x, int y) {
        removeRun(x, y, 1);
    }

    /** The 64 cells from (x, y) on: bit i stands for (x + i, y). */
    public long run(int x, int y) {
        if (misses(x, y)) {
            return 0;
        }
        int word = y * stride + 1 + (x >> 6);
        return words[word] >>> x | words[word + 1] << 1 << ~x;
    }

    /** Adds (x + i, y) for each set bit i, but for cells beyond the edge. */
    public void addRun(int x, int y, long bits) {
        if (!misses(x, y)) {
            long inside = bits & -1L << Math.max(0, -x) & -1L >>> Math.max(0, x + 64 - width);
            int word = y * stride + 1 + (x >> 6);
            words[word] |= inside << x;
            words[word + 1] |= inside >>> 1 >>> ~x;
        }
    }

    /** Removes (x + i, y) for each set bit i. */
    public void removeRun(int x, int y, long bits) {
        if (!misses(x, y)) {
            int word = y * stride + 1 + (x >> 6);
            words[word] &= ~(bits << x);
            words[word + 1] &= ~(bits >>> 1 >>> ~x);
        }
    }

    private boolean misses(int x, int y) {
        return y < 0 || y >= height || x <= -64 || x >= width;
    }

    /** How many cells the set has. */
    public int count() {
        int count = 0;
        for (long word : words) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Removes every cell. */
    public void clear() {
        Arrays.fill(words, 0);
    }

    /** Adds every cell. */
    public void fill() {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x += 64) {
                addRun(x, y, -1L);
            }
        }
    }

    /** Makes this set equal to another of the same size. */
    public void copyFrom(BitGrid other) {
        Checks.that(other.width == width && other.height == height, "the grids must have the same size");
        System.arraycopy(other.words, 0, words, 0, words.length);
    }

    /** Whether every cell that a segment passes through is in the set, the first and the last included. */
    public boolean holdsSegment(double fromX, double fromY, double toX, double toY) {
        int x = (int) Math.floor(fromX);
        int y = (int) Math.floor(fromY);
        int lastX = (int) Math.floor(toX);
        int lastY = (int) Math.floor(toY);
        double spanX = Math.abs(toX - fromX);
        double spanY = Math.abs(toY - fromY);
        int stepX = toX > fromX ? 1 : -1;
        int stepY = toY > fromY ? 1 : -1;
        // Negative while the segment leaves the cell by a side, and not by its top or bottom.
        double lead = (stepX > 0 ? x + 1 - fromX : fromX - x) * spanY - (stepY > 0 ? y + 1 - fromY : fromY - y) * spanX;
        while (has(x, y)) {
            if (x == lastX && y == lastY) {
                return true;
            }
            if (y == lastY || (x != lastX && lead < 0)) {
                x += stepX;
                lead += spanY;
            } else {
                y += stepY;
                lead -= spanX;
            }
        }
        return false;
    }
}
