package dev.gannet.bench;

import dev.gannet.agents.Loss;
import dev.gannet.core.Choices;
import dev.gannet.core.Seeds;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.nn.Adam;
import dev.gannet.nn.Weights;
import java.util.Arrays;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One plain DQN update on dense random inputs: target forward, online forward and backward, Huber loss, Adam. */
@SuppressWarnings("NullAway.Init")
public class UpdateBenchmark extends Microseconds {
    @Param({"mlp64", "mlp256", "cnn-small", "cnn-large", "lstm", "odd", "atari"})
    String net;

    @Param("simd")
    String engine;

    /** At 0, the network's own. */
    @Param("0")
    int batchSize;

    private Network online;
    private Network target;
    private Runnable forwardPasses;
    private Adam adam;
    private Choices choices;
    private Batch now;
    private Batch next;
    private int[] actions;
    private float[] rewards;
    private boolean[] legal;
    private float[] values;
    private float[] nextValues;
    private float[] gradients;

    @Setup
    public void build() {
        Net design = Net.named(net);
        Graph graph = design.graph();
        Engine chosen = Engine.named(engine, Runtime.getRuntime().availableProcessors());
        online = chosen.build(graph, 1);
        target = chosen.build(graph, 1);
        adam = Adam.of(Weights.of(online), Double.POSITIVE_INFINITY, 1e-8);
        choices = new Choices(graph.outputSize());
        UniformRandomProvider random = Seeds.random(1);
        int size = batchSize > 0 ? batchSize : design.batchSize();
        int rows = size * design.steps();
        Supplier<Batch> batches = () -> Batch.of(Net.uniform(random, rows * graph.inputSize()), size)
                .steps(design.steps())
                .state(new float[size * graph.stateSize()]);
        now = batches.get();
        next = batches.get();
        actions = random.ints(rows, 0, graph.outputSize()).toArray();
        rewards = Net.uniform(random, rows);
        values = new float[rows * graph.outputSize()];
        nextValues = values.clone();
        gradients = values.clone();
        legal = new boolean[values.length];
        Arrays.fill(legal, true);
        // As Dqn runs them.
        forwardPasses = chosen.together(
                () -> online.forward(now, Mode.TRAIN, values),
                () -> target.forward(next, Mode.ACT, nextValues),
                rows * graph.multiplyAdds());
    }

    @Benchmark
    public void update() {
        forwardPasses.run();
        int width = online.outputSize();
        for (int row = 0; row < actions.length; row++) {
            float goal = rewards[row] + 0.99f * nextValues[row * width + choices.best(nextValues, legal, row)];
            int taken = row * width + actions[row];
            gradients[taken] = Loss.HUBER.slope(values[taken] - goal) / actions.length;
        }
        online.backward(gradients);
        adam.step(1e-4);
    }
}
