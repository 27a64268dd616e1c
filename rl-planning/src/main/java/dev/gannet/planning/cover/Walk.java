package dev.gannet.planning.cover;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;

/**
 * The cells that a vehicle steps on, from its start on.
 *
 * @hidden
 */
public final class Walk {
    private final CellGraph graph;
    private final BitSet visited = new BitSet();
    private int[] cells = new int[16];
    private int size;
    private int covered;
    private int turns;

    Walk(CellGraph graph, int start) {
        this.graph = graph;
        add(start);
    }

    /** The number of cells stepped on, the start and repeats included. */
    public int size() {
        return size;
    }

    /** The column at a place in the walk. */
    public int x(int index) {
        return graph.x[cell(index)];
    }

    /** The row at a place in the walk. */
    public int y(int index) {
        return graph.y[cell(index)];
    }

    /** The number of different cells. */
    public int covered() {
        return covered;
    }

    /** The steps onto a cell that was already covered. */
    public int repeats() {
        return size - covered;
    }

    /** The changes of direction. */
    public int turns() {
        return turns;
    }

    int cell(int index) {
        return cells[Objects.checkIndex(index, size)];
    }

    int end() {
        return cells[size - 1];
    }

    boolean visited(int cell) {
        return visited.get(cell);
    }

    /** The direction of the last step; none at the start. */
    int heading() {
        return size < 2 ? CellGraph.NONE : graph.heading(cells[size - 2], end());
    }

    /** Steps to a neighbour. Staying in place is no step. */
    void add(int cell) {
        if (size > 0 && cell == end()) {
            return;
        }
        turns += size > 1 && graph.heading(end(), cell) != heading() ? 1 : 0;
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, size + size / 2);
        }
        cells[size++] = cell;
        covered += visited.get(cell) ? 0 : 1;
        visited.set(cell);
    }
}
