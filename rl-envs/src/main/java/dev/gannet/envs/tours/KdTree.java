package dev.gannet.envs.tours;

import java.util.Arrays;

/** Finds nearest points without comparing all pairs. The tree is implicit: each range is split at its middle. */
final class KdTree {
    private final double[] points;
    private final int[] order;
    private final byte[] axes;

    /** Over three coordinates for each point. */
    KdTree(double[] points) {
        this.points = points;
        axes = new byte[points.length / 3];
        Integer[] sorted = new Integer[axes.length];
        Arrays.setAll(sorted, index -> index);
        split(sorted, 0, sorted.length);
        order = Arrays.stream(sorted).mapToInt(Integer::intValue).toArray();
    }

    private void split(Integer[] sorted, int from, int to) {
        if (to - from < 2) {
            return;
        }
        int axis = widestAxis(sorted, from, to);
        Arrays.sort(sorted, from, to, (a, b) -> Double.compare(points[3 * a + axis], points[3 * b + axis]));
        int middle = (from + to) >>> 1;
        axes[middle] = (byte) axis;
        split(sorted, from, middle);
        split(sorted, middle + 1, to);
    }

    private int widestAxis(Integer[] sorted, int from, int to) {
        int widest = 0;
        double width = 0;
        for (int axis = 0; axis < 3; axis++) {
            double low = Double.POSITIVE_INFINITY;
            double high = Double.NEGATIVE_INFINITY;
            for (int index = from; index < to; index++) {
                low = Math.min(low, points[3 * sorted[index] + axis]);
                high = Math.max(high, points[3 * sorted[index] + axis]);
            }
            if (high - low > width) {
                width = high - low;
                widest = axis;
            }
        }
        return widest;
    }

    /** Fills the list with the other points that are nearest in a straight line. */
    void offerNearest(int site, Shortlist nearest) {
        search(site, nearest, 0, order.length);
    }

    private void search(int site, Shortlist nearest, int from, int to) {
        if (from >= to) {
            return;
        }
        int middle = (from + to) >>> 1;
        int other = order[middle];
        if (other != site) {
            double x = points[3 * site] - points[3 * other];
            double y = points[3 * site + 1] - points[3 * other + 1];
            double z = points[3 * site + 2] - points[3 * other + 2];
            nearest.offer(other, x * x + y * y + z * z);
        }
        double offset = points[3 * site + axes[middle]] - points[3 * other + axes[middle]];
        boolean below = offset < 0;
        search(site, nearest, below ? from : middle + 1, below ? middle : to);
        if (offset * offset < nearest.bar()) {
            search(site, nearest, below ? middle + 1 : from, below ? to : middle);
        }
    }
}
