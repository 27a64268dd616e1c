package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A random choice that one stream keeps for a while: mostly for a step or two, but now and then for long. */
final class Hold implements Stateful {
    static final int LONGEST_STEPS = 100;

    /** A hold lasts at least n steps with a chance of n to the minus this. */
    private static final double EXPONENT = 1.25;

    static final double MEAN_STEPS = IntStream.rangeClosed(1, LONGEST_STEPS)
            .mapToDouble(steps -> StrictMath.pow(steps, -EXPONENT))
            .sum();

    int stepsLeft;
    /** The random number behind a draw from a policy. */
    double quantile;

    void begin(UniformRandomProvider random) {
        stepsLeft = (int) Math.min(LONGEST_STEPS, StrictMath.pow(1 - random.nextDouble(), -1 / EXPONENT));
    }

    void clear() {
        stepsLeft = 0;
        quantile = 0;
    }

    @Override
    public void persist(Archive archive) {
        if (archive.version() > 1) {
            stepsLeft = archive.value(stepsLeft);
            quantile = archive.value(quantile);
        }
    }
}
