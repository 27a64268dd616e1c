package dev.gannet.core.replay;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Non-negative weights from which a leaf can be drawn in proportion, in logarithmic time. A node has eight children,
 * which fill one cache line, and is always added up afresh from them, so errors of rounding never build up.
 */
public final class SumTree implements Stateful {
    private static final int SHIFT = 3;
    private static final int FAN = 1 << SHIFT;

    private final int capacity;
    /** The leaves first, the root last. */
    private final double[][] sums;
    /** The least positive leaf below each node, or 0. */
    private final double[][] least;

    /** What is left of a mass at each child, so that the right one is picked without a branch. */
    private final double[] lefts = new double[FAN];

    /** A tree of this many leaves, all 0. */
    public SumTree(int capacity) {
        this.capacity = Checks.between("capacity", capacity, 1, 1 << 30);
        List<double[]> levels = new ArrayList<>();
        int nodes = capacity;
        do {
            nodes = (nodes + FAN - 1) / FAN;
            levels.add(new double[nodes * FAN]);
        } while (nodes > 1);
        levels.add(new double[1]);
        sums = levels.toArray(double[][]::new);
        least = new double[sums.length][];
        Arrays.setAll(least, level -> level == 0 ? sums[0] : sums[level].clone());
    }

    /** One leaf's weight. */
    public double get(int leaf) {
        return sums[0][Objects.checkIndex(leaf, capacity)];
    }

    /** Sets one leaf's weight. */
    public void set(int leaf, double weight) {
        if (!(weight >= 0 && weight < Double.POSITIVE_INFINITY)) {
            throw Checks.failure("a weight must be finite and not negative, but is %s", weight);
        }
        sums[0][Objects.checkIndex(leaf, capacity)] = Math.abs(weight);
        boolean leastChanged = true;
        for (int level = 1, node = leaf >> SHIFT; level < sums.length; level++, node >>= SHIFT) {
            sums[level][node] = sumOf(sums[level - 1], node * FAN);
            if (leastChanged) {
                double smallest = leastOf(least[level - 1], node * FAN);
                leastChanged = smallest != least[level][node];
                least[level][node] = smallest;
            }
        }
    }

    private static double sumOf(double[] x, int at) {
        return ((x[at] + x[at + 1]) + (x[at + 2] + x[at + 3])) + ((x[at + 4] + x[at + 5]) + (x[at + 6] + x[at + 7]));
    }

    /** Positive doubles are ordered like their bits, and taking 1 from those puts 0 last, all without a branch. */
    private static double leastOf(double[] x, int at) {
        long smallest = Long.MAX_VALUE;
        for (int child = 0; child < FAN; child++) {
            long difference = ((Double.doubleToRawLongBits(x[at + child]) - 1) & Long.MAX_VALUE) - smallest;
            smallest += difference & (difference >> 63);
        }
        return Double.longBitsToDouble((smallest + 1) & Long.MAX_VALUE);
    }

    /** The sum of all weights. */
    public double total() {
        return sums[sums.length - 1][0];
    }

    /** The least weight above 0, or 0 if there is none. */
    public double least() {
        return least[least.length - 1][0];
    }

    /**
     * Finds for each mass the leaf whose stretch it falls in, when the weights are laid end to end. A boundary belongs
     * to the leaf on its right, and no leaf of weight 0 is ever found. The masses are used up.
     */
    public void find(double[] masses, int[] leaves) {
        Checks.that(total() > 0, "the tree is empty");
        Arrays.fill(leaves, 0);
        // The whole batch descends together, so that its cache misses overlap.
        for (int level = sums.length - 2; level >= 0; level--) {
            double[] nodes = sums[level];
            for (int index = 0; index < leaves.length; index++) {
                int first = leaves[index] * FAN;
                double left = masses[index];
                int passed = FAN - 1;
                lefts[0] = left;
                for (int child = 1; child < FAN; child++) {
                    left -= nodes[first + child - 1];
                    lefts[child] = left;
                    passed -= (int) (Double.doubleToRawLongBits(left) >>> 63);
                }
                masses[index] = lefts[passed];
                int child = first + passed;
                // A mass at or past the total ends beyond the last weight.
                while (nodes[child] == 0) {
                    child--;
                    masses[index] = Double.MAX_VALUE;
                }
                leaves[index] = child;
            }
        }
    }

    @Override
    public void persist(Archive archive) {
        archive.array(sums[0]);
        for (int level = 1; level < sums.length && archive.restoring(); level++) {
            for (int node = 0; node < sums[level - 1].length / FAN; node++) {
                sums[level][node] = sumOf(sums[level - 1], node * FAN);
                least[level][node] = leastOf(least[level - 1], node * FAN);
            }
        }
    }
}
