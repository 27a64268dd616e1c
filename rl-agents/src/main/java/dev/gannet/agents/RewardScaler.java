package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;

/**
 * Scales rewards by a constant and, if asked, by the running spread of the discounted return. Rewards are stored in a
 * fixed unit and normalized only when learned from, all by one factor, so their order and their means are kept.
 */
final class RewardScaler implements Stateful {
    /** A rare return, as the first success in a sparse task, is kept this near 0 by a wider scale. */
    private static final double LIMIT_DEVIATIONS = 10;

    private final double constant;
    private final Moments returns = new Moments(1);
    private final float[] latest = new float[1];
    private boolean normalize;
    private double storedUnit;

    RewardScaler(double constant, boolean normalize) {
        this.constant = constant;
        this.normalize = normalize;
        this.storedUnit = constant;
    }

    /** Counts a stream's discounted return so far, and gives its latest reward in the unit to store. */
    float record(double reward, double returnSoFar) {
        if (normalize) {
            latest[0] = (float) returnSoFar;
            returns.add(latest, 0);
        }
        return (float) (storedUnit * reward);
    }

    /** Turns stored rewards into those to learn from, in place. */
    void normalize(float[] rewards) {
        double factor = factor() / storedUnit;
        for (int index = 0; normalize && index < rewards.length; index++) {
            rewards[index] = (float) (rewards[index] * factor);
        }
    }

    /** What the environment's rewards are now multiplied by. */
    double factor() {
        double spread = Math.max(returns.spread(0, LIMIT_DEVIATIONS), Math.abs(returns.means[0]) / LIMIT_DEVIATIONS);
        return spread > 0 ? constant / spread : constant;
    }

    @Override
    public void persist(Archive archive) {
        if (archive.version() == 1) {
            restoreVersion1(archive);
            return;
        }
        returns.persist(archive);
        normalize = archive.value(normalize);
        storedUnit = archive.value(storedUnit);
    }

    /** It kept no extremes, and stored rewards that were already normalized. */
    private void restoreVersion1(Archive archive) {
        returns.count = archive.value(0L);
        returns.means[0] = archive.value(0.0);
        returns.squaredDeviations[0] = archive.value(0.0);
        returns.lowest[0] = returns.means[0];
        returns.highest[0] = returns.means[0];
        normalize &= returns.count > 0;
        storedUnit = factor();
    }
}
