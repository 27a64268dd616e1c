package dev.gannet.envs.coverage;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Blocks random cells one by one, passing over any that would cut the free cells in two. Drawing whole worlds until one
 * is connected would never end on a large grid.
 *
 * <p>Blocked cells that touch, even by a corner, form a wall. A cell cuts the free space exactly when it closes a wall
 * into a ring, which disjoint sets tell at once.
 */
final class Obstacles {
    private final Board board;
    private final int[] ring;
    private final int[] walls = new int[Board.DIRECTIONS];

    /** Points towards the least cell of the same wall. The margin is left at 0, so it is one wall. */
    private final int[] parent;

    Obstacles(Board board) {
        int row = board.stride;
        this.board = board;
        this.ring = new int[] {-row, 1 - row, 1, row + 1, row, row - 1, -1, -row - 1};
        this.parent = new int[board.cells.length];
    }

    /** Opens the whole board, then blocks {@code count} cells other than {@code keptFree}. */
    void scatter(int count, int keptFree, UniformRandomProvider random) {
        board.openAll();
        for (int placed = 0; placed < count; ) {
            int cell = board.randomFreeCell(random);
            if (cell != keptFree && !cuts(cell)) {
                block(cell);
                placed++;
            }
        }
    }

    /** Goes round the cell, and looks for one wall in two of the gaps between its free neighbours. */
    boolean cuts(int cell) {
        int first = 2 * Integer.numberOfTrailingZeros(board.freeAround(cell));
        int gaps = 0;
        boolean gapSeen = false;
        for (int place = first + 1; place < first + ring.length; place++) {
            int other = cell + ring[place % ring.length];
            if (board.cells[other] != Board.BLOCKED) {
                boolean corner = place % 2 == 1;
                gapSeen &= corner;
            } else if (!gapSeen) {
                gapSeen = true;
                walls[gaps] = root(other);
                for (int earlier = 0; earlier < gaps; earlier++) {
                    if (walls[earlier] == walls[gaps]) {
                        return true;
                    }
                }
                gaps++;
            }
        }
        return false;
    }

    private void block(int cell) {
        board.cells[cell] = Board.BLOCKED;
        parent[cell] = cell;
        for (int offset : ring) {
            if (board.cells[cell + offset] == Board.BLOCKED) {
                int one = root(cell);
                int other = root(cell + offset);
                parent[Math.max(one, other)] = Math.min(one, other);
            }
        }
    }

    private int root(int cell) {
        int root = cell;
        while (parent[root] != root) {
            parent[root] = parent[parent[root]];
            root = parent[root];
        }
        return root;
    }
}
