package dev.gannet.core.network;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A whole network as checked, immutable data: what an {@link Engine} builds and a policy file stores. */
public final class Graph {
    /**
     * A layer in its place.
     *
     * @param name unique in the graph
     * @param layer what it computes
     * @param inputs the names of earlier vertices
     */
    public record Vertex(String name, Layer layer, List<String> inputs) {}

    private final int inputSize;
    private final List<Vertex> vertices;
    private final Map<String, List<Integer>> shapes = new HashMap<>();
    private final List<Parameter> parameters;

    /** A graph of vertices in an order that they can run in. The last is the output. */
    public Graph(int inputSize, List<Vertex> vertices) {
        this.inputSize = inputSize;
        this.vertices = List.copyOf(vertices);
        Checks.atLeast("the number of layers", vertices.size(), 1);
        List<Parameter> all = new ArrayList<>();
        for (Vertex vertex : vertices) {
            List<List<Integer>> inputs =
                    vertex.inputs().stream().map(this::shape).toList();
            List<Integer> shape = List.copyOf(vertex.layer().outputShape(inputs));
            int size = Checks.shape("the shape of " + vertex.name(), shape);
            Checks.that(
                    !(vertex.layer() instanceof Layer.Input input) || input.offset() <= inputSize - size,
                    "%s reads past the end of the input",
                    vertex.name());
            Checks.that(shapes.put(vertex.name(), shape) == null, "two layers are named '%s'", vertex.name());
            vertex.layer().parameters(inputs).forEach(parameter -> all.add(parameter.within(vertex.name())));
        }
        all.sort(Comparator.comparing(parameter -> !parameter.trainable()));
        this.parameters = List.copyOf(all);
        Parameter.totalSize(parameters);
    }

    /** The graph of everything that a node depends on. */
    public static Graph of(int inputSize, Node output) {
        List<Vertex> vertices = new ArrayList<>();
        output.listInto(vertices, new IdentityHashMap<>());
        return new Graph(inputSize, vertices);
    }

    /** The number of values in one row of input. */
    public int inputSize() {
        return inputSize;
    }

    /** The layers, each after its inputs. */
    public List<Vertex> vertices() {
        return vertices;
    }

    /** The shape of one vertex's output. */
    public List<Integer> shape(String vertex) {
        List<Integer> shape = shapes.get(vertex);
        if (shape == null) {
            throw Checks.failure("no earlier layer is named '%s'", vertex);
        }
        return shape;
    }

    /** The shape of the output for one row. */
    public List<Integer> outputShape() {
        return shape(vertices.get(vertices.size() - 1).name());
    }

    /** The number of values in one row of output. */
    public int outputSize() {
        return Shapes.size(outputShape());
    }

    /** The size of the recurrent state: that of each layer, in order. */
    public int stateSize() {
        return vertices.stream().mapToInt(vertex -> vertex.layer().stateSize()).sum();
    }

    /** The weights, the trainable ones first, in the order of every flat array of them. */
    public List<Parameter> parameters() {
        return parameters;
    }

    /**
     * Roughly the arithmetic of a forward pass over one row: each weight once for each place that it is applied at.
     *
     * @hidden
     */
    public long multiplyAdds() {
        long total = 0;
        for (Vertex vertex : vertices) {
            List<Integer> shape = shape(vertex.name());
            long places = Shapes.size(shape) / Shapes.last(shape);
            total += places
                    * Parameter.totalSize(vertex.layer()
                            .parameters(
                                    vertex.inputs().stream().map(this::shape).toList()));
        }
        return total;
    }

    /** Fresh weights, the same on every engine. A foreign model brings its own. */
    public float[] initialWeights(long seed) {
        float[] weights = Parameter.initialValues(parameters, seed);
        for (Vertex vertex : vertices) {
            if (vertex.layer() instanceof Layer.Foreign foreign) {
                float[] own = foreign.model().get().weights();
                int next = 0;
                for (Parameter parameter : foreign.weights()) {
                    int position = parameters.indexOf(parameter.within(vertex.name()));
                    int offset = Parameter.totalSize(parameters.subList(0, position));
                    System.arraycopy(own, next, weights, offset, parameter.size());
                    next += parameter.size();
                }
            }
        }
        return weights;
    }
}
