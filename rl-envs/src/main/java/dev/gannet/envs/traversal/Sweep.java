package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;

/** The water that one ping covered for the first time, as rows of 64 cells centred on the AUV. */
final class Sweep {
    /** The column of a row that the AUV is in. */
    static final int MIDDLE = 32;

    /** The first two and the last two are empty, so that the neighbours of neighbours can be read. */
    final long[] rows;

    /** The cells within range, seen or not. */
    final long[] inRange;

    int left;
    int bottom;
    int cells;
    /** The change in the number of sides that covered cells share with uncovered ones. */
    int edgeGrowth;
    /** The number of sides that the new cells share with blocked ones. */
    int shoreSides;

    private final View view;

    Sweep(Vehicle vehicle) {
        view = vehicle.sonar.newView();
        rows = new long[2 * (int) vehicle.range + 5];
        inRange = new long[rows.length];
        System.arraycopy(Surroundings.disc(vehicle.range), 0, inRange, 2, rows.length - 4);
    }

    /** Pings from a cell, and takes what is seen out of the uncovered water. */
    void ping(BitGrid open, BitGrid uncovered, int x, int y) {
        view.look(open, x, y, 0);
        left = x - MIDDLE;
        bottom = y - rows.length / 2;
        cells = 0;
        edgeGrowth = 0;
        shoreSides = 0;
        for (int row = 2; row < rows.length - 2; row++) {
            long fresh = view.freeRun(left, bottom + row) & uncovered.run(left, bottom + row);
            rows[row] = fresh;
            if (fresh != 0) {
                // A side with uncovered water joins the boundary, and one with covered water leaves it.
                int wetSides = sidesWith(open, fresh, bottom + row);
                int uncoveredSides = sidesWith(uncovered, fresh, bottom + row);
                int inRow = Long.bitCount(fresh & fresh << 1);
                cells += Long.bitCount(fresh);
                edgeGrowth += 2 * uncoveredSides - wetSides - 2 * inRow;
                shoreSides += 4 * Long.bitCount(fresh) - wetSides;
                uncovered.removeRun(left, bottom + row, fresh);
            }
        }
    }

    private int sidesWith(BitGrid set, long run, int y) {
        long level = set.run(left, y);
        return Long.bitCount(run & level << 1)
                + Long.bitCount(run & level >>> 1)
                + Long.bitCount(run & set.run(left, y - 1))
                + Long.bitCount(run & set.run(left, y + 1));
    }

    /** The cells of a row that are new or share a side with a new one. */
    long touched(int row) {
        return rows[row] | rows[row] << 1 | rows[row] >>> 1 | rows[row - 1] | rows[row + 1];
    }
}
