package dev.gannet.bench;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.envs.coverage.GridCoverage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Grid coverage with the centred view and the shortest-way mask, under random legal moves. */
@SuppressWarnings("NullAway.Init") // JMH calls setUp first.
public class GridCoverageBenchmark extends Microseconds {
    /** Cells a side. */
    @Param({"10", "1000"})
    public int size;

    private GridCoverage environment;
    private Controller random;
    private Observation observation;
    private long seed;

    /** Builds the world. */
    @Setup
    public void setUp() {
        environment = GridCoverage.builder().size(size).build();
        observation = reset();
        random = Baseline.random().start(environment, 0);
    }

    /** Makes a new world and its first observation. */
    @Benchmark
    public Observation reset() {
        return environment.reset(seed++);
    }

    /** One step, with its share of the resets. */
    @Benchmark
    public Step step() {
        Step step = environment.step(random.act(observation));
        observation = step.ended() ? reset() : step.observation();
        return step;
    }
}
