package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.util.Arrays;
import java.util.List;

/** The running mean, deviation and extremes of each channel of a stream of values, by Welford's method. */
final class Moments implements Stateful {
    final double[] means;
    final double[] squaredDeviations;
    final double[] lowest;
    final double[] highest;
    long count;

    Moments(int channels) {
        means = new double[channels];
        squaredDeviations = new double[channels];
        lowest = new double[channels];
        highest = new double[channels];
        Arrays.fill(lowest, Double.POSITIVE_INFINITY);
        Arrays.fill(highest, Double.NEGATIVE_INFINITY);
    }

    /** Adds a value for each channel. */
    void add(float[] values, int from) {
        double share = 1.0 / (double) ++count;
        for (int channel = 0; channel < means.length; channel++) {
            double value = values[from + channel];
            double deviation = value - means[channel];
            means[channel] += deviation * share;
            squaredDeviations[channel] += deviation * (value - means[channel]);
            lowest[channel] = Math.min(lowest[channel], value);
            highest[channel] = Math.max(highest[channel], value);
        }
    }

    /** The deviation, or more if that leaves a value over {@code limit} of them from the mean. 0 for a constant. */
    double spread(int channel, double limit) {
        if (count == 0) {
            return 0;
        }
        double farthest = Math.max(highest[channel] - means[channel], means[channel] - lowest[channel]);
        return Math.max(Math.sqrt(squaredDeviations[channel] / (double) count), farthest / limit);
    }

    @Override
    public void persist(Archive archive) {
        count = archive.value(count);
        List.of(means, squaredDeviations, lowest, highest).forEach(archive::array);
    }
}
