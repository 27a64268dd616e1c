package dev.gannet.envs.maps;

import java.util.Arrays;

/** A binary heap of cells by estimated total cost. Ties go to the cell that has come farther, which ends A* sooner. */
final class OpenList {
    private long[] totals = new long[64];
    private long[] costs = new long[64];
    private int[] cells = new int[64];
    private int size;

    void clear() {
        size = 0;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int firstCell() {
        return cells[0];
    }

    long firstCost() {
        return costs[0];
    }

    void add(int cell, long cost, long total) {
        if (size == cells.length) {
            totals = Arrays.copyOf(totals, 2 * size);
            costs = Arrays.copyOf(costs, 2 * size);
            cells = Arrays.copyOf(cells, 2 * size);
        }
        rise(size++, cell, cost, total);
    }

    void removeFirst() {
        size--;
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            if (child + 1 < size && precedes(totals[child + 1], costs[child + 1], child)) {
                child++;
            }
            put(hole, cells[child], costs[child], totals[child]);
            hole = child;
        }
        rise(hole, cells[size], costs[size], totals[size]);
    }

    private void rise(int hole, int cell, long cost, long total) {
        while (hole > 0 && precedes(total, cost, (hole - 1) / 2)) {
            int parent = (hole - 1) / 2;
            put(hole, cells[parent], costs[parent], totals[parent]);
            hole = parent;
        }
        put(hole, cell, cost, total);
    }

    private boolean precedes(long total, long cost, int slot) {
        return total < totals[slot] || (total == totals[slot] && cost > costs[slot]);
    }

    private void put(int slot, int cell, long cost, long total) {
        cells[slot] = cell;
        costs[slot] = cost;
        totals[slot] = total;
    }
}
