package dev.gannet.envs.exploration;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;

/**
 * What the UAV knows: the edges of the area, and the cells that its sensor has shown. Observations, masks and baselines
 * read this and never the terrain.
 */
final class Chart {
    private static final int WALL_MARGIN = 2;

    /** Cells seen to be free. */
    final BitGrid free;

    /** Cells not seen yet. */
    final BitGrid unseen;

    /** Cells that may be free: all but the walls that were seen. */
    final BitGrid possible;

    /** The possible cells but for unseen ones close to a wall, most of which are more of the same mountain. */
    final BitGrid likely;

    final Blocks blocks;

    private final View.CellAction addFree;
    private final View.CellAction addWall;
    private int freeCells;

    Chart(int width, int height) {
        free = new BitGrid(width, height);
        unseen = new BitGrid(width, height);
        possible = new BitGrid(width, height);
        likely = new BitGrid(width, height);
        blocks = new Blocks(width, height);
        addFree = (x, y) -> {
            free.add(x, y);
            likely.add(x, y);
            blocks.seeFree(x, y);
        };
        addWall = (x, y) -> {
            possible.remove(x, y);
            doubtAround(x, y, WALL_MARGIN, likely);
            blocks.seeWall(x, y);
        };
    }

    void clear() {
        free.clear();
        unseen.fill();
        possible.fill();
        likely.fill();
        blocks.clear();
        freeCells = 0;
    }

    /** Takes in a view, and returns how many of its free cells are new. */
    int record(View view) {
        int found = view.takeFreeFrom(unseen, addFree);
        view.takeWallsFrom(unseen, addWall);
        freeCells += found;
        return found;
    }

    /** Takes out of a set the cells within a margin, of at most 31, of a wall that are not known to be free. */
    void doubtAround(int x, int y, int margin, BitGrid cells) {
        for (int dy = -margin; dy <= margin; dy++) {
            int half = (int) Math.sqrt(margin * margin - dy * dy);
            long chord = -1L >>> (63 - 2 * half);
            cells.removeRun(x - half, y + dy, ~free.run(x - half, y + dy) & chord);
        }
    }

    /** How many unseen cells would be in view from a pose if rays passed through a set of cells. */
    int wouldShow(Pose pose, BitGrid clear, View scratch) {
        scratch.look(clear, pose.column(), pose.row(), pose.headingRadians());
        return scratch.countFreeIn(unseen);
    }

    /** How many unseen cells within a reach of a cell, along each axis, share a side with a free cell. */
    int frontierCells(int x, int y, int reach) {
        int count = 0;
        for (int row = y - reach; row <= y + reach; row++) {
            for (int left = x - reach; left <= x + reach; left += 64) {
                long cells = unseen.run(left, row) & (-1L >>> Math.max(0, left + 63 - x - reach));
                if (cells != 0) {
                    count += Long.bitCount(cells
                            & (free.run(left - 1, row)
                                    | free.run(left + 1, row)
                                    | free.run(left, row - 1)
                                    | free.run(left, row + 1)));
                }
            }
        }
        return count;
    }

    int width() {
        return free.width();
    }

    int height() {
        return free.height();
    }

    int freeCells() {
        return freeCells;
    }
}
