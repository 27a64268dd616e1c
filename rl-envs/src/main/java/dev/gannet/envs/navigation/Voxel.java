package dev.gannet.envs.navigation;

/**
 * A cell of a world, one metre on each side.
 *
 * @param x cells east of the corner
 * @param y cells north of the corner
 * @param z cells above the lowest layer
 */
public record Voxel(int x, int y, int z) {
    Voxel after(int move) {
        return new Voxel(x + Moves.dx(move), y + Moves.dy(move), z + Moves.dz(move));
    }

    int manhattanTo(Voxel other) {
        return Math.abs(other.x - x) + Math.abs(other.y - y) + Math.abs(other.z - z);
    }

    double metresTo(Voxel other) {
        double east = other.x - x;
        double north = other.y - y;
        double up = other.z - z;
        return Math.sqrt(east * east + north * north + up * up);
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }
}
