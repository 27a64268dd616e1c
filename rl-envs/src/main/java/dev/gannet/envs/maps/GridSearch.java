package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Shortest paths on one grid, by A*. A diagonal move cuts no corner: every cell of the box that it spans must be free.
 * An instance keeps its buffers between searches, so it serves one thread.
 *
 * <p>Costs are whole numbers, so that equal paths tie exactly. They are kept in pages made on first use, so that a
 * short search on a huge map takes little memory.
 *
 * @hidden
 */
public final class GridSearch {
    private static final double UNIT = 1 << 30;
    private static final int PAGE_BITS = 8;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;

    /** A page's entry is the cost so far, shifted left by this, plus the move that arrived. */
    private static final int MOVE_BITS = 5;

    private static final long UNSEEN = Long.MAX_VALUE;
    private static final long[] NO_PAGE = {};

    private record Move(int dx, int dy, int dz, int offset, double length, long cost) {
        boolean spans(Move other) {
            return (other.dx == 0 || other.dx == dx)
                    && (other.dy == 0 || other.dy == dy)
                    && (other.dz == 0 || other.dz == dz);
        }
    }

    private final BitSet free;
    private final int sizeX;
    private final int sizeY;
    private final int sizeZ;
    private final int border;
    private final Move[] moves;
    private final int[] needs;
    private final long costX;
    private final long costY;
    private final long costXy;
    private final long costXyz;
    private final long[][] pages;
    private final BitSet usedPages = new BitSet();
    private final OpenList open = new OpenList();
    private VoxelGrid.@Nullable VoxelTest liveBlocked;

    private GridSearch(BitSet free, int sizeX, int sizeY, int sizeZ, int axesAtOnce, double rowHeight) {
        this.free = free;
        this.sizeX = sizeX;
        this.sizeY = sizeY;
        this.sizeZ = sizeZ;
        border = axesAtOnce == 3 ? 1 : 0;
        List<Move> allowed = new ArrayList<>();
        for (int code = 0; code < 27; code++) {
            int dx = code % 3 - 1;
            int dy = code / 3 % 3 - 1;
            int dz = code / 9 - 1;
            int axes = dx * dx + dy * dy + dz * dz;
            if (axes > 0 && axes <= axesAtOnce && Math.abs(dz) <= border) {
                double length = Math.sqrt(dx * dx + dy * dy * rowHeight * rowHeight + dz * dz);
                allowed.add(new Move(dx, dy, dz, index(dx, dy, dz) - index(0, 0, 0), length, fixed(length)));
            }
        }
        moves = allowed.toArray(Move[]::new);
        needs = new int[moves.length];
        for (int move = 0; move < moves.length; move++) {
            for (int other = 0; other < moves.length; other++) {
                needs[move] |= moves[move].spans(moves[other]) ? 1 << other : 0;
            }
        }
        costX = fixed(1);
        costY = fixed(rowHeight);
        costXy = axesAtOnce == 1 ? costX + costY : fixed(Math.sqrt(1 + rowHeight * rowHeight));
        costXyz = fixed(Math.sqrt(3));
        pages = new long[(free.size() >> PAGE_BITS) + 1][];
        Arrays.fill(pages, NO_PAGE);
    }

    /** A search that steps to the 4 neighbours of a cell. */
    public static GridSearch fourWay(OccupancyGrid grid) {
        return new GridSearch(grid.free, grid.width(), grid.height(), 1, 1, 1);
    }

    /** A search that steps to the 8 neighbours of a cell. */
    public static GridSearch eightWay(OccupancyGrid grid) {
        return eightWay(grid, 1);
    }

    /** A search that steps to the 8 neighbours of a cell whose height is this many times its width. */
    public static GridSearch eightWay(OccupancyGrid grid, double rowHeight) {
        Checks.between("a cell's height over its width", rowHeight, 0.01, 100);
        return new GridSearch(grid.free, grid.width(), grid.height(), 1, 2, rowHeight);
    }

    /** A search that steps to the 26 neighbours of a voxel. */
    public static GridSearch of(VoxelGrid grid) {
        return new GridSearch(grid.free, grid.sizeX(), grid.sizeY(), grid.sizeZ(), 3, 1);
    }

    /** A 26-neighbour search that asks the test as it goes, so the map may change between searches. */
    public static GridSearch of(int sizeX, int sizeY, int sizeZ, VoxelGrid.VoxelTest blocked) {
        GridSearch search = of(new VoxelGrid(sizeX, sizeY, sizeZ));
        search.liveBlocked = blocked;
        return search;
    }

    /** The shortest path on a 2-D grid; empty if there is none, or an end is blocked. */
    public Optional<GridPath> find(int fromX, int fromY, int toX, int toY) {
        return find(fromX, fromY, 0, toX, toY, 0);
    }

