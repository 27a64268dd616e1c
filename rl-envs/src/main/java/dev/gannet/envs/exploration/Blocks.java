package dev.gannet.envs.exploration;

import java.util.Arrays;

/** The chart in squares of a few cells, kept up as cells are seen. A border of walled blocks spares bounds checks. */
final class Blocks {
    static final int SIDE = 6;

    final int columns;

    /** How many cells of each block are unseen. */
    final byte[] unseen;

    /** Whether each block is known to hold a wall. */
    final boolean[] walled;

    private final int width;
    private final int height;

    Blocks(int width, int height) {
        this.width = width;
        this.height = height;
        columns = (width + SIDE - 1) / SIDE + 2;
        unseen = new byte[columns * ((height + SIDE - 1) / SIDE + 2)];
        walled = new boolean[unseen.length];
    }

    void clear() {
        Arrays.fill(walled, true);
        for (int y = 0; y < height; y += SIDE) {
            for (int x = 0; x < width; x += SIDE) {
                unseen[at(x, y)] = (byte) (Math.min(SIDE, width - x) * Math.min(SIDE, height - y));
                walled[at(x, y)] = false;
            }
        }
    }

    void seeFree(int x, int y) {
        unseen[at(x, y)]--;
    }

    void seeWall(int x, int y) {
        unseen[at(x, y)]--;
        walled[at(x, y)] = true;
    }

    /** The block that holds a cell. */
    int at(int x, int y) {
        return (y / SIDE + 1) * columns + x / SIDE + 1;
    }

    double centreX(int block) {
        return (block % columns - 0.5) * SIDE;
    }

    double centreY(int block) {
        int row = block / columns;
        return (row - 0.5) * SIDE;
    }
}
