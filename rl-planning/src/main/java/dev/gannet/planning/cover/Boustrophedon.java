package dev.gannet.planning.cover;

/**
 * Lanes to and fro along one axis. Where none of a cell's neighbours is left, it goes to the nearest uncovered cell
 * and begins again, so the map needs no decomposition.
 */
final class Boustrophedon {
    private final CellGraph graph;
    private final Distances distances;
    private final int[] preferred;
    private final int[] queue;
    private final int[] stamps;
    private int stamp;

    /** Axis 0 has lanes along the rows, and 1 along the columns. */
    Boustrophedon(CellGraph graph, Distances distances, int axis) {
        this.graph = graph;
        this.distances = distances;
        preferred = axis == 0 ? new int[] {2, 0, 3, 1} : new int[] {3, 1, 2, 0};
        queue = new int[graph.size];
        stamps = new int[graph.size];
    }

    /** Covers whatever a walk has left. */
    Walk finish(Walk walk) {
        while (walk.covered() < graph.size) {
            distances.walkTo(walk, nearestUncovered(walk));
        }
        return walk;
    }

    private int nearestUncovered(Walk walk) {
        queue[0] = walk.end();
        stamps[walk.end()] = ++stamp;
        for (int head = 0, tail = 1; ; head++) {
            for (int direction : preferred) {
                int next = graph.neighbour(queue[head], direction);
                if (next != CellGraph.NONE && stamps[next] != stamp) {
                    if (!walk.visited(next)) {
                        return next;
                    }
                    stamps[next] = stamp;
                    queue[tail++] = next;
                }
            }
        }
    }
}
