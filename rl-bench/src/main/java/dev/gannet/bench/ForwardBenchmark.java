package dev.gannet.bench;

import dev.gannet.core.Seeds;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A batched forward pass, by engine and batch size. Another engine needs its jars on the class path. */
@SuppressWarnings("NullAway.Init")
public class ForwardBenchmark extends Microseconds {
    @Param({"mlp256", "cnn-large"})
    String net;

    @Param("simd")
    String engine;

    @Param({"1", "32", "256"})
    int batchSize;

    private Network network;
    private Batch batch;
    private float[] outputs;

    @Setup
    public void build() {
        Graph graph = Net.named(net).graph();
        network =
                Engine.named(engine, Runtime.getRuntime().availableProcessors()).build(graph, 1);
        batch = Batch.of(Net.uniform(Seeds.random(1), batchSize * graph.inputSize()), batchSize)
                .state(new float[batchSize * graph.stateSize()]);
        outputs = new float[batchSize * graph.outputSize()];
    }

    @Benchmark
    public float[] forward() {
        network.forward(batch, Network.Mode.ACT, outputs);
        return outputs;
    }
}
