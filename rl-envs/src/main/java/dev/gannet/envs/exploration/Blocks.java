package dev.gannet.envs.exploration;

import java.util.Arrays;

/** The chart in squares of a few cells, kept up as cells are seen. A border of walled blocks spares bounds checks. */
final class Blocks {
    static final int SIDE = 6;

    final int columns;

    /** How many cells of each block are unseen. */
    final byte[] unseen;

    /** How many are known to be free. */
    final byte[] free;

    /** Whether each block is known to hold a wall. */
    final boolean[] walled;

    private final int width;
    private final int height;

    Blocks(int width, int height) {
        this.width = width;
        this.height = height;
        columns = (width + SIDE - 1) / SIDE + 2;
        unseen = new byte[columns * ((height + SIDE - 1) / SIDE + 2)];
        free = new byte[unseen.length];
        walled = new boolean[unseen.length];
    }

    void clear() {
        Arrays.fill(walled, true);
        Arrays.fill(free, (byte) 0);
        for (int y = 0; y < height; y += SIDE) {
            for (int x = 0; x < width; x += SIDE) {
                unseen[at(x, y)] = (byte) (Math.min(SIDE, width - x) * Math.min(SIDE, height - y));
                walled[at(x, y)] = false;
            }
        }
    }

    /**
     * Whether there seems to be a way into a block from its neighbour. A block with a wall is passed if much of it is
     * free, but leads only to blocks that were seen into, as its other side may be the inside of a mountain.
     */
    boolean leads(int from, int to) {
        return free[to] >= (walled[to] ? SIDE * SIDE / 2 : walled[from] ? 1 : 0);
    }

    void seeFree(int x, int y) {
        unseen[at(x, y)]--;
        free[at(x, y)]++;
    }

    void seeWall(int x, int y) {
        unseen[at(x, y)]--;
        walled[at(x, y)] = true;
    }

    boolean contains(int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height;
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
