package dev.gannet.bench;

import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.envs.homing.RssHoming;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Homing's reset, and its step while the UAV circles, with resets spread in. */
@SuppressWarnings("NullAway.Init")
public class HomingBenchmark extends Microseconds {
    @Param({"ESTIMATE", "READINGS"})
    RssHoming.View view;

    private RssHoming homing;
    private long seed;
    private int direction;

    @Setup
    public void build() {
        homing = RssHoming.builder().view(view).build();
        reset();
    }

    @Benchmark
    public Observation reset() {
        return homing.reset(seed++);
    }

    @Benchmark
    public Observation step() {
        direction = (direction + 1) % 8;
        Step step = homing.step(direction);
        return step.ended() ? reset() : step.observation();
    }
}
