package dev.gannet.envs.maps;

/**
 * A path through neighbouring cells or voxels, from its start on. On a 2-D grid {@code z} is 0.
 *
 * @hidden
 */
public final class GridPath {
    private final int[] coordinates;
    private final double length;

    GridPath(int[] coordinates, double length) {
        this.coordinates = coordinates;
        this.length = length;
    }

    /** The number of cells, both ends included. */
    public int size() {
        return coordinates.length / 3;
    }

    /** The column of a cell of the path. */
    public int x(int index) {
        return coordinates[3 * index];
    }

    /** The row of a cell of the path. */
    public int y(int index) {
        return coordinates[3 * index + 1];
    }

    /** The layer of a cell of the path. */
    public int z(int index) {
        return coordinates[3 * index + 2];
    }

    /** The length in cell widths. */
    public double length() {
        return length;
    }
}
