package dev.gannet.envs.maps;

import java.util.Arrays;

/** Heights of the ground on a grid, with row 0 in the north. */
final class ElevationMap {
    private final int width;
    private final int height;
    private final float[] metres;

    ElevationMap(int width, int height, float[] metres) {
        this.width = width;
        this.height = height;
        this.metres = metres;
    }

    /** The altitude that clears three quarters of the known ground. */
    double defaultAltitudeMetres() {
        float[] sorted = metres.clone();
        Arrays.sort(sorted);
        int known = sorted.length;
        while (known > 1 && Float.isNaN(sorted[known - 1])) {
            known--;
        }
        return Math.floor(sorted[(int) (0.75 * (known - 1))]) + 1;
    }

    /** Ground at or above the altitude is blocked, and so is ground of unknown height. */
    OccupancyGrid cut(double altitudeMetres) {
        return OccupancyGrid.of(width, height, (x, y) -> !(metres[y * width + x] < altitudeMetres));
    }
}