    /** The shortest path; empty if there is none, or an end is blocked. */
    public Optional<GridPath> find(int fromX, int fromY, int fromZ, int toX, int toY, int toZ) {
        return findNear(fromX, fromY, fromZ, toX, toY, toZ, 0);
    }

    /** The shortest path to any cell within a Manhattan distance of the goal; empty if there is none. */
    public Optional<GridPath> findNear(int fromX, int fromY, int fromZ, int toX, int toY, int toZ, int radius) {
        Checks.atLeast("radius", radius, 0);
        if (!isFree(fromX, fromY, fromZ) || (radius == 0 && !isFree(toX, toY, toZ))) {
            return Optional.empty();
        }
        usedPages.clear();
        open.clear();
        int start = index(fromX, fromY, fromZ);
        long slack = radius * Math.max(costX, costY);
        page(start)[start & PAGE_MASK] = 0;
        open.add(start, 0, 0);
        while (!open.isEmpty()) {
            int cell = open.firstCell();
            long cost = open.firstCost();
            open.removeFirst();
            if (cost != entry(cell) >> MOVE_BITS) {
                continue;
            }
            int row = cell / (sizeX + 2);
            int layer = row / (sizeY + 2);
            int x = cell - row * (sizeX + 2) - 1;
            int y = row - layer * (sizeY + 2) - 1;
            int z = layer - border;
            if (Math.abs(x - toX) + Math.abs(y - toY) + Math.abs(z - toZ) <= radius) {
                return Optional.of(trace(start, x, y, z));
            }
            expand(cell, cost, blockedNeighbours(cell, x, y, z), x - toX, y - toY, z - toZ, slack);
        }
        return Optional.empty();
    }

    private int blockedNeighbours(int cell, int x, int y, int z) {
        int blocked = 0;
        for (int i = 0; i < moves.length; i++) {
            Move move = moves[i];
            if (!free.get(cell + move.offset)
                    || (liveBlocked != null && liveBlocked.test(x + move.dx, y + move.dy, z + move.dz))) {
                blocked |= 1 << i;
            }
        }
        return blocked;
    }

    /** The coordinates are relative to the goal. */
    private void expand(int cell, long cost, int blocked, int x, int y, int z, long slack) {
        for (int i = 0; i < moves.length; i++) {
            if ((blocked & needs[i]) == 0) {
                Move move = moves[i];
                int next = cell + move.offset;
                long reached = cost + move.cost;
                long[] page = page(next);
                if (reached < page[next & PAGE_MASK] >> MOVE_BITS) {
                    page[next & PAGE_MASK] = (reached << MOVE_BITS) | i;
                    long left = estimate(Math.abs(x + move.dx), Math.abs(y + move.dy), Math.abs(z + move.dz));
                    open.add(next, reached, reached + Math.max(0, left - slack));
                }
            }
        }
    }

    /** The cost on an empty grid. */
    private long estimate(int dx, int dy, int dz) {
        int most = Math.max(dx, Math.max(dy, dz));
        int least = Math.min(dx, Math.min(dy, dz));
        int middle = dx + dy + dz - most - least;
        return least * costXyz + (middle - least) * costXy + (most - middle) * (most == dy ? costY : costX);
    }

    private GridPath trace(int start, int x, int y, int z) {
        int size = 1;
        for (int cell = index(x, y, z); cell != start; cell -= arrival(cell).offset) {
            size++;
        }
        int[] coordinates = new int[3 * size];
        double length = 0;
        for (int i = size - 1; i >= 0; i--) {
            coordinates[3 * i] = x;
            coordinates[3 * i + 1] = y;
            coordinates[3 * i + 2] = z;
            if (i > 0) {
                Move move = arrival(index(x, y, z));
                length += move.length;
                x -= move.dx;
                y -= move.dy;
                z -= move.dz;
            }
        }
        return new GridPath(coordinates, length);
    }

    private Move arrival(int cell) {
        return moves[(int) entry(cell) & ((1 << MOVE_BITS) - 1)];
    }

    private long entry(int cell) {
        return pages[cell >> PAGE_BITS][cell & PAGE_MASK];
    }

    private long[] page(int cell) {
        int number = cell >> PAGE_BITS;
        if (!usedPages.get(number)) {
            usedPages.set(number);
            if (pages[number].length == 0) {
                pages[number] = new long[PAGE_MASK + 1];
            }
            Arrays.fill(pages[number], UNSEEN);
        }
        return pages[number];
    }

    private boolean isFree(int x, int y, int z) {
        return x >= 0
                && y >= 0
                && z >= 0
                && x < sizeX
                && y < sizeY
                && z < sizeZ
                && free.get(index(x, y, z))
                && (liveBlocked == null || !liveBlocked.test(x, y, z));
    }

    private int index(int x, int y, int z) {
        return ((z + border) * (sizeY + 2) + y + 1) * (sizeX + 2) + x + 1;
    }

    private static long fixed(double length) {
        return Math.round(length * UNIT);
    }
}
