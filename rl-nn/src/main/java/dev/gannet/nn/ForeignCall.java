package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import java.util.List;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Runs a network from elsewhere as one operation. The program's weights are the true ones, and are lent to it. */
final class ForeignCall {
    private ForeignCall() {}

    static Tensor apply(Tensor x, Layer.Foreign layer, Function<String, Tensor> parameter, Network.Mode mode) {
        Checks.that(!x.gradient.wanted, "a foreign model must read the observation, not the output of a trained layer");
        Program program = x.program;
        Network model = layer.model().get();
        List<Tensor> blocks = layer.weights().stream()
                .map(block -> parameter.apply(block.name()))
                .toList();
        float[] weights = new float[Parameter.totalSize(layer.weights())];
        float[] inputs = new float[x.size()];
        Batch batch = Batch.of(inputs, x.dimension(0));
        Tensor y = program.tensor(new int[] {batch.size(), layer.outputs()}, true);
        float[] outputs = new float[y.size()];
        program.onHost(() -> {
            forEach(blocks, (block, at) -> block.value.read(0, weights, at, block.size()));
            model.writeWeights(weights);
            x.read(inputs);
            model.forward(batch, mode, outputs);
            y.write(outputs);
            if (mode == Network.Mode.TRAIN) {
                // Training moves buffers such as batch norm's.
                model.readWeights(weights);
                forEach(blocks, (block, at) -> block.value.write(0, weights, at, block.size()));
            }
        });
        program.derivative(y, dy -> {
            program.onBackward(() -> {
                dy.read(0, outputs, 0, outputs.length);
                model.backward(outputs);
                model.readGradients(weights);
            });
            forEach(
                    blocks,
                    (block, at) -> block.gradient.compute(into -> () -> into.write(0, weights, at, block.size())));
        });
        return y;
    }

    private static void forEach(List<Tensor> blocks, ObjIntConsumer<Tensor> action) {
        int at = 0;
        for (Tensor block : blocks) {
            action.accept(block, at);
            at += block.size();
        }
    }
}
