package dev.gannet.envs.coverage;

import dev.gannet.envs.maps.OccupancyGrid;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * The state of every cell, in one array with a blocked margin, so that views and searches need no bounds checks.
 * Directions are 0 up, 1 right, 2 down and 3 left.
 */
final class Board {
    static final byte BLOCKED = 0;
    static final byte UNCOVERED = 1;
    static final byte COVERED = 2;
    static final int DIRECTIONS = 4;

    final int width;
    final int height;
    final int stride;
    final byte[] cells;
    private final int margin;
    private final int[] offsets;

    /** A board that is blocked everywhere. */
    Board(int width, int height, int margin) {
        this.width = width;
        this.height = height;
        this.margin = margin;
        this.stride = width + 2 * margin;
        this.cells = new byte[stride * (height + 2 * margin)];
        this.offsets = new int[] {-stride, 1, stride, -1};
    }

    /** Makes the free cells of a map uncovered. */
    void open(OccupancyGrid map) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                cells[cell(x, y)] = map.free(x, y) ? UNCOVERED : BLOCKED;
            }
        }
    }

    /** Makes every cell inside the margin uncovered. */
    void openAll() {
        for (int y = 0; y < height; y++) {
            Arrays.fill(cells, cell(0, y), cell(width, y), UNCOVERED);
        }
    }

    int cell(int x, int y) {
        return (y + margin) * stride + x + margin;
    }

    int x(int cell) {
        return cell % stride - margin;
    }

    int y(int cell) {
        return cell / stride - margin;
    }

    boolean contains(int cell) {
        return x(cell) >= 0 && x(cell) < width && y(cell) >= 0 && y(cell) < height;
    }

    int neighbour(int cell, int direction) {
        return cell + offsets[direction];
    }

    /** A bit for each direction in which the neighbour is uncovered. */
    int uncoveredAround(int cell) {
        return around(cell, UNCOVERED);
    }

    /** A bit for each direction in which the neighbour is free. */
    int freeAround(int cell) {
        return around(cell, UNCOVERED) | around(cell, COVERED);
    }

    /** Each state but BLOCKED is one bit, so this needs no branch on cells, which no processor could predict. */
    private int around(int cell, byte state) {
        return ((cells[cell - stride] & state)
                        | (cells[cell + 1] & state) << 1
                        | (cells[cell + stride] & state) << 2
                        | (cells[cell - 1] & state) << 3)
                / state;
    }

    /** Any free cell, each as likely as the next. */
    int randomFreeCell(UniformRandomProvider random) {
        while (true) {
            int cell = cell(random.nextInt(width), random.nextInt(height));
            if (cells[cell] != BLOCKED) {
                return cell;
            }
        }
    }
}
