package dev.gannet.envs.exploration;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;

/**
 * What the UAV knows: the edges of the area, and the cells that its sensor has shown. Observations, masks and baselines
 * read this and never the terrain.
 */
final class Chart {
    /** Cells seen to be free. */
    final BitGrid free;

    /** Cells not seen yet. */
    final BitGrid unseen;

    /** Cells that may be free: all but the walls that were seen. */
    final BitGrid possible;

    final Blocks blocks;

    private final View.CellAction addFree;
    private final View.CellAction addWall;
    private int freeCells;

    Chart(int width, int height) {
        free = new BitGrid(width, height);
        unseen = new BitGrid(width, height);
        possible = new BitGrid(width, height);
        blocks = new Blocks(width, height);
        addFree = (x, y) -> {
            free.add(x, y);
            blocks.seeFree(x, y);
        };
        addWall = (x, y) -> {
            possible.remove(x, y);
            blocks.seeWall(x, y);
        };
    }

    void clear() {
        free.clear();
        unseen.fill();
        possible.fill();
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

    /** How many unseen cells would be in view from a pose if none of them were blocked. Looks through the given view. */
    int wouldShow(Pose pose, View scratch) {
        scratch.look(possible, pose.column(), pose.row(), pose.headingRadians());
        return scratch.countFreeIn(unseen);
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
