package dev.gannet.planning.cover;

import dev.gannet.envs.maps.OccupancyGrid;
import java.util.Arrays;

/** A grid's free cells, numbered row by row, with their neighbours. Directions 0 to 3 are right, down, left and up. */
final class CellGraph {
    static final int NONE = -1;

    final int size;
    final int[] x;
    final int[] y;
    private final int[] neighbours;
    private final int[] rowStarts;

    CellGraph(OccupancyGrid grid) {
        size = grid.freeCells();
        x = new int[size];
        y = new int[size];
        neighbours = new int[4 * size];
        Arrays.fill(neighbours, NONE);
        rowStarts = new int[grid.height() + 1];
        int[] above = new int[grid.width()];
        int cell = 0;
        for (int row = 0; row < grid.height(); row++) {
            for (int column = 0; column < grid.width(); column++) {
                if (grid.free(column, row)) {
                    x[cell] = column;
                    y[cell] = row;
                    if (grid.free(column - 1, row)) {
                        join(cell - 1, 0, cell);
                    }
                    if (grid.free(column, row - 1)) {
                        join(above[column], 1, cell);
                    }
                    above[column] = cell++;
                }
            }
            rowStarts[row + 1] = cell;
        }
    }

    private void join(int from, int direction, int to) {
        neighbours[4 * from + direction] = to;
        neighbours[4 * to + opposite(direction)] = from;
    }

    static int opposite(int direction) {
        return direction ^ 2;
    }

    int cellAt(int column, int row) {
        return Arrays.binarySearch(x, rowStarts[row], rowStarts[row + 1], column);
    }

    int neighbour(int cell, int direction) {
        return neighbours[4 * cell + direction];
    }

    int manhattan(int from, int to) {
        return Math.abs(x[from] - x[to]) + Math.abs(y[from] - y[to]);
    }

    /** The direction that leads most nearly from one cell to another. */
    int heading(int from, int to) {
        int dx = x[to] - x[from];
        int dy = y[to] - y[from];
        return Math.abs(dx) >= Math.abs(dy) ? (dx > 0 ? 0 : 2) : (dy > 0 ? 1 : 3);
    }

    /** The free cells in order of their distance from one. */
    int[] byDistanceFrom(int start) {
        int[] queue = new int[size];
        boolean[] seen = new boolean[size];
        queue[0] = start;
        seen[start] = true;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int direction = 0; direction < 4; direction++) {
                int next = neighbour(queue[head], direction);
                if (next != NONE && !seen[next]) {
                    seen[next] = true;
                    queue[tail++] = next;
                }
            }
        }
        return queue;
    }
}
