package dev.gannet.core.replay;

import dev.gannet.core.Archive;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import org.apache.commons.rng.RestorableUniformRandomProvider;

/** Draws in proportion to priority, one from each equal stretch of the total. New windows get the highest yet seen. */
final class PrioritySampler implements Sampler {
    /** Keeps a window with no error drawable, and the least priority, which scales every weight, steady. */
    private static final double LEAST_ERROR = 1e-4;

    private final SumTree tree;
    private final double exponent;
    private final Schedule correction;
    private final RestorableUniformRandomProvider random;
    private double highest = 1;
    private double[] masses = {};

    PrioritySampler(int slots, long seed, double exponent, Schedule correction) {
        this.tree = new SumTree(slots);
        this.exponent = exponent;
        this.correction = correction;
        this.random = Seeds.random(seed);
    }

    @Override
    public void admit(int slot) {
        tree.set(slot, highest);
    }

    @Override
    public void evict(int slot) {
        tree.set(slot, 0);
    }

    @Override
    public void draw(int[] slots, float[] weights, long steps) {
        if (masses.length < slots.length) {
            masses = new double[slots.length];
        }
        double stretch = tree.total() / slots.length;
        for (int index = 0; index < slots.length; index++) {
            masses[index] = (index + random.nextDouble()) * stretch;
        }
        tree.find(masses, slots);
        double power = correction.at(steps);
        for (int index = 0; index < slots.length; index++) {
            weights[index] = (float) Math.pow(tree.least() / tree.get(slots[index]), power);
        }
    }

    @Override
    public void update(int slot, double error) {
        double priority = Math.pow(Math.max(error, LEAST_ERROR), exponent);
        tree.set(slot, priority);
        highest = Math.max(highest, priority);
    }

    @Override
    public void persist(Archive archive) {
        tree.persist(archive);
        archive.random(random);
        highest = archive.value(highest);
    }
}
