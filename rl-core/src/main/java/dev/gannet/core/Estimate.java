package dev.gannet.core;

import java.util.Locale;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A mean with its 95% confidence interval, from Student's t.
 *
 * @param mean the sample's mean
 * @param margin half the interval's width; NaN for a single value
 * @param count the size of the sample
 */
public record Estimate(double mean, double margin, int count) {
    /** The estimate from a sample of independent values. */
    public static Estimate of(double... sample) {
        int count = Checks.atLeast("the sample's size", sample.length, 1);
        double margin = count == 1
                ? Double.NaN
                : new TDistribution(null, count - 1).inverseCumulativeProbability(0.975)
                        * Math.sqrt(StatUtils.variance(sample) / count);
        return new Estimate(StatUtils.mean(sample), margin, count);
    }

    @Override
    public String toString() {
        return count == 1
                ? String.format(Locale.ROOT, "%.4f", mean)
                : String.format(Locale.ROOT, "%.4f ± %.4f", mean, margin);
    }
}
