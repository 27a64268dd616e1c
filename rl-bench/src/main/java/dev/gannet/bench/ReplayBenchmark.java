package dev.gannet.bench;

import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.ReplayBatch;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.ReplayLayout;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Draws a batch with its weights from a full prioritized buffer of 2^20 transitions, then updates its priorities. */
@SuppressWarnings("NullAway.Init")
public class ReplayBenchmark extends Microseconds {
    private static final int CAPACITY = 1 << 20;

    @Param({"32", "256"})
    int batchSize;

    private final UniformRandomProvider random = Seeds.random(1);
    private ReplayBuffer replay;
    private ReplayBatch batch;
    private float[] errors;

    @Setup
    public void fill() {
        replay = PrioritizedReplay.of(CAPACITY).create(ReplayLayout.of(Spec.vector(4, 2), 1));
        ReplayBuffer.Writer writer = replay.newWriter();
        boolean[] legal = {true, true};
        writer.begin(Net.uniform(random, 4), legal);
        for (int step = 0; step < CAPACITY; step++) {
            writer.add(
                    random.nextInt(2), random.nextFloat(), 0.99f, false, Net.uniform(random, 4), legal, new float[0]);
        }
        batch = new ReplayBatch(replay.layout(), batchSize);
        errors = new float[batchSize];
    }

    @Benchmark
    public ReplayBatch sampleAndPrioritize() {
        replay.sample(batch, 0);
        for (int index = 0; index < batchSize; index++) {
            errors[index] = random.nextFloat();
        }
        replay.prioritize(batch, errors);
        return batch;
    }
}
