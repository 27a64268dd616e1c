package dev.gannet.envs.coverage;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * Finds the moves that begin a shortest way to an uncovered cell. A breadth-first search stops at the first depth that
 * holds one, then marks every shortest way back from there. Those marks stay right until a cell is covered, so a long
 * transit costs one search, and not one for each step.
 */
final class ShortestWays {
    private static final int ON_A_WAY = 1;
    private static final int DEEPER = 2;

    private final Board board;
    private final IntToDoubleFunction rank;

    /** For a searched cell, {@code base} plus twice its depth, plus one if it is on a way. Older marks are below base. */
    private final int[] marks;

    private int[] queue = new int[64];
    private int base = DEEPER;
    private int deepest;

    /** Among equally near uncovered cells, only those of the least rank are aimed at. */
    ShortestWays(Board board, IntToDoubleFunction rank) {
        this.board = board;
        this.rank = rank;
        this.marks = new int[board.cells.length];
    }

    /** Call this whenever the board changes. */
    void forget() {
        // No search goes deeper than there are cells.
        if (deepest > Integer.MAX_VALUE - DEEPER * (marks.length + 2)) {
            Arrays.fill(marks, 0);
            deepest = 0;
        }
        base = deepest + DEEPER;
    }

    /** A bit for each direction that begins a shortest way from this cell; none if everything is covered. */
    int from(int cell) {
        if (marks[cell] < base || (marks[cell] & ON_A_WAY) == 0) {
            search(cell);
        }
        int directions = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            directions |= (marks[board.neighbour(cell, direction)] == marks[cell] + DEEPER ? 1 : 0) << direction;
        }
        return directions;
    }

    private void search(int origin) {
        forget();
        marks[origin] = base;
        deepest = base;
        queue[0] = origin;
        int head = 0;
        int tail = 1;
        int states = 0;
        while (head < tail && (states & Board.UNCOVERED) == 0) {
            deepest += DEEPER;
            int depthEnd = tail;
            makeRoom(tail + Board.DIRECTIONS * (tail - head));
            for (; head < depthEnd; head++) {
                for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                    int next = board.neighbour(queue[head], direction);
                    if (board.cells[next] != Board.BLOCKED && marks[next] < base) {
                        marks[next] = deepest;
                        queue[tail++] = next;
                        states |= board.cells[next];
                    }
                }
            }
        }
        markWaysBack(keepGoals(head, tail));
    }

    /** Moves the best uncovered cells of the last depth to the queue's front, and returns their number. */
    private int keepGoals(int from, int to) {
        int goals = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int index = from; index < to; index++) {
            int cell = queue[index];
            if (board.cells[cell] == Board.UNCOVERED) {
                double ranked = rank.applyAsDouble(cell);
                if (ranked < least) {
                    least = ranked;
                    goals = 0;
                }
                if (ranked == least) {
                    queue[goals++] = cell;
                }
            }
        }
        return goals;
    }

    private void markWaysBack(int goals) {
        int tail = goals;
        for (int index = 0; index < goals; index++) {
            marks[queue[index]] |= ON_A_WAY;
        }
        for (int head = 0; head < tail; head++) {
            int shallower = marks[queue[head]] - ON_A_WAY - DEEPER;
            for (int direction = 0; direction < Board.DIRECTIONS && shallower >= base; direction++) {
                int previous = board.neighbour(queue[head], direction);
                if (marks[previous] == shallower) {
                    marks[previous] |= ON_A_WAY;
                    queue[tail++] = previous;
                }
            }
        }
    }

    private void makeRoom(int cells) {
        if (cells > queue.length) {
            queue = Arrays.copyOf(queue, 2 * cells);
        }
    }
}
