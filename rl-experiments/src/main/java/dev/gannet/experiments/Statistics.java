package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import java.util.Arrays;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * One metric over an experiment's seeds, as Agarwal et al. (2021) advise. The intervals are 95% percentile bootstraps,
 * and NaN for a single seed.
 *
 * @param mean the mean
 * @param interquartileMean the mean of what is left without the lowest and the highest quarter, each rounded down
 */
public record Statistics(Interval mean, Interval interquartileMean) {
    private static final int RESAMPLES = 10_000;

    /**
     * A figure and its interval.
     *
     * @param value the figure on the sample itself
     * @param low the interval's lower end
     * @param high the interval's upper end
     */
    public record Interval(double value, double low, double high) {}

    /** The statistics of a sample, which do not depend on its order. */
    public static Statistics of(double... sample) {
        return of(sample, RESAMPLES);
    }

    static Statistics of(double[] sample, int resamples) {
        int size = Checks.atLeast("the sample's size", sample.length, 1);
        double[] sorted = Arrays.stream(sample).sorted().toArray();
        double[] means = new double[size == 1 ? 0 : resamples];
        double[] middles = new double[means.length];
        double[] drawn = new double[size];
        UniformRandomProvider random = Seeds.random(0);
        for (int resample = 0; resample < means.length; resample++) {
            Arrays.setAll(drawn, unused -> sorted[random.nextInt(size)]);
            Arrays.sort(drawn);
            means[resample] = trimmedMean(drawn, 0);
            middles[resample] = trimmedMean(drawn, size / 4);
        }
        return new Statistics(
                interval(trimmedMean(sorted, 0), means), interval(trimmedMean(sorted, size / 4), middles));
    }

    private static double trimmedMean(double[] sorted, int cut) {
        return StatUtils.mean(sorted, cut, sorted.length - 2 * cut);
    }

    private static Interval interval(double value, double[] resampled) {
        return new Interval(value, StatUtils.percentile(resampled, 2.5), StatUtils.percentile(resampled, 97.5));
    }
}
