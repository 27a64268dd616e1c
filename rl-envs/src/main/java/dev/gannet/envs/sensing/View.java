package dev.gannet.envs.sensing;

import java.util.Arrays;

/**
 * What a sensor saw when it last looked. Made by {@link Rays#newView}; looking allocates nothing.
 *
 * @hidden
 */
public final class View {
    private final Rays rays;
    private final long[] hidden;
    private final long[] free;
    private final long[] walls;
    private int sensorX;
    private int sensorY;

    View(Rays rays) {
        this.rays = rays;
        hidden = new long[rays.windowWords];
        free = new long[rays.windowWords];
        walls = new long[rays.windowWords];
    }

    /** Something to do with a cell. */
    @FunctionalInterface
    public interface CellAction {
        /** Does it. */
        void accept(int x, int y);
    }

    /**
     * Looks from a cell. From a blocked cell nothing is seen.
     *
     * @param open the cells that rays pass through; all others stop them, as does the grid's edge
     * @param headingRadians from the x axis towards the y axis, taken to the nearest degree; a disc ignores it
     */
    public void look(BitGrid open, int x, int y, double headingRadians) {
        sensorX = x;
        sensorY = y;
        Arrays.fill(hidden, open.has(x, y) ? 0 : -1L);
        long[] blockers = rays.blockers(headingRadians);
        for (int word = 0, row = top(); word < free.length; row++) {
            for (int column = left(); column <= x + rays.reach; column += 64, word++) {
                free[word] = open.run(column, row);
                long blocked = ~free[word] & blockers[word];
                if (blocked != 0) {
                    // The first blocked cell on a ray has a free neighbour, so those deeper in add no shadow.
                    blocked &= open.run(column - 1, row)
                            | open.run(column + 1, row)
                            | open.run(column, row + Integer.signum(y - row));
                    hideBehind(word, blocked);
                }
                walls[word] = blocked;
            }
        }
        long[] field = rays.field(headingRadians);
        for (int word = 0; word < free.length; word++) {
            free[word] &= ~hidden[word];
        }
        for (int word = 0; word < free.length; word++) {
            walls[word] = facingSeenCells(word, walls[word] & field[word]);
        }
        for (int word = 0; word < free.length; word++) {
            free[word] &= field[word];
        }
    }

    private void hideBehind(int word, long blocked) {
        for (long left = blocked; left != 0; left &= left - 1) {
            int bit = 64 * word + Long.numberOfTrailingZeros(left);
            long[] shadow = rays.shadows[bit];
            int start = rays.shadowStarts[bit];
            for (int index = 0; index < shadow.length; index++) {
                hidden[start + index] |= shadow[index];
            }
        }
    }

    private long facingSeenCells(int word, long candidates) {
        long facing = 0;
        for (long left = candidates; left != 0; left &= left - 1) {
            int dx = word % rays.rowWords * 64 + Long.numberOfTrailingZeros(left) - rays.reach;
            int dy = word / rays.rowWords - rays.reach;
            if (holds(free, dx - Integer.signum(dx), dy) || holds(free, dx, dy - Integer.signum(dy))) {
                facing |= Long.lowestOneBit(left);
            }
        }
        return facing;
    }

    private boolean holds(long[] window, int dx, int dy) {
        int bit = rays.bit(dx, dy);
        return Math.abs(dx) <= rays.reach && Math.abs(dy) <= rays.reach && (window[bit >> 6] >>> bit & 1) != 0;
    }

    private int left() {
        return sensorX - rays.reach;
    }

    private int top() {
        return sensorY - rays.reach;
    }

    /** Whether a cell was seen to be free. */
    public boolean seesFree(int x, int y) {
        return holds(free, x - sensorX, y - sensorY);
    }

    /** Whether a cell was seen to be blocked. The cells just beyond the grid's edge count as blocked. */
    public boolean seesWall(int x, int y) {
        return holds(walls, x - sensorX, y - sensorY);
    }

    /** Which of the 64 cells from (x, y) on were seen to be free: bit i stands for (x + i, y). */
    public long freeRun(int x, int y) {
        long run = 0;
        for (int word = 0; word < rays.rowWords && Math.abs(y - sensorY) <= rays.reach; word++) {
            int shift = left() + 64 * word - x;
            long bits = free[(y - top()) * rays.rowWords + word];
            run |= Math.abs(shift) >= 64 ? 0 : shift >= 0 ? bits << shift : bits >>> -shift;
        }
        return run;
    }

    /** How many of the free cells in view are in a set. */
    public int countFreeIn(BitGrid cells) {
        int count = 0;
        for (int word = 0, row = top(); word < free.length; row++) {
            for (int column = left(); column <= sensorX + rays.reach; column += 64, word++) {
                count += Long.bitCount(free[word] & cells.run(column, row));
            }
        }
        return count;
    }

    /** Removes the free cells in view from a set, tells the action of each just after it goes, and counts them. */
    public int takeFreeFrom(BitGrid cells, CellAction action) {
        return take(free, cells, action);
    }

    /** Removes the blocked cells in view from a set, tells the action of each just after it goes, and counts them. */
    public int takeWallsFrom(BitGrid cells, CellAction action) {
        return take(walls, cells, action);
    }

    private int take(long[] window, BitGrid cells, CellAction action) {
        int count = 0;
        for (int word = 0, row = top(); word < window.length; row++) {
            for (int column = left(); column <= sensorX + rays.reach; column += 64, word++) {
                for (long left = window[word] & cells.run(column, row); left != 0; left &= left - 1, count++) {
                    int x = column + Long.numberOfTrailingZeros(left);
                    cells.remove(x, row);
                    action.accept(x, row);
                }
            }
        }
        return count;
    }
}
