package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import java.util.Arrays;

/**
 * Finds the way to the nearest patch of pending water, round the known obstacles. A patch is 3 by 3 cells, or any cell
 * once no such patch is left. One in sight is read off the surroundings. For others a breadth-first search is run, and
 * its path is kept while it holds.
 */
final class PatchFinder {
    private static final int LOOK_AHEAD = 24;
    private static final int OFF_PATH = 6;

    /** Where to steer for, and how far the patch is, in cells. The distance is 0 if there is none. */
    double aimX;

    double aimY;
    double distance;

    private final Chart chart;
    private final int width;
    private final int[] queue;
    private final int[] depths;
    private int searched;
    // From the patch back to the AUV.
    private int[] path = new int[64];
    private int pathLength;
    private int pendingWhenFound;

    PatchFinder(Chart chart) {
        this.chart = chart;
        width = chart.passable.width();
        queue = new int[width * chart.passable.height()];
        depths = new int[queue.length];
    }

    void update(Surroundings near, Voyage at) {
        if (aimAtPatchInSight(near)) {
            pathLength = 0;
            return;
        }
        if (at.steps == 0 || pendingWhenFound != chart.pendingTally.total() || !aimAlongPath(at)) {
            search((int) at.x, (int) at.y);
            aimAlongPath(at);
        }
    }

    private boolean aimAtPatchInSight(Surroundings near) {
        int middle = Surroundings.MIDDLE;
        int best = Integer.MAX_VALUE;
        for (int index = 0; index <= 2 * Surroundings.RADIUS; index++) {
            int dy = index % 2 == 0 ? index / 2 : -(index + 1) / 2;
            if (dy * dy >= best) {
                break;
            }
            int row = middle + dy;
            long centres = centresOfThree(near.rows[row - 1] & near.rows[row] & near.rows[row + 1]);
            if (centres != 0) {
                int east = Long.numberOfTrailingZeros(centres >>> middle);
                int west = Long.numberOfLeadingZeros(centres << (63 - middle));
                int dx = east <= west ? east : -west;
                if (dx * dx + dy * dy < best) {
                    best = dx * dx + dy * dy;
                    aimX = near.left + middle + dx + 0.5;
                    aimY = near.bottom + row + 0.5;
                }
            }
        }
        distance = Math.sqrt(best);
        return best < Integer.MAX_VALUE;
    }

    private static long centresOfThree(long run) {
        return run & run << 1 & run >>> 1;
    }

    private boolean aimAlongPath(Voyage at) {
        int nearest = -1;
        double least = OFF_PATH;
        for (int index = 0; index < pathLength; index++) {
            double off = Math.abs(path[index] % width + 0.5 - at.x) + Math.abs(row(path[index]) + 0.5 - at.y);
            if (off < least) {
                least = off;
                nearest = index;
            }
        }
        distance = nearest + 1;
        for (int index = Math.max(0, nearest - LOOK_AHEAD); index <= nearest; index += 2) {
            aimX = path[index] % width + 0.5;
            aimY = row(path[index]) + 0.5;
            if (chart.passable.holdsSegment(at.x, at.y, aimX, aimY)) {
                return true;
            }
        }
        return false;
    }

    private int row(int cell) {
        return cell / width;
    }

    private void search(int fromX, int fromY) {
        for (int index = 0; index < searched; index++) {
            depths[queue[index]] = 0;
        }
        searched = 0;
        visit(fromX, fromY, 1);
        int goal = -1;
        for (int head = 0; head < searched; head++) {
            int cell = queue[head];
            int y = row(cell);
            int x = cell - y * width;
            if (chart.pending.has(x, y)) {
                boolean patch = isPatch(chart.pending, x, y);
                goal = patch || goal < 0 ? cell : goal;
                if (patch) {
                    break;
                }
            }
            int depth = depths[cell] + 1;
            visit(x + 1, y, depth);
            visit(x - 1, y, depth);
            visit(x, y + 1, depth);
            visit(x, y - 1, depth);
        }
        pendingWhenFound = chart.pendingTally.total();
        pathLength = 0;
        if (goal >= 0) {
            traceBack(goal, fromX, fromY);
        }
    }

    private static boolean isPatch(BitGrid pending, int x, int y) {
        return (pending.run(x - 1, y - 1) & pending.run(x - 1, y) & pending.run(x - 1, y + 1) & 7) == 7;
    }

    private void visit(int x, int y, int depth) {
        if (chart.passable.has(x, y) && depths[y * width + x] == 0) {
            depths[y * width + x] = depth;
            queue[searched++] = y * width + x;
        }
    }

    /** Of the many equally short paths, takes one that keeps close to the straight line where it can. */
    private void traceBack(int goal, int fromX, int fromY) {
        pathLength = depths[goal];
        path = pathLength > path.length ? Arrays.copyOf(path, 2 * pathLength) : path;
        int x = goal % width;
        int y = row(goal);
        int spanX = Math.abs(x - fromX);
        int spanY = Math.abs(y - fromY);
        for (int index = 0; index < pathLength; index++) {
            path[index] = y * width + x;
            int depth = pathLength - index - 1;
            int dx = hasDepth(x + 1, y, depth) ? 1 : hasDepth(x - 1, y, depth) ? -1 : 0;
            int dy = hasDepth(x, y + 1, depth) ? 1 : hasDepth(x, y - 1, depth) ? -1 : 0;
            if (dy == 0 || (dx != 0 && Math.abs(x - fromX) * spanY >= Math.abs(y - fromY) * spanX)) {
                x += dx;
            } else {
                y += dy;
            }
        }
    }

    private boolean hasDepth(int x, int y, int depth) {
        return chart.passable.has(x, y) && depths[y * width + x] == depth;
    }
}
