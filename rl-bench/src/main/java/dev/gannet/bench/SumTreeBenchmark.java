package dev.gannet.bench;

import dev.gannet.core.Seeds;
import dev.gannet.core.replay.SumTree;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** 32 draws from a full sum tree, and 32 updates of it, by capacity. */
@SuppressWarnings("NullAway.Init")
public class SumTreeBenchmark extends Microseconds {
    private static final int BATCH = 32;

    @Param({"1000", "100000", "10000000"})
    int capacity;

    private final UniformRandomProvider random = Seeds.random(1);
    private final double[] masses = new double[BATCH];
    private final int[] leaves = new int[BATCH];
    private SumTree tree;

    @Setup
    public void fill() {
        tree = new SumTree(capacity);
        for (int leaf = 0; leaf < capacity; leaf++) {
            tree.set(leaf, random.nextDouble());
        }
    }

    @Benchmark
    public int[] sample() {
        for (int index = 0; index < BATCH; index++) {
            masses[index] = random.nextDouble() * tree.total();
        }
        tree.find(masses, leaves);
        return leaves;
    }

    @Benchmark
    public double update() {
        for (int index = 0; index < BATCH; index++) {
            tree.set(random.nextInt(capacity), random.nextDouble());
        }
        return tree.total();
    }
}
