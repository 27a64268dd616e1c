package dev.gannet.envs.maps;

import java.util.BitSet;

/** An immutable 3-D grid of free and blocked voxels, with {@code z} up. Everything outside it counts as blocked. */
public final class VoxelGrid {
    /** A question about a voxel. */
    @FunctionalInterface
    public interface VoxelTest {
        /** The answer for one voxel. */
        boolean test(int x, int y, int z);
    }

    private final int sizeX;
    private final int sizeY;
    private final int sizeZ;

    /** Has a blocked border of one voxel, so that searches need no bounds checks. Only factories change it. */
    final BitSet free;

    /** All free. */
    VoxelGrid(int sizeX, int sizeY, int sizeZ) {
        MapLimits.checkVoxels(sizeX, sizeY, sizeZ);
        this.sizeX = sizeX;
        this.sizeY = sizeY;
        this.sizeZ = sizeZ;
        free = new BitSet((sizeX + 2) * (sizeY + 2) * (sizeZ + 2));
        for (int z = 0; z < sizeZ; z++) {
            for (int y = 0; y < sizeY; y++) {
                free.set(index(0, y, z), index(sizeX, y, z));
            }
        }
    }

    /** A grid that is blocked where the test says so. */
    public static VoxelGrid of(int sizeX, int sizeY, int sizeZ, VoxelTest blocked) {
        VoxelGrid grid = new VoxelGrid(sizeX, sizeY, sizeZ);
        for (int z = 0; z < sizeZ; z++) {
            for (int y = 0; y < sizeY; y++) {
                for (int x = 0; x < sizeX; x++) {
                    if (blocked.test(x, y, z)) {
                        grid.free.clear(grid.index(x, y, z));
                    }
                }
            }
        }
        return grid;
    }

    /** The number of voxels along x. */
    public int sizeX() {
        return sizeX;
    }

    /** The number of voxels along y. */
    public int sizeY() {
        return sizeY;
    }

    /** The number of voxels along z. */
    public int sizeZ() {
        return sizeZ;
    }

    /** Whether the voxel is in the grid. */
    public boolean contains(int x, int y, int z) {
        return x >= 0 && y >= 0 && z >= 0 && x < sizeX && y < sizeY && z < sizeZ;
    }

    /** Whether the voxel is in the grid and free. */
    public boolean free(int x, int y, int z) {
        return contains(x, y, z) && free.get(index(x, y, z));
    }

    /** Whether the voxel is blocked or outside the grid. */
    public boolean blocked(int x, int y, int z) {
        return !free(x, y, z);
    }

    /** The number of free voxels. */
    public int freeVoxels() {
        return free.cardinality();
    }

    /** The horizontal layer at a height. */
    public OccupancyGrid layer(int z) {
        return OccupancyGrid.of(sizeX, sizeY, (x, y) -> blocked(x, y, z));
    }

    int index(int x, int y, int z) {
        return ((z + 1) * (sizeY + 2) + y + 1) * (sizeX + 2) + x + 1;
    }
}
