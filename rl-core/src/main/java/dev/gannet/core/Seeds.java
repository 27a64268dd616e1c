package dev.gannet.core;

import java.util.SplittableRandom;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.apache.commons.rng.simple.RandomSource;

/**
 * Turns one seed into many. Training episodes get negative seeds and evaluation episodes never do, so no world that is
 * scored was trained on, whatever seeds the user picks.
 */
public final class Seeds {
    private Seeds() {}

    /** A fast generator whose state an {@link Archive} can save. Nearby seeds give unrelated streams. */
    public static RestorableUniformRandomProvider random(long seed) {
        return RandomSource.XO_RO_SHI_RO_128_PP.create(new long[] {derive(seed, 0), derive(seed, 1)});
    }

    /** The seed of one named use of a parent seed. */
    public static long derive(long seed, String use) {
        return derive(~seed, use.hashCode());
    }

    /** The seed of one numbered use of a parent seed. */
    public static long derive(long seed, long index) {
        return new SplittableRandom(new SplittableRandom(seed).nextLong() + index).nextLong();
    }

    /** The seed of a run's numbered training episode. */
    public static long training(long seed, long episode) {
        return derive(derive(seed, "training"), episode) | Long.MIN_VALUE;
    }

    /**
     * The seed of an evaluation's numbered episode. Seeds of successive episodes are consecutive, starting at a multiple
     * of a million, so an environment can give each run of ten, say, the same world.
     */
    public static long evaluation(long seed, long episode) {
        return (derive(seed, "evaluation") >>> 22) * 1_000_000 + episode;
    }
}
