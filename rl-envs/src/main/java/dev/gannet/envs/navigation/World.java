package dev.gannet.envs.navigation;

import dev.gannet.envs.maps.VoxelGrid;

/** The space that a UAV flies in. Everything outside it counts as blocked. */
interface World {
    int sizeX();

    int sizeY();

    int sizeZ();

    boolean blocked(int x, int y, int z);

    /** One more than the height of a column's highest blocked cell, or 0 if it has none. */
    int roof(int x, int y);

    default boolean blocked(Voxel cell) {
        return blocked(cell.x(), cell.y(), cell.z());
    }

    default boolean contains(int x, int y, int z) {
        return x >= 0 && y >= 0 && z >= 0 && x < sizeX() && y < sizeY() && z < sizeZ();
    }

    /** What the sensor shows at a cell: a bit for each blocked neighbour, numbered as {@link Moves}. */
    default int blockedAround(Voxel cell) {
        int bits = 0;
        for (int move = 0; move < Moves.COUNT; move++) {
            if (blocked(cell.x() + Moves.dx(move), cell.y() + Moves.dy(move), cell.z() + Moves.dz(move))) {
                bits |= 1 << move;
            }
        }
        return bits;
    }

    /** A user's map. */
    record Mapped(VoxelGrid grid, int sizeX, int sizeY, int sizeZ) implements World {
        Mapped(VoxelGrid grid) {
            this(grid, grid.sizeX(), grid.sizeY(), grid.sizeZ());
        }

        @Override
        public boolean blocked(int x, int y, int z) {
            return grid.blocked(x, y, z);
        }

        @Override
        public int roof(int x, int y) {
            int roof = sizeZ;
            while (roof > 0 && grid.free(x, y, roof - 1)) {
                roof--;
            }
            return roof;
        }
    }
}
