package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/** A random choice that one stream keeps for a while: mostly for a step or two, but now and then for long. */
final class Hold implements Stateful {
    static final int LONGEST_STEPS = 100;

    /** The chance that a hold lasts longer than each number of steps. It is a table, as StrictMath.pow allocates. */
    private static final double[] OUTLASTS = IntStream.rangeClosed(1, LONGEST_STEPS)
            .mapToDouble(steps -> StrictMath.pow(steps, -1.25))
            .toArray();

    static final double MEAN_STEPS = Arrays.stream(OUTLASTS).sum();

    int stepsLeft;
    /** The random number behind a draw from a policy. */
    double quantile;

    void begin(UniformRandomProvider random) {
        double draw = 1 - random.nextDouble();
        stepsLeft = 1;
        while (stepsLeft < LONGEST_STEPS && draw <= OUTLASTS[stepsLeft]) {
            stepsLeft++;
        }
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
