package dev.gannet.envs.navigation;

/** The cells within a Manhattan distance of a centre, any of which ends a flight. */
record Goal(Voxel centre, int radius) {
    private static final double DIAGONAL_EXTRA = Math.sqrt(2) - 1;
    private static final double CLIMBING_DIAGONAL_EXTRA = Math.sqrt(3) - Math.sqrt(2);

    boolean holds(Voxel cell) {
        return cell.manhattanTo(centre) <= radius;
    }

    /** The length of the shortest flight from a cell to the goal if nothing were in the way. */
    double metresFrom(int x, int y, int z) {
        int east = Math.abs(centre.x() - x);
        int north = Math.abs(centre.y() - y);
        int up = Math.abs(centre.z() - z);
        int most = Math.max(east, Math.max(north, up));
        int least = Math.min(east, Math.min(north, up));
        // The radius saves most when it is taken off the longest offsets, which levels them.
        int left = Math.max(0, east + north + up - radius);
        int third = Math.min(least, left / 3);
        int second = Math.min(east + north + up - most - least, (left - third) / 2);
        return left - third - second + DIAGONAL_EXTRA * second + CLIMBING_DIAGONAL_EXTRA * third;
    }

    double metresFrom(Voxel cell) {
        return metresFrom(cell.x(), cell.y(), cell.z());
    }
}
