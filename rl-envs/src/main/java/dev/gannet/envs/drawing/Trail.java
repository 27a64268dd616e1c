package dev.gannet.envs.drawing;

import java.util.Arrays;
import java.util.Objects;

/** The points that a vehicle has passed, in order. It grows as needed and keeps its room when cleared. */
public final class Trail {
    private double[] coordinates = new double[64];
    private int size;

    /** An empty trail. */
    public Trail() {}

    /** Appends a point. */
    public Trail add(double x, double y) {
        if (2 * size == coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 4 * size);
        }
        coordinates[2 * size] = x;
        coordinates[2 * size + 1] = y;
        size++;
        return this;
    }

    /** Forgets every point. */
    public void clear() {
        size = 0;
    }

    /** The number of points. */
    public int size() {
        return size;
    }

    /** The first coordinate of a point. */
    public double x(int index) {
        return coordinates[2 * Objects.checkIndex(index, size)];
    }

    /** The second coordinate of a point. */
    public double y(int index) {
        return coordinates[2 * Objects.checkIndex(index, size) + 1];
    }
}
