package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.BitSet;

/** An immutable 3-D grid of free and blocked voxels, with {@code z} up. Everything outside it counts as blocked. */
public final class VoxelGrid implements MapFile {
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

    /**
     * The layer that holds the options' altitude, or else the middle one.
     *
     * @hidden
     */
    public int layerOf(MapOptions options) {
        double voxel = options.pixelMetres().orElse(1);
        double z = options.altitudeMetres().isPresent()
                ? Math.floor(options.altitudeMetres().getAsDouble() / voxel)
                : sizeZ >> 1;
        Checks.that(z >= 0 && z < sizeZ, "the altitude must be from 0 to below %s m on this map", sizeZ * voxel);
        return (int) z;
    }

    /**
     * The map at {@link #layerOf}, blocked also where anything is within the clearance above or below.
     *
     * @hidden
     */
    public RasterMap cut(MapOptions options) {
        double voxel = options.pixelMetres().orElse(1);
        int z = layerOf(options);
        int reach = (int) Math.min(sizeZ, Math.max(0, Math.ceil(options.clearanceMetres() / voxel - 0.5)));
        OccupancyGrid grid = OccupancyGrid.of(sizeX, sizeY, (x, y) -> {
            int at = z - reach;
            while (at <= z + reach && free(x, y, at)) {
                at++;
            }
            return at <= z + reach;
        });
        return RasterMap.of(grid.withCellMetres(voxel));
    }

    /**
     * This grid in cubes of another size, erring on the safe side: a cube is free if it is all free, and so is the
     * clearance on every side of its centre. Both sizes are in voxels.
     *
     * @hidden
     */
    public VoxelGrid resampled(double cell, double clearance) {
        if (cell == 1 && clearance <= 0.5) {
            return this;
        }
        MapLimits.checkVoxels(Resampling.fit(sizeX, cell), Resampling.fit(sizeY, cell), Resampling.fit(sizeZ, cell));
        double reach = Math.max(cell / 2, clearance) - 1e-9;
        return along(1, 0, 0, cell, reach).along(0, 1, 0, cell, reach).along(0, 0, 1, cell, reach);
    }

    private VoxelGrid along(int dx, int dy, int dz, double cell, double reach) {
        int change =
                (int) Resampling.fit(dx * sizeX + dy * sizeY + dz * sizeZ, cell) - dx * sizeX - dy * sizeY - dz * sizeZ;
        return of(sizeX + dx * change, sizeY + dy * change, sizeZ + dz * change, (x, y, z) -> {
            int own = dx * x + dy * y + dz * z;
            double centre = (own + 0.5) * cell;
            for (int at = (int) Math.floor(Math.max(-1, centre - reach)); at < centre + reach; at++) {
                if (blocked(x + dx * (at - own), y + dy * (at - own), z + dz * (at - own))) {
                    return true;
                }
            }
            return false;
        });
    }

    int index(int x, int y, int z) {
        return ((z + 1) * (sizeY + 2) + y + 1) * (sizeX + 2) + x + 1;
    }
}
