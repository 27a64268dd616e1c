package dev.gannet.bench;

import dev.gannet.core.Controller;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One observation to one greedy action, through a policy. */
@SuppressWarnings("NullAway.Init")
public class ActBenchmark extends Microseconds {
    /** Observations take turns, so that no branch or cache line is the same every time. */
    private static final int OBSERVATIONS = 16;

    @Param({"mlp64", "mlp256", "cnn-small", "cnn-large", "lstm", "odd", "atari"})
    String net;

    private Controller controller;
    private final Observation[] observations = new Observation[OBSERVATIONS];
    private int turn;

    @Setup
    public void build() {
        Net design = Net.named(net);
        Graph graph = design.graph();
        controller = NetworkPolicy.of(design.spec(), 1, 1, graph, graph.initialWeights(1))
                .on(Engine.standard())
                .newEpisode();
        UniformRandomProvider random = Seeds.random(1);
        Arrays.setAll(observations, index -> Observation.of(Net.uniform(random, graph.inputSize())));
    }

    @Benchmark
    public int act() {
        return controller.act(observations[turn++ & (OBSERVATIONS - 1)]);
    }
}
