package dev.gannet.core;

import java.util.List;
import java.util.Locale;

/**
 * Argument checks whose messages name the setting, its value and what is allowed. Each throws
 * {@link IllegalArgumentException}, which the command reports as bad input.
 *
 * @hidden
 */
public final class Checks {
    /** The most values that an observation, or one layer's output for it, may have. */
    public static final int MAX_VALUES = 1 << 28;

    private Checks() {}

    /** Fails with the message unless the condition holds. */
    public static void that(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    /** Fails with the formatted message unless the condition holds. */
    public static void that(boolean condition, String format, Object... arguments) {
        if (!condition) {
            throw failure(format, arguments);
        }
    }

    /** The exception for a formatted message, for paths that must not build their arguments in advance. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not worth a dependency.
    public static IllegalArgumentException failure(String format, Object... arguments) {
        return new IllegalArgumentException(String.format(Locale.ROOT, format, arguments));
    }

    /** Returns the value if it is at least {@code least}. */
    public static int atLeast(String name, int value, int least) {
        return (int) atLeast(name, (long) value, least);
    }

    /** Returns the value if it is at least {@code least}. */
    public static long atLeast(String name, long value, long least) {
        if (value < least) {
            throw failure("%s must be at least %d, but is %d", name, least, value);
        }
        return value;
    }

    /** Returns the value if it lies in the closed range. */
    public static int between(String name, int value, int least, int most) {
        if (value < least || value > most) {
            throw failure("%s must be from %d to %d, but is %d", name, least, most, value);
        }
        return value;
    }

    /** Returns the value if it lies in the closed range. */
    public static double between(String name, double value, double least, double most) {
        that(value >= least && value <= most, "%s must be from %s to %s, but is %s", name, least, most, value);
        return value;
    }

    /** Returns the value if it is from 0 to 1. */
    public static double share(String name, double value) {
        return between(name, value, 0, 1);
    }

    /** A schedule that begins and ends from 0 to 1. */
    public static Schedule share(String name, Schedule schedule) {
        share(name, schedule.at(0));
        share(name, schedule.last());
        return schedule;
    }

    /** Returns the value if it is finite and above 0. */
    public static double positive(String name, double value) {
        that(finite(name, value) > 0, "%s must be above 0, but is %s", name, value);
        return value;
    }

    /** Returns the value if it is finite and 0 or more. */
    public static double notNegative(String name, double value) {
        that(finite(name, value) >= 0, "%s must not be negative, but is %s", name, value);
        return value;
    }

    /** Returns the value if it is neither infinite nor NaN. */
    public static double finite(String name, double value) {
        that(Double.isFinite(value), "%s must be a finite number, but is %s", name, value);
        return value;
    }

    /** Returns the number of values in a shape, if it has dimensions, all positive, and at most {@link #MAX_VALUES}. */
    public static int shape(String name, List<Integer> shape) {
        that(!shape.isEmpty(), "%s needs at least one dimension", name);
        long size = 1;
        for (int dimension : shape) {
            that(dimension > 0, "%s must be positive in every dimension, but is %s", name, shape);
            size *= dimension;
            that(size <= MAX_VALUES, "%s is %s, which is more than %d values", name, shape, MAX_VALUES);
        }
        return (int) size;
    }
}
