package dev.gannet.envs.exploration;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.OccupancyGrid;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Random mountains, cut at the altitude that blocks a given share of the map. Heights are a sum of plane waves whose
 * amplitude grows with their length, so there are large massifs with ragged edges, and no favoured direction.
 *
 * @param size the side of the square map, in cells
 * @param blockedShare the share of cells above the cut. Valleys that it closes off are blocked as well
 * @param longestWaveCells about the distance between massifs; the finest detail is an eighth of it
 */
public record Terrain(int size, double blockedShare, double longestWaveCells) {
    /** 200 by 200 cells, a quarter of them blocked. */
    public static final Terrain STANDARD = new Terrain(200, 0.25, 96);

    private static final int WAVES = 32;
    private static final double OCTAVES = 3;
    private static final int LEVELS = 1024;

    /** Checks each value. */
    public Terrain {
        Checks.between("size", size, 32, 2048);
        Checks.between("blockedShare", blockedShare, 0, 0.6);
        Checks.between("longestWaveCells", longestWaveCells, 16, 100_000);
    }

    /** The map of a seed. Its free cells are all connected. */
    public OccupancyGrid generate(long seed) {
        float[][] heights = heights(Seeds.random(Seeds.derive(seed, "terrain")));
        float altitude = altitude(heights);
        return OccupancyGrid.of(size, size, (x, y) -> heights[y][x] >= altitude).largestRegion();
    }

    /** Heights from -1 to 1. As cos(u + v) = cos u cos v - sin u sin v, a wave costs a cell two products. */
    private float[][] heights(UniformRandomProvider random) {
        double[] lengths = new double[WAVES];
        Arrays.setAll(lengths, wave -> longestWaveCells * StrictMath.pow(2, -OCTAVES * wave / (WAVES - 1)));
        double total = Arrays.stream(lengths).sum();
        float[][] heights = new float[size][size];
        for (double length : lengths) {
            double direction = random.nextDouble(2 * Math.PI);
            double radiansPerCell = 2 * Math.PI / length;
            Wave across = wave(1, 0, radiansPerCell * StrictMath.cos(direction));
            Wave down =
                    wave(length / total, random.nextDouble(2 * Math.PI), radiansPerCell * StrictMath.sin(direction));
            for (int y = 0; y < size; y++) {
                add(heights[y], across.cosines, down.cosines[y], across.sines, -down.sines[y]);
            }
        }
        return heights;
    }

    private static void add(float[] row, float[] first, float firstWeight, float[] second, float secondWeight) {
        for (int x = 0; x < row.length; x++) {
            row[x] += first[x] * firstWeight + second[x] * secondWeight;
        }
    }

    private Wave wave(double amplitude, double phase, double radiansPerCell) {
        Wave wave = new Wave(size);
        double stepCosine = StrictMath.cos(radiansPerCell);
        double stepSine = StrictMath.sin(radiansPerCell);
        double cosine = amplitude * StrictMath.cos(phase);
        double sine = amplitude * StrictMath.sin(phase);
        for (int cell = 0; cell < size; cell++) {
            wave.cosines[cell] = (float) cosine;
            wave.sines[cell] = (float) sine;
            double next = cosine * stepCosine - sine * stepSine;
            sine = cosine * stepSine + sine * stepCosine;
            cosine = next;
        }
        return wave;
    }

    /** The lowest level that blocks no more than the share. A histogram finds it without sorting. */
    private float altitude(float[][] heights) {
        int[] counts = new int[2 * LEVELS + 1];
        for (float[] row : heights) {
            for (float height : row) {
                counts[(int) ((height + 1) * LEVELS)]++;
            }
        }
        int level = counts.length;
        for (int above = 0; above + counts[level - 1] <= blockedShare * size * size; ) {
            above += counts[--level];
        }
        return (float) level / LEVELS - 1;
    }

    private static final class Wave {
        final float[] cosines;
        final float[] sines;

        Wave(int size) {
            cosines = new float[size];
            sines = new float[size];
        }
    }
}
