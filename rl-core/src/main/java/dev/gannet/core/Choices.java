package dev.gannet.core;

import org.apache.commons.rng.UniformRandomProvider;

/**
 * Ways to pick among legal actions. Each works on one row of a table that has a column for each action, with a mask of
 * the same layout. A row with no legal action, as at the end of an episode, gives action 0 and probabilities of 0.
 */
public final class Choices {
    private final int actions;

    /** For tables of this many columns. */
    public Choices(int actions) {
        this.actions = actions;
    }

    /**
     * Makes a table of {@code count} means from outputs that hold {@code each} numbers, such as quantiles, for each.
     *
     * @hidden
     */
    public static void means(float[] outputs, int each, float[] means, int count) {
        for (int index = 0; index < count; index++) {
            float sum = outputs[index * each];
            for (int part = 1; part < each; part++) {
                sum += outputs[index * each + part];
            }
            means[index] = each == 1 ? sum : sum / each;
        }
    }

    /** The legal action of the highest value, the first among equals. */
    public int best(float[] values, boolean[] legal, int row) {
        int at = row * actions;
        int best = -1;
        for (int action = 0; action < actions; action++) {
            if (legal[at + action] && (best < 0 || values[at + action] > values[at + best])) {
                best = action;
            }
        }
        return Math.max(best, 0);
    }

    /** How many actions are legal. */
    public int count(boolean[] legal, int row) {
        int count = 0;
        for (int at = row * actions; at < (row + 1) * actions; at++) {
            count += legal[at] ? 1 : 0;
        }
        return count;
    }

    /** Any legal action, each as likely. */
    public int any(boolean[] legal, int row, UniformRandomProvider random) {
        int skip = random.nextInt(Math.max(1, count(legal, row)));
        for (int action = 0; action < actions; action++) {
            if (legal[row * actions + action] && skip-- == 0) {
                return action;
            }
        }
        return 0;
    }

    /**
     * Fills a row with the softmax of {@code values / temperature} over the legal actions. Illegal actions get 0 for a
     * probability and for its logarithm too, so that sums of products need no test.
     *
     * @return the entropy
     */
    public double softmax(
            float[] values, boolean[] legal, int row, double temperature, float[] probabilities, float[] logarithms) {
        int first = row * actions;
        int best = first + best(values, legal, row);
        double total = 0;
        for (int at = first; at < first + actions; at++) {
            double exponent = legal[at] ? (values[at] - (double) values[best]) / temperature : 0;
            logarithms[at] = (float) exponent;
            probabilities[at] = !legal[at] ? 0 : at == best ? 1 : (float) Math.exp(exponent);
            total += probabilities[at];
        }
        double logTotal = Math.log(total);
        double entropy = 0;
        for (int at = first; at < first + actions; at++) {
            if (legal[at]) {
                probabilities[at] = (float) (probabilities[at] / total);
                logarithms[at] = (float) (logarithms[at] - logTotal);
                entropy -= probabilities[at] * logarithms[at];
            }
        }
        return entropy;
    }

    /** An action drawn by its probability, and never one of probability 0. */
    public int draw(float[] probabilities, int row, UniformRandomProvider random) {
        return atQuantile(probabilities, row, random.nextDouble());
    }

    /** The action that {@link #draw} gives for this random number, from 0 to below 1. */
    public int atQuantile(float[] probabilities, int row, double quantile) {
        double left = quantile;
        int drawn = 0;
        for (int action = 0; action < actions && left >= 0; action++) {
            float probability = probabilities[row * actions + action];
            if (probability != 0) {
                drawn = action;
                left -= probability;
            }
        }
        return drawn;
    }
}
