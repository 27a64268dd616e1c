package dev.gannet.dl4j;

import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.ops.transforms.Transforms;

/** The two layers whose weights DL4J never holds. Both read the observation, so no gradient passes through them. */
final class HostLayers {
    private HostLayers() {}

    static FunctionVertex standardize(Wiring wiring, String name, Layer.Standardize layer) {
        HostWeights weights = wiring.weights;
        String mean = name + ".mean";
        String variance = name + ".variance";
        UnaryOperator<INDArray> forward = x -> {
            if (wiring.call.movesStatistics()) {
                weights.absorb(mean, x);
            }
            INDArray deviation = Transforms.sqrt(weights.row(variance).addi(Layer.EPSILON));
            INDArray y = x.subRowVector(weights.row(mean)).diviRowVector(deviation);
            return Transforms.max(Transforms.min(y, layer.limit()), -layer.limit());
        };
        return FunctionVertex.ofObservation(forward, gradient -> {});
    }

    static FunctionVertex foreign(Wiring wiring, String name, Layer.Foreign layer) {
        HostWeights weights = wiring.weights;
        Network model = layer.model().get();
        float[] own = new float[Parameter.totalSize(layer.weights())];
        int[] places = layer.weights().stream()
                .flatMapToInt(block -> {
                    int first = weights.offset(name + "." + block.name());
                    return IntStream.range(first, first + block.size());
                })
                .toArray();
        UnaryOperator<INDArray> forward = x -> {
            for (int index = 0; index < own.length; index++) {
                own[index] = weights.values[places[index]];
            }
            model.writeWeights(own);
            float[] outputs = new float[x.rows() * layer.outputs()];
            model.forward(Batch.of(Values.of(x), x.rows()), wiring.call.mode, outputs);
            if (wiring.call.movesStatistics()) {
                model.readWeights(own);
                scatter(own, places, weights.values);
            }
            return Values.array(outputs, x.rows(), layer.outputs());
        };
        return FunctionVertex.ofObservation(forward, gradient -> {
            model.backward(Values.of(gradient));
            model.readGradients(own);
            scatter(own, places, weights.gradients);
        });
    }

    /** Buffers have no gradient, and their places lie beyond the end of the gradients. */
    private static void scatter(float[] own, int[] places, float[] into) {
        for (int index = 0; index < own.length && places[index] < into.length; index++) {
            into[places[index]] = own[index];
        }
    }
}
