package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;

/**
 * What the AUV knows of the arena: its bounds, the water it has covered and the obstacle cells that border on that
 * water, or every obstacle if it was given a chart. Observations and masks are made from this alone.
 */
final class Chart {
    // In cells. A wall is likely to go on this far, and to close a gap twice as wide.
    private static final int WALL_DOUBT = 4;

    /** The cells not known to be blocked. */
    final BitGrid passable;
    /** The passable cells, less the unknown ones that are likely blocked: those hidden from a ping or near a known wall. */
    final BitGrid trusted;
    /** The cells known neither to be blocked nor to be covered. */
    final BitGrid pending;
    /** The cells of the arena known to be blocked. */
    final BitGrid blocked;

    final Tally pendingTally;
    final Tally blockedTally;

    // Looking for enclosed cells takes time in proportion to the area, so it is done less often in a larger one.
    private final int stepsBetweenFloods;
    private final BitGrid reached;
    private boolean floodIsDue;
    private boolean charted;

    /** A chart whose tallies split the arena into this many blocks across and up. */
    Chart(int width, int height, int blocksAcross, int blocksUp) {
        passable = new BitGrid(width, height);
        trusted = new BitGrid(width, height);
        pending = new BitGrid(width, height);
        blocked = new BitGrid(width, height);
        reached = new BitGrid(width, height);
        pendingTally = new Tally(width, height, blocksAcross, blocksUp);
        blockedTally = new Tally(width, height, blocksAcross, blocksUp);
        stepsBetweenFloods = Math.max(4, width * height / 2500);
    }

    void begin(Voyage voyage, boolean withObstacles) {
        charted = withObstacles;
        passable.fill();
        trusted.fill();
        pending.fill();
        blocked.clear();
        pendingTally.fill();
        blockedTally.clear();
        for (int y = 0; charted && y < passable.height(); y++) {
            for (int x = 0; x < passable.width(); x += 64) {
                block(x, y, ~voyage.open.run(x, y));
            }
        }
        floodIsDue = false;
        record(voyage);
    }

    /** Enters the voyage's last ping. */
    void record(Voyage voyage) {
        Sweep sweep = voyage.sweep;
        for (int row = 1; row < sweep.rows.length - 1; row++) {
            int y = sweep.bottom + row;
            settle(sweep.left, y, sweep.rows[row]);
            long walls = sweep.touched(row) & passable.run(sweep.left, y) & ~voyage.open.run(sweep.left, y);
            block(sweep.left, y, walls);
            if (!charted) {
                trusted.addRun(sweep.left, y, sweep.rows[row]);
                distrust(sweep.left, y, sweep.inRange[row]);
                distrustAround(sweep.left, y, walls);
            }
        }
        if (floodIsDue && voyage.steps % stepsBetweenFloods == 0) {
            blockEnclosedCells();
            floodIsDue = false;
        }
    }

    private void distrust(int x, int y, long cells) {
        trusted.removeRun(x, y, cells & pending.run(x, y));
    }

    private void distrustAround(int x, int y, long walls) {
        long near = walls;
        for (int shift = 1; shift <= WALL_DOUBT && walls != 0; shift++) {
            near |= walls << shift | walls >>> shift;
        }
        for (int row = y - WALL_DOUBT; row <= y + WALL_DOUBT && walls != 0; row++) {
            distrust(x, row, near);
        }
    }

    private void settle(int x, int y, long cells) {
        pendingTally.add(x, y, cells, -1);
        pending.removeRun(x, y, cells);
    }

    private void block(int x, int y, long cells) {
        long unknown = cells & passable.run(x, y);
        if (unknown != 0) {
            settle(x, y, unknown);
            passable.removeRun(x, y, unknown);
            trusted.removeRun(x, y, unknown);
            blocked.addRun(x, y, unknown);
            blockedTally.add(x, y, unknown, 1);
            floodIsDue = true;
        }
    }

    /** Cells that known walls cut off from the covered water are the inside of an obstacle. */
    private void blockEnclosedCells() {
        for (int y = 0; y < passable.height(); y++) {
            for (int x = 0; x < passable.width(); x += 64) {
                reached.removeRun(x, y, -1L);
                reached.addRun(x, y, passable.run(x, y) & ~pending.run(x, y));
            }
        }
        boolean upwards = true;
        while (spread(upwards)) {
            upwards = !upwards;
        }
        for (int y = 0; y < passable.height(); y++) {
            for (int x = 0; x < passable.width(); x += 64) {
                block(x, y, pending.run(x, y) & ~reached.run(x, y));
            }
        }
    }

    private boolean spread(boolean upwards) {
        boolean grew = false;
        int words = (passable.width() + 63) / 64;
        for (int row = 0; row < passable.height(); row++) {
            int y = upwards ? row : passable.height() - 1 - row;
            for (int word = 0; word < words; word++) {
                int x = 64 * (upwards ? word : words - 1 - word);
                long dry = pending.run(x, y) & ~reached.run(x, y);
                if (dry != 0) {
                    long wet = dry
                            & (reached.run(x, y - 1)
                                    | reached.run(x, y + 1)
                                    | reached.run(x - 1, y)
                                    | reached.run(x + 1, y));
                    reached.addRun(x, y, fillUp(wet, dry) | Long.reverse(fillUp(Long.reverse(wet), Long.reverse(dry))));
                    grew |= wet != 0;
                }
            }
        }
        return grew;
    }

    /** Spreads seeds towards the high bits within runs of a mask, by letting an addition's carry run along them. */
    private static long fillUp(long seeds, long mask) {
        return (((mask + seeds) ^ mask) & mask) | seeds;
    }
}
