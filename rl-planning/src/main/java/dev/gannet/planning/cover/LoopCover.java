package dev.gannet.planning.cover;

import java.util.Arrays;

/**
 * Builds a walk that leaves a way back through every wide space, as greedy planners do not. It lays small loops over
 * the map and joins them into one by swapping the sides of unit squares, those that save turns first. What stays apart
 * is reached by a step there and back.
 */
final class LoopCover {
    private final CellGraph graph;

    /** For each cell, a bit for each direction in which the walk has an edge. */
    private final byte[] edges;

    private final byte[] doubled;
    private final int[] parents;

    LoopCover(CellGraph graph) {
        this.graph = graph;
        edges = new byte[graph.size];
        doubled = new byte[graph.size];
        parents = new int[graph.size];
        Arrays.setAll(parents, cell -> cell);
    }

    /**
     * The cells in the order of their first visit.
     *
     * @param spine a path without repeats, from the start to where the walk should end; only the start for a loop
     * @param axis 0 for lanes along the rows, 1 along the columns
     * @param parity whether pairs of lanes begin at even or at odd rows or columns
     */
    int[] order(Walk spine, int axis, int parity) {
        for (int i = 1; i < spine.size(); i++) {
            toggle(spine.cell(i - 1), graph.heading(spine.cell(i - 1), spine.cell(i)));
            unite(spine.cell(i - 1), spine.cell(i));
        }
        int[] across = axis == 0 ? graph.y : graph.x;
        for (int cell = 0; cell < graph.size; cell++) {
            if ((across[cell] & 1) == parity) {
                swapIfItJoins(cell, 0, 4);
            }
        }
        for (int cell = 0; cell < graph.size; cell++) {
            if ((across[cell] & 1) == parity) {
                swapIfItJoins(cell, 2, -4);
            }
        }
        for (int mostTurns = -2; mostTurns <= 4; mostTurns += 2) {
            for (int pass = 0; pass < 4; pass++) {
                for (int i = 0; i < graph.size; i++) {
                    swapIfItJoins(pass % 2 == 0 ? i : graph.size - 1 - i, -1, mostTurns);
                }
            }
        }
        for (int cell : graph.byDistanceFrom(spine.cell(0))) {
            for (int direction = 0; direction < 4; direction++) {
                int next = graph.neighbour(cell, direction);
                if (next != CellGraph.NONE && unite(cell, next)) {
                    toggle(cell, direction);
                    doubled[cell] |= (byte) (1 << direction);
                    doubled[next] |= (byte) (1 << CellGraph.opposite(direction));
                }
            }
        }
        return eulerOrder(spine.cell(0));
    }

    /**
     * Swaps the used and unused sides of the square whose top left is this cell, if that makes a new loop, takes two
     * cells into one, or joins two.
     *
     * @param sides how many sides must be in use, or -1 for any
     */
    private void swapIfItJoins(int topLeft, int sides, int mostTurns) {
        int topRight = graph.neighbour(topLeft, 0);
        int bottomLeft = graph.neighbour(topLeft, 1);
        if (topRight == CellGraph.NONE
                || bottomLeft == CellGraph.NONE
                || graph.neighbour(topRight, 1) == CellGraph.NONE) {
            return;
        }
        // Clockwise, so that side i leaves corner i in direction i.
        int[] corners = {topLeft, topRight, bottomLeft + 1, bottomLeft};
        int used = 0;
        int empty = 0;
        int turns = 0;
        for (int i = 0; i < 4; i++) {
            int before = edges[corners[i]];
            used |= before & (1 << i);
            empty += before == 0 ? 1 : 0;
            turns += turn(before ^ (1 << i) ^ (1 << ((i + 1) & 3))) - turn(before);
        }
        if (turns > mostTurns || (sides >= 0 && Integer.bitCount(used) != sides)) {
            return;
        }
        boolean joins = (used == 0b0101 || used == 0b1010)
                ? root(topLeft) != root(bottomLeft + 1)
                : Integer.bitCount(used) <= 1 && empty == 4 - 2 * Integer.bitCount(used);
        for (int i = 0; i < 4 && joins; i++) {
            toggle(corners[i], i);
            unite(topLeft, corners[i]);
        }
    }

    private static int turn(int edgeBits) {
        return edgeBits == 0 || edgeBits == 0b0101 || edgeBits == 0b1010 ? 0 : 1;
    }

    /** Hierholzer's algorithm, which finds the walk from its end backwards. */
    private int[] eulerOrder(int start) {
        int[] stack = new int[2 * graph.size + 1];
        int depth = 1;
        int firstDone = stack.length;
        stack[0] = start;
        while (depth > 0) {
            int cell = stack[depth - 1];
            if (edges[cell] == 0) {
                depth--;
                stack[--firstDone] = cell;
                continue;
            }
            int direction = Integer.numberOfTrailingZeros(doubled[cell] != 0 ? doubled[cell] : edges[cell]);
            int next = graph.neighbour(cell, direction);
            if (doubled[cell] != 0) {
                doubled[cell] ^= (byte) (1 << direction);
                doubled[next] ^= (byte) (1 << CellGraph.opposite(direction));
            } else {
                toggle(cell, direction);
            }
            stack[depth++] = next;
        }
        int[] order = new int[graph.size];
        boolean[] seen = new boolean[graph.size];
        for (int i = firstDone, count = 0; i < stack.length; i++) {
            if (!seen[stack[i]]) {
                seen[stack[i]] = true;
                order[count++] = stack[i];
            }
        }
        return order;
    }

    private void toggle(int cell, int direction) {
        edges[cell] ^= (byte) (1 << direction);
        edges[graph.neighbour(cell, direction)] ^= (byte) (1 << CellGraph.opposite(direction));
    }

    private boolean unite(int first, int second) {
        int a = root(first);
        int b = root(second);
        parents[Math.max(a, b)] = Math.min(a, b);
        return a != b;
    }

    private int root(int cell) {
        while (parents[cell] != cell) {
            parents[cell] = parents[parents[cell]];
            cell = parents[cell];
        }
        return cell;
    }
}
