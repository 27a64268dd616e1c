package dev.gannet.core.network;

import java.util.Arrays;

/**
 * Merges batches into the statistics of a {@link Layer.Standardize}, for every engine. Those are weights, and so
 * floats, and after many batches each change is below a float's last digit. So it is worked out in doubles and rounded
 * stochastically, which loses nothing on average.
 *
 * @hidden
 */
public final class RunningMoments {
    private final double[] sums;
    private final double[] squares;

    /** For rows of this many channels. */
    public RunningMoments(int channels) {
        sums = new double[channels];
        squares = new double[channels];
    }

    /** Updates the layer's weights, which lie from {@code at} on: the means, the variances and the count. */
    public void absorb(float[] rows, float[] weights, int at) {
        int channels = sums.length;
        Arrays.fill(sums, 0);
        Arrays.fill(squares, 0);
        for (int row = 0; row < rows.length; row += channels) {
            for (int channel = 0; channel < channels; channel++) {
                double deviation = (double) rows[row + channel] - weights[at + channel];
                sums[channel] += deviation;
                squares[channel] += deviation * deviation;
            }
        }
        double before = weights[at + 2 * channels];
        double count = before + (double) rows.length / channels;
        for (int channel = 0; channel < channels; channel++) {
            double shift = sums[channel] / count;
            double variance = (before * weights[at + channels + channel] + squares[channel]) / count - shift * shift;
            weights[at + channel] = round(weights[at + channel] + shift, count);
            weights[at + channels + channel] = round(Math.max(0, variance), count);
        }
        weights[at + 2 * channels] = round(count, sums[0]);
    }

    /** The chance comes from a hash of the arguments, so there is no generator to save. */
    private static float round(double value, double salt) {
        long hash =
                (Double.doubleToLongBits(value) ^ Long.reverse(Double.doubleToLongBits(salt))) * 0x9e3779b97f4a7c15L;
        hash = (hash ^ (hash >>> 32)) * 0xbf58476d1ce4e5b9L;
        double chance = (hash >>> 11) * 0x1p-53;
        float nearest = (float) value;
        float other = Math.nextAfter(nearest, value);
        return chance * Math.abs((double) other - nearest) < Math.abs(value - nearest) ? other : nearest;
    }
}
