package dev.gannet.agents.pointer;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;

/** How much cheaper each rollout was than its baseline, scaled to a root mean square of 1 so that units do not matter. */
final class Advantages implements Stateful {
    private static final double DECAY = 0.99;

    private final Reinforce settings;
    private double movingAverage = Double.NaN;

    Advantages(Reinforce settings) {
        this.settings = settings;
    }

    /** From the costs of one batch, in which each instance's rollouts stand together. */
    double[] of(double[] costs) {
        double mean = StatUtils.mean(costs);
        double earlier = Double.isNaN(movingAverage) ? mean : movingAverage;
        movingAverage = DECAY * earlier + (1 - DECAY) * mean;
        int group = settings.rollouts();
        double[] advantages = new double[costs.length];
        for (int first = 0; first < costs.length; first += group) {
            double baseline = settings.baseline() == Reinforce.CostBaseline.SHARED
                    ? StatUtils.mean(costs, first, group)
                    : earlier;
            for (int row = first; row < first + group; row++) {
                advantages[row] = baseline - costs[row];
            }
        }
        // When all costs are equal but for rounding, that must not be blown up into a signal.
        double scale =
                Math.sqrt(StatUtils.sumSq(advantages) / costs.length) + 1e-6 * Math.abs(mean) + Double.MIN_NORMAL;
        return Arrays.stream(advantages).map(advantage -> advantage / scale).toArray();
    }

    @Override
    public void persist(Archive archive) {
        movingAverage = archive.value(movingAverage);
    }
}
