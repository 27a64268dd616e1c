package dev.gannet.envs.navigation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** How often a flight has been in each cell, kept by column so that the neighbours take nine look-ups. */
final class Visits {
    private static final int[] NEVER = {};

    private final Map<Long, int[]> heightsByColumn = new HashMap<>();

    void add(Voxel cell) {
        int[] heights = heights(cell.x(), cell.y());
        int[] longer = Arrays.copyOf(heights, heights.length + 1);
        longer[heights.length] = cell.z();
        heightsByColumn.put(key(cell.x(), cell.y()), longer);
    }

    /**
     * Counts the visits to each neighbour of a cell, numbered as {@link Moves}.
     *
     * @return a bit for each of the nine columns that was visited at any height, numbered as the descending moves
     */
    int around(Voxel cell, int[] counts) {
        Arrays.fill(counts, 0);
        int columns = 0;
        for (int column = 0; column < 9; column++) {
            for (int z : heights(cell.x() + Moves.dx(column), cell.y() + Moves.dy(column))) {
                columns |= 1 << column;
                if (Math.abs(z - cell.z()) <= 1) {
                    counts[Moves.of(Moves.dx(column), Moves.dy(column), z - cell.z())]++;
                }
            }
        }
        return columns;
    }

    private int[] heights(int x, int y) {
        return heightsByColumn.getOrDefault(key(x, y), NEVER);
    }

    /** An odd factor keeps the cells of a diagonal from sharing a hash. */
    private static long key(int x, int y) {
        return x * 0x9E37_79B9_7F4BL + y;
    }
}
