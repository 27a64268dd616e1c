package dev.gannet.planning.cover;

import java.util.Arrays;

/**
 * Shortest ways between cells, remembered in a small table. On a grid A*'s estimate grows by 0 or 2 in a step, so two
 * stacks stand in for the heap.
 */
final class Distances {
    private static final int TABLE_BITS = 17;

    /** Cells expanded so far: a measure of time that is the same in every run. */
    long work;

    private final CellGraph graph;
    private final int[] steps;
    private final int[] stamps;
    private final byte[] arrivals;
    private final long[] pairs = new long[1 << TABLE_BITS];

    /** A distance, or minus a number that the distance is known to exceed. */
    private final int[] known = new int[1 << TABLE_BITS];

    private int[] now = new int[64];
    private int[] later = new int[64];
    private int stamp;

    Distances(CellGraph graph) {
        this.graph = graph;
        steps = new int[graph.size];
        stamps = new int[graph.size];
        arrivals = new byte[graph.size];
    }

    /** The distance between two different cells, or any number above the limit if it is longer than that. */
    int between(int from, int to, int limit) {
        int least = graph.manhattan(from, to);
        if (least == 1 || least > limit) {
            return least;
        }
        long pair = ((long) Math.min(from, to) << 32) | Math.max(from, to);
        int slot = (int) ((pair * 0x9E3779B97F4A7C15L) >>> (64 - TABLE_BITS));
        if (pairs[slot] != pair || (known[slot] < 0 && -known[slot] < limit)) {
            pairs[slot] = pair;
            known[slot] = search(from, CellGraph.NONE, to, limit) ? steps[to] : -limit;
        }
        return known[slot] < 0 ? limit + 1 : known[slot];
    }

    /** Extends a walk by a shortest way, which goes straight on where it can. */
    void walkTo(Walk walk, int to) {
        if (graph.manhattan(walk.end(), to) <= 1) {
            walk.add(to);
            return;
        }
        search(walk.end(), walk.heading(), to, Integer.MAX_VALUE);
        int[] way = new int[steps[to]];
        for (int i = way.length - 1, cell = to; i >= 0; i--) {
            way[i] = cell;
            cell = graph.neighbour(cell, CellGraph.opposite(arrivals[cell]));
        }
        Arrays.stream(way).forEach(walk::add);
    }

    private boolean search(int from, int heading, int to, int limit) {
        stamps[from] = ++stamp;
        steps[from] = 0;
        arrivals[from] = (byte) (heading & 3);
        now[0] = from;
        int nowSize = 1;
        for (int total = graph.manhattan(from, to); total <= limit && nowSize > 0; total += 2) {
            int laterSize = 0;
            while (nowSize > 0) {
                int cell = now[--nowSize];
                int left = graph.manhattan(cell, to);
                if (steps[cell] + left != total) {
                    continue;
                }
                if (left == 0) {
                    return true;
                }
                work++;
                if (Math.max(nowSize, laterSize) + 4 > now.length) {
                    now = Arrays.copyOf(now, 2 * now.length);
                    later = Arrays.copyOf(later, now.length);
                }
                // Straight on comes last, and so off the stack first.
                for (int turn = 1; turn <= 4; turn++) {
                    int direction = (arrivals[cell] + turn) & 3;
                    int next = graph.neighbour(cell, direction);
                    if (next != CellGraph.NONE && (stamps[next] != stamp || steps[next] > steps[cell] + 1)) {
                        stamps[next] = stamp;
                        steps[next] = steps[cell] + 1;
                        arrivals[next] = (byte) direction;
                        if (graph.manhattan(next, to) < left) {
                            now[nowSize++] = next;
                        } else {
                            later[laterSize++] = next;
                        }
                    }
                }
            }
            int[] emptied = now;
            now = later;
            later = emptied;
            nowSize = laterSize;
        }
        return false;
    }
}
