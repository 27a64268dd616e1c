package dev.gannet.experiments.export;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Graph.Vertex;
import dev.gannet.core.network.Layer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Where PyTorch has each value of a layer's last axis. It keeps a convolution's channels first, so flattening one gives
 * another order than ours, which lasts until a layer with weights takes it up.
 */
final class TorchOrder {
    private final Graph graph;
    private final Set<String> convolved = new HashSet<>();
    private final Map<String, int[]> reordered = new HashMap<>();

    TorchOrder(Graph graph) {
        this.graph = graph;
        graph.vertices().forEach(this::follow);
        String output = graph.vertices().get(graph.vertices().size() - 1).name();
        Checks.that(
                !reordered.containsKey(output), "the output must come from a dense layer, not from a flattened image");
    }

    int[] columns(String vertex) {
        List<Integer> shape = graph.shape(vertex);
        int[] order = reordered.get(vertex);
        return order != null
                ? order
                : IntStream.range(0, shape.get(shape.size() - 1)).toArray();
    }

    private void follow(Vertex vertex) {
        Layer layer = vertex.layer();
        List<Integer> shape = graph.shape(vertex.name());
        List<String> inputs = vertex.inputs();
        if (shape.size() == 3
                && (layer instanceof Layer.Convolution
                        || layer instanceof Layer.Pool
                        || inputs.stream().anyMatch(convolved::contains))) {
            convolved.add(vertex.name());
        }
        if (inputs.isEmpty() || layer instanceof Layer.Dense || layer instanceof Layer.Lstm) {
            return;
        }
        String first = inputs.get(0);
        int[] order = columns(first);
        if (layer instanceof Layer.Reshape && convolved.contains(first) && shape.size() == 1) {
            int channels = order.length;
            int pixels = shape.get(0) / channels;
            order = IntStream.range(0, shape.get(0))
                    .map(at -> at % channels * pixels + at / channels)
                    .toArray();
        } else if (layer instanceof Layer.Concat) {
            order = new int[0];
            for (String input : inputs) {
                int before = order.length;
                order = IntStream.concat(
                                Arrays.stream(order),
                                Arrays.stream(columns(input)).map(at -> before + at))
                        .toArray();
            }
        } else if (inputs.stream().anyMatch(reordered::containsKey)) {
            int[] given = order;
            Checks.that(
                    shape.equals(graph.shape(first))
                            && !(layer instanceof Layer.Rescale)
                            && inputs.stream().allMatch(input -> Arrays.equals(columns(input), given)),
                    "%s rearranges a flattened image, whose order differs in PyTorch",
                    vertex.name());
        }
        if (!Arrays.equals(order, IntStream.range(0, order.length).toArray())) {
            reordered.put(vertex.name(), order);
        }
    }
}
