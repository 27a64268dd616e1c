package dev.gannet.core.network;

import static java.util.Objects.requireNonNull;

import dev.gannet.core.network.Graph.Vertex;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A network as this library's layers, which is what lets a policy trained on a {@link Layer.Foreign} model run, and be
 * exported, without that model. It need only give the same outputs in {@link Network.Mode#ACT}.
 *
 * @param graph the layers
 * @param weights in the order of {@link Graph#parameters}, not copied
 * @hidden
 */
@SuppressWarnings("ArrayRecordComponent")
public record Translation(Graph graph, float[] weights) {
    /** What stands between a foreign layer's name and the names of the layers that replace it. */
    public static final String SEPARATOR = "/";

    /** A network from elsewhere that may be able to describe itself. */
    public interface Source extends Network {
        /** The network with its present weights, unless it has a layer that this library lacks. */
        Optional<Translation> translate();
    }

    /** A graph with the weights that each parameter's name stands for. */
    public static Translation of(Graph graph, Map<String, float[]> blocks) {
        return new Translation(
                graph, Parameter.join(graph.parameters(), each -> requireNonNull(blocks.get(each.name()))));
    }

    /** A copy of each parameter's weights, by its name. */
    public Map<String, float[]> blocks() {
        return Parameter.split(graph.parameters(), weights);
    }

    /** The weights of one foreign layer, in its model's order. */
    public float[] weightsOf(String vertex, Layer.Foreign layer) {
        Map<String, float[]> blocks = blocks();
        return Parameter.join(layer.weights(), block -> requireNonNull(blocks.get(vertex + "." + block.name())));
    }

    /** The same network, with every foreign layer that has a translation replaced by it. */
    public Translation withoutForeignLayers() {
        if (graph.vertices().stream().noneMatch(vertex -> vertex.layer() instanceof Layer.Foreign)) {
            return this;
        }
        Map<String, float[]> blocks = blocks();
        List<Vertex> vertices = new ArrayList<>();
        for (Vertex vertex : graph.vertices()) {
            vertices.addAll(replacement(vertex, blocks).orElse(List.of(vertex)));
        }
        return of(new Graph(graph.inputSize(), needed(vertices)), blocks);
    }

    private Optional<List<Vertex>> replacement(Vertex vertex, Map<String, float[]> blocks) {
        if (!(vertex.layer() instanceof Layer.Foreign foreign && foreign.model().get() instanceof Source model)) {
            return Optional.empty();
        }
        model.writeWeights(weightsOf(vertex.name(), foreign));
        return model.translate().flatMap(inner -> {
            inner.blocks().forEach((name, block) -> blocks.put(vertex.name() + SEPARATOR + name, block));
            return splice(vertex, inner.graph());
        });
    }

    private Optional<List<Vertex>> splice(Vertex outer, Graph inner) {
        String prefix = outer.name() + SEPARATOR;
        List<Vertex> spliced = new ArrayList<>();
        for (Vertex vertex : inner.vertices()) {
            String name = prefix + vertex.name();
            if (vertex.layer() instanceof Layer.Input input) {
                Optional<String> source = piece(outer.inputs().get(0), input.offset(), Shapes.size(input.shape()));
                if (source.isEmpty()) {
                    return Optional.empty();
                }
                spliced.add(new Vertex(name, new Layer.Reshape(input.shape()), List.of(source.get())));
            } else {
                spliced.add(new Vertex(
                        name,
                        vertex.layer(),
                        vertex.inputs().stream().map(prefix::concat).toList()));
            }
        }
        String last = spliced.get(spliced.size() - 1).name();
        spliced.add(new Vertex(outer.name(), new Layer.Reshape(graph.shape(outer.name())), List.of(last)));
        return Optional.of(spliced);
    }

    /** The vertex that holds exactly this run of another's values. No layer cuts, so only a join can be undone. */
    private Optional<String> piece(String whole, int offset, int size) {
        if (size == Shapes.size(graph.shape(whole))) {
            return Optional.of(whole);
        }
        int at = 0;
        for (Vertex vertex : graph.vertices()) {
            if (vertex.name().equals(whole) && vertex.layer() instanceof Layer.Concat) {
                for (String part : vertex.inputs()) {
                    if (at == offset && graph.shape(part).equals(List.of(size))) {
                        return Optional.of(part);
                    }
                    at += Shapes.size(graph.shape(part));
                }
            }
        }
        return Optional.empty();
    }

    private static List<Vertex> needed(List<Vertex> vertices) {
        Set<String> read =
                new HashSet<>(Set.of(vertices.get(vertices.size() - 1).name()));
        for (int index = vertices.size() - 1; index >= 0; index--) {
            if (read.contains(vertices.get(index).name())) {
                read.addAll(vertices.get(index).inputs());
            }
        }
        return vertices.stream().filter(vertex -> read.contains(vertex.name())).toList();
    }
}
