package dev.gannet.envs.exploration;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.SafeTurns;

/**
 * The turns after which the UAV can still reach a holding circle through cells that it has seen to be free. Once there
 * is one such turn there always is. Until then, as at a start that faces a cliff, it has to trust some unseen cells,
 * and picks those farthest from the walls that it has seen.
 */
final class SafetyMask {
    private static final int WIDEST_MARGIN = 12;
    private static final int MARGIN_STEP = 2;

    private final Airframe airframe;
    private final Chart chart;
    private final SafeTurns lastResort;
    private final BitGrid trusted;

    SafetyMask(Airframe airframe, Chart chart) {
        this.airframe = airframe;
        this.chart = chart;
        lastResort = new SafeTurns(airframe.turnsRadians(), airframe.stride(), 4);
        trusted = new BitGrid(chart.width(), chart.height());
    }

    boolean[] at(Pose pose) {
        boolean[] legal = new boolean[airframe.turns()];
        if (mark(legal, pose, chart.free)) {
            return legal;
        }
        for (int margin = WIDEST_MARGIN; margin >= 0; margin -= MARGIN_STEP) {
            trustBeyond(margin, pose);
            if (mark(legal, pose, trusted)) {
                return legal;
            }
        }
        return lastResort.mask(chart.possible::holdsSegment, pose.x(), pose.y(), pose.headingRadians());
    }

    private boolean mark(boolean[] legal, Pose pose, BitGrid clear) {
        boolean any = false;
        for (int turn = 0; turn < legal.length; turn++) {
            Pose next = airframe.fly(pose, turn);
            legal[turn] = pose.reaches(next, clear) && airframe.canHold(next, clear);
            any |= legal[turn];
        }
        return any;
    }

    /** Trusts every cell that may be free, but for unseen ones within a margin of a wall near the UAV. */
    private void trustBeyond(int margin, Pose pose) {
        trusted.copyFrom(chart.possible);
        int left = Math.max(0, pose.column() - 32);
        long onMap = -1L >>> Math.max(0, left + 64 - chart.width());
        for (int y = Math.max(0, pose.row() - 32); y < Math.min(chart.height(), pose.row() + 32); y++) {
            for (long walls = ~chart.possible.run(left, y) & onMap; walls != 0; walls &= walls - 1) {
                chart.doubtAround(left + Long.numberOfTrailingZeros(walls), y, margin, trusted);
            }
        }
    }
}
