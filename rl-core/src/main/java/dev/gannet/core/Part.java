package dev.gannet.core;

import java.util.List;

/**
 * One named piece of an observation, such as a map or a pose.
 *
 * @param name what networks and error messages call it
 * @param kind which values it holds, which decides how tightly replay stores it
 * @param shape its dimensions, the last varying fastest; images are height, width, channels
 */
public record Part(String name, Kind kind, List<Integer> shape) {
    /** The values that a part may hold. */
    public enum Kind {
        /** Any finite float. */
        FLOAT,
        /** Floats from 0 to 1, which replay rounds to the nearest 255th and stores as a byte each. */
        BYTE,
        /** Only 0 and 1, stored as a bit each. */
        BIT
    }

    /** Checks the shape. */
    public Part {
        shape = List.copyOf(shape);
        Checks.shape("the shape of part '" + name + "'", shape);
    }

    /** A part of any finite floats. */
    public static Part floats(String name, Integer... shape) {
        return new Part(name, Kind.FLOAT, List.of(shape));
    }

    /** A part of floats from 0 to 1 that need no more than 256 levels, such as an image. */
    public static Part bytes(String name, Integer... shape) {
        return new Part(name, Kind.BYTE, List.of(shape));
    }

    /** A part of zeros and ones, such as one-hot planes. */
    public static Part bits(String name, Integer... shape) {
        return new Part(name, Kind.BIT, List.of(shape));
    }

    /** The number of values. */
    public int size() {
        int size = 1;
        for (int axis = 0; axis < shape.size(); axis++) {
            size *= shape.get(axis);
        }
        return size;
    }
}
