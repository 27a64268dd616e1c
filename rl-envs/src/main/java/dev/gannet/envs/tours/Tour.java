package dev.gannet.envs.tours;

import java.util.Arrays;
import java.util.Comparator;

/** A round trip that {@link Problem#tour} has checked and measured. Immutable. */
public final class Tour {
    /** Orders the tours of one problem. */
    public static final Comparator<Tour> BEST_FIRST =
            Comparator.comparingDouble(Tour::objective).thenComparingDouble(Tour::length);

    private final int[] order;
    private final double length;
    private final double prize;
    private final double objective;

    Tour(int[] order, double length, double prize, double objective) {
        this.order = order;
        this.length = length;
        this.prize = prize;
        this.objective = objective;
    }

    /** The sites as they are visited: the depot first, and not again at the end. */
    public int[] order() {
        return order.clone();
    }

    /** The number of sites visited, the depot included. */
    public int stops() {
        return order.length;
    }

    /** The length, with the way back to the depot. */
    public double length() {
        return length;
    }

    /** The sum of the visited sites' prizes. */
    public double prize() {
        return prize;
    }

    /** The goal's measure of it; less is better. */
    public double objective() {
        return objective;
    }

    @Override
    public String toString() {
        return "prize " + prize + ", length " + length + ", " + Arrays.toString(order);
    }
}
