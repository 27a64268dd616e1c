package dev.gannet.bench;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.envs.exploration.Terrain;
import dev.gannet.envs.exploration.TerrainExploration;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Exploration's reset, which generates new terrain, and its step under random safe turns, with resets spread in. */
@SuppressWarnings("NullAway.Init")
public class ExplorationBenchmark extends Microseconds {
    @Param
    TerrainExploration.Sight sight;

    @Param("200")
    int size;

    private TerrainExploration flight;
    private Controller pilot;
    private Observation observation;
    private long seed;

    @Setup
    public void build() {
        Terrain terrain = new Terrain(size, Terrain.STANDARD.blockedShare(), Terrain.STANDARD.longestWaveCells());
        flight = TerrainExploration.builder().terrain(terrain).sight(sight).build();
        observation = reset();
        pilot = Baseline.random().start(flight, 1);
    }

    @Benchmark
    public Observation reset() {
        return flight.reset(seed++);
    }

    @Benchmark
    public Observation step() {
        Step step = flight.step(pilot.act(observation));
        observation = step.ended() ? reset() : step.observation();
        return observation;
    }
}
