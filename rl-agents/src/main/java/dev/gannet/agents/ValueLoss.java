package dev.gannet.agents;

import java.util.Arrays;

/**
 * The weighted mean loss of the actions that were taken, over a batch's true transitions. With several values for each
 * action it is the {@link QuantileLoss}.
 */
final class ValueLoss {
    /** By each output. */
    final float[] gradients;
    /** The unweighted error of each transition's mean, for priorities. */
    final float[] errors;

    private final Loss loss;
    private final int actions;
    private final int values;
    private final QuantileLoss quantileLoss;

    ValueLoss(Loss loss, int outputRows, int transitions, int actions, int values) {
        this.loss = loss;
        this.actions = actions;
        this.values = values;
        this.quantileLoss = new QuantileLoss(loss, transitions, values);
        this.gradients = new float[outputRows * actions * values];
        this.errors = new float[transitions];
    }

    /** Rows are ordered by step, then by window; there is a weight and a length for each window. */
    double compute(float[] outputs, int[] taken, float[] targets, float[] weights, int[] lengths) {
        Arrays.fill(gradients, 0);
        if (values > 1) {
            quantileLoss.compare(outputs, actions, taken, targets);
        }
        int transitions = 0;
        for (int length : lengths) {
            transitions += length;
        }
        float share = 1f / transitions;
        double total = 0;
        for (int window = 0; window < lengths.length; window++) {
            float weight = weights[window] * share;
            for (int step = 0, row = window; step < lengths[window]; step++, row += lengths.length) {
                int at = (row * actions + taken[row]) * values;
                total +=
                        weight * (values == 1 ? scalar(outputs, at, targets, row, weight) : quantiles(at, row, weight));
            }
        }
        return total;
    }

    private float scalar(float[] outputs, int at, float[] targets, int row, float weight) {
        errors[row] = outputs[at] - targets[row];
        gradients[at] = weight * loss.slope(errors[row]);
        return loss.of(errors[row]);
    }

    private float quantiles(int at, int row, float weight) {
        errors[row] = quantileLoss.error(row);
        return quantileLoss.row(row, weight, gradients, at);
    }
}
