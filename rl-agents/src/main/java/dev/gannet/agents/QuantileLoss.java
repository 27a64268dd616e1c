package dev.gannet.agents;

import java.util.Arrays;

/**
 * The quantile regression loss of Dabney et al. (2018), which sets each of a row's quantiles against each of its target
 * samples. Values are laid out by quantile and then by row, and the samples are rotated past them, because the JIT
 * vectorizes only long loops whose arrays share one index.
 */
final class QuantileLoss {
    private final float steepest;
    private final int rows;
    private final int quantiles;
    private final float[] estimates;
    private final float[] samples;
    private final float[] rotated;
    private final Side tooHigh;
    private final Side tooLow;

    QuantileLoss(Loss loss, int rows, int quantiles) {
        this.steepest = loss.slope(Float.POSITIVE_INFINITY);
        this.rows = rows;
        this.quantiles = quantiles;
        this.estimates = new float[rows * quantiles];
        this.samples = estimates.clone();
        this.rotated = estimates.clone();
        this.tooHigh = new Side(1, estimates.length);
        this.tooLow = new Side(-1, estimates.length);
    }

    /** Compares the quantiles of the actions that were taken with the targets. */
    void compare(float[] outputs, int actions, int[] taken, float[] targets) {
        for (int row = 0; row < rows; row++) {
            int at = (row * actions + taken[row]) * quantiles;
            for (int quantile = 0; quantile < quantiles; quantile++) {
                estimates[quantile * rows + row] = outputs[at + quantile];
                samples[quantile * rows + row] = targets[row * quantiles + quantile];
            }
        }
        tooHigh.clear();
        tooLow.clear();
        for (int shift = 0; shift < samples.length; shift += rows) {
            System.arraycopy(samples, shift, rotated, 0, samples.length - shift);
            System.arraycopy(samples, 0, rotated, samples.length - shift, shift);
            tooHigh.add(estimates, rotated, steepest);
            tooLow.add(estimates, rotated, steepest);
        }
    }

    /** Writes one row's weighted gradient, and returns its loss. */
    float row(int row, float weight, float[] gradients, int at) {
        float total = 0;
        for (int quantile = 0, index = row; quantile < quantiles; quantile++, index += rows) {
            // An estimate that is too low costs its level, and one too high the rest.
            float level = (quantile + 0.5f) / quantiles;
            gradients[at + quantile] =
                    weight * ((1 - level) * tooHigh.slopes[index] - level * tooLow.slopes[index]) / quantiles;
            total += (1 - level) * tooHigh.costs[index] + level * tooLow.costs[index];
        }
        return total / quantiles;
    }

    /** The error of one row's mean. */
    float error(int row) {
        float sum = 0;
        for (int index = row; index < estimates.length; index += rows) {
            sum += estimates[index] - samples[index];
        }
        return sum / quantiles;
    }

    /** For each estimate, the sums over the errors of one sign. */
    private static final class Side {
        private final float sign;
        private final float[] slopes;
        private final float[] costs;

        Side(float sign, int size) {
            this.sign = sign;
            this.slopes = new float[size];
            this.costs = new float[size];
        }

        void clear() {
            Arrays.fill(slopes, 0);
            Arrays.fill(costs, 0);
        }

        void add(float[] estimates, float[] samples, float steepest) {
            for (int i = 0; i < slopes.length; i++) {
                float error = sign * (estimates[i] - samples[i]);
                float slope = Math.min(steepest, Math.max(0, error));
                slopes[i] += slope;
                costs[i] += slope * (error - 0.5f * slope);
            }
        }
    }
}
