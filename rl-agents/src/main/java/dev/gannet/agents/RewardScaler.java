package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;

/** Scales rewards by a constant and, if asked, by the running deviation of the discounted return. */
final class RewardScaler implements Stateful {
    /** The first returns have almost no spread, so normalized rewards are kept within this. */
    private static final double LIMIT = 10;

    private final double constant;
    private final boolean normalize;
    private long count;
    private double mean;
    private double squaredDeviations;

    RewardScaler(double constant, boolean normalize) {
        this.constant = constant;
        this.normalize = normalize;
    }

    double scale(double reward, double returnSoFar) {
        if (!normalize) {
            return constant * reward;
        }
        double deviation = returnSoFar - mean;
        mean += deviation / (double) ++count;
        squaredDeviations += deviation * (returnSoFar - mean);
        return Math.max(-LIMIT * constant, Math.min(LIMIT * constant, factor() * reward));
    }

    double factor() {
        return squaredDeviations > 0 ? constant / Math.sqrt(squaredDeviations / (double) count) : constant;
    }

    @Override
    public void persist(Archive archive) {
        count = archive.value(count);
        mean = archive.value(mean);
        squaredDeviations = archive.value(squaredDeviations);
    }
}
