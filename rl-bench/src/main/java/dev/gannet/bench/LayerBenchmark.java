package dev.gannet.bench;

import dev.gannet.core.Checks;
import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Node;
import dev.gannet.nn.Attention;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Forward and backward through one kind of layer, after a 1x1 convolution, on 32 images of 10 by 10. */
@SuppressWarnings("NullAway.Init")
public class LayerBenchmark extends Microseconds {
    private static final int IMAGES = 32;

    @Param({"relu", "3x3", "5x5", "max-pool", "batch-norm", "layer-norm", "spatial-attention", "channel-attention"})
    String layer;

    @Param({"4", "24", "64"})
    int channels;

    private Network network;
    private Batch batch;
    private float[] outputs;

    @Setup
    public void build() {
        Spec spec = Spec.of(1, Part.floats("map", 10, 10, 4));
        Node x = Inputs.of(spec).part("map").convolution(channels, 1);
        Node y = switch (layer) {
            case "relu" -> x.relu();
            case "3x3" -> x.convolution(channels, 3);
            case "5x5" -> x.convolution(channels, 5);
            case "max-pool" -> x.then(new Layer.Pool(Layer.Reduction.MAX, 2, 2));
            case "batch-norm" -> x.batchNorm();
            case "layer-norm" -> x.layerNorm();
            case "spatial-attention" -> Attention.spatial(x, 7);
            case "channel-attention" -> Attention.channel(x, 4);
            default -> throw Checks.failure("there is no layer named '%s'", layer);
        };
        network = Engine.standard().build(Graph.of(spec.size(), y), 1);
        batch = Batch.of(Net.uniform(Seeds.random(1), IMAGES * spec.size()), IMAGES);
        outputs = new float[IMAGES * network.outputSize()];
    }

    @Benchmark
    public void forwardAndBackward() {
        network.forward(batch, Network.Mode.TRAIN, outputs);
        network.backward(outputs);
    }
}
