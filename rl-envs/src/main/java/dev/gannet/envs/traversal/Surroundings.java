package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.View;

/**
 * The pending cells near the AUV that no known obstacle hides from it, as 64 rows of 64 bits with the AUV at (32, 32).
 * Water behind a wall is left out, as a move towards it would not cover it.
 */
final class Surroundings {
    static final int MIDDLE = 32;
    static final int RADIUS = 28;

    final long[] rows = new long[64];
    int left;
    int bottom;

    private final View view;
    private final long[] disc;

    Surroundings(Vehicle vehicle) {
        view = vehicle.surroundings.newView();
        disc = disc(RADIUS);
    }

    /** The rows of a disc centred on the middle column. */
    static long[] disc(double radius) {
        int reach = (int) radius;
        long[] disc = new long[2 * reach + 1];
        for (int dy = -reach; dy <= reach; dy++) {
            int half = (int) Math.sqrt(radius * radius - dy * dy);
            disc[dy + reach] = ((1L << (2 * half + 1)) - 1) << (MIDDLE - half);
        }
        return disc;
    }

    void update(Chart chart, int x, int y) {
        left = x - MIDDLE;
        bottom = y - MIDDLE;
        long obstacles = 0;
        for (int index = 0, row = MIDDLE - RADIUS; index < disc.length; index++, row++) {
            rows[row] = chart.pending.run(left, bottom + row) & disc[index];
            obstacles |= chart.blocked.run(left, bottom + row) & disc[index];
        }
        if (obstacles != 0) {
            view.look(chart.passable, x, y, 0);
            for (int row = MIDDLE - RADIUS; row <= MIDDLE + RADIUS; row++) {
                rows[row] &= view.freeRun(left, bottom + row);
            }
        }
    }

    /** The share of a square, centred on an offset from the AUV's cell's corner, that is pending. */
    float density(double dx, double dy, int side) {
        int column = (int) (MIDDLE + dx - side / 2.0 + 0.5);
        int first = (int) (MIDDLE + dy - side / 2.0 + 0.5);
        long mask = ((1L << side) - 1) << column;
        int count = 0;
        for (int row = first; row < first + side; row++) {
            count += Long.bitCount(rows[row] & mask);
        }
        return (float) count / (side * side);
    }
}
