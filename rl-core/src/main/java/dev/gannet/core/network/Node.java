package dev.gannet.core.network;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.core.network.Layer.Reduction;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A value in a network that is being described. Each method returns the node of one more {@link Layer}, and refuses at
 * once a shape that does not suit it.
 *
 * <pre>{@code
 * Node features = inputs.part("map").convolution(16, 3).relu().flatten().dense(128).relu();
 * }</pre>
 */
public final class Node {
    private final Layer layer;
    private final List<Node> inputs;
    private final List<Integer> shape;
    private final @Nullable String name;
    private final double noise;

    private Node(Layer layer, List<Node> inputs, @Nullable String name, double noise) {
        this.layer = layer;
        this.inputs = List.copyOf(inputs);
        this.shape = layer.outputShape(inputs.stream().map(Node::shape).toList());
        this.name = name;
        this.noise = noise;
    }

    static Node of(Layer layer, List<Node> inputs) {
        return new Node(
                layer,
                inputs,
                null,
                inputs.stream().mapToDouble(input -> input.noise).max().orElse(0));
    }

    /** Joins nodes along their last axis. */
    public static Node concat(List<Node> nodes) {
        return nodes.size() == 1 ? nodes.get(0) : of(new Layer.Concat(), nodes);
    }

    /** Its dimensions, without the batch. */
    public List<Integer> shape() {
        return shape;
    }

    /** The size of its last axis. */
    public int width() {
        return Shapes.last(shape);
    }

    /** Applies any layer of one input. */
    public Node then(Layer next) {
        return of(next, List.of(this));
    }

    /** Names this node's layer, and so its parameters. Call it before the node is used. */
    public Node named(String layerName) {
        return new Node(layer, inputs, layerName, noise);
    }

    /** The same values. Every dense layer from here on has noisy weights, whose deviation starts at this scale. */
    public Node noisyFromHere(double scale) {
        return new Node(new Layer.Reshape(shape), List.of(this), null, Checks.notNegative("the noise's scale", scale));
    }

    /** A dense layer along the last axis. */
    public Node dense(int units) {
        return then(new Layer.Dense(units, noise));
    }

    /** A convolution of stride 1, padded so that an odd size keeps the height and width. */
    public Node convolution(int filters, int size) {
        return convolution(filters, size, 1, size / 2);
    }

    /** A convolution. */
    public Node convolution(int filters, int size, int stride, int padding) {
        return then(new Layer.Convolution(filters, size, stride, padding));
    }

    /** The largest value of each square of this size. */
    public Node maxPool(int size) {
        return then(new Layer.Pool(Reduction.MAX, size, size));
    }

    /** The mean of each square of this size. */
    public Node meanPool(int size) {
        return then(new Layer.Pool(Reduction.MEAN, size, size));
    }

    /** An activation. */
    public Node activate(Activation activation) {
        return activation == Activation.IDENTITY ? this : then(new Layer.Activate(activation));
    }

    /** The rectifier. */
    public Node relu() {
        return activate(Activation.RELU);
    }

    /** The hyperbolic tangent. */
    public Node tanh() {
        return activate(Activation.TANH);
    }

    /** The logistic function. */
    public Node sigmoid() {
        return activate(Activation.SIGMOID);
    }

    /** Batch norm with a momentum of 0.1. */
    public Node batchNorm() {
        return then(new Layer.BatchNorm(0.1));
    }

    /** Layer norm along the last axis. */
    public Node layerNorm() {
        return then(new Layer.LayerNorm());
    }

    /** An LSTM, which makes the network recurrent. */
    public Node lstm(int units) {
        return then(new Layer.Lstm(units));
    }

    /** The same values in another shape. */
    public Node reshape(Integer... dimensions) {
        List<Integer> wanted = List.of(dimensions);
        return wanted.equals(shape) ? this : then(new Layer.Reshape(wanted));
    }

    /** The same values as a vector. */
    public Node flatten() {
        return reshape(Shapes.size(shape));
    }

    /** The sum. The other node may have one run of neighbouring axes of 1, along which it is repeated. */
    public Node plus(Node other) {
        return combine(Operator.ADD, other);
    }

    /** The difference, repeated as in {@link #plus}. */
    public Node minus(Node other) {
        return combine(Operator.SUBTRACT, other);
    }

    /** The product, repeated as in {@link #plus}. */
    public Node times(Node other) {
        return combine(Operator.MULTIPLY, other);
    }

    /** Reduces a run of axes, both ends included, and leaves each at 1. */
    public Node reduce(Reduction reduction, int firstAxis, int lastAxis) {
        return then(new Layer.Reduce(reduction, firstAxis, lastAxis));
    }

    /** Runs a network from elsewhere on this node: see {@link Layer.Foreign}. */
    public Node through(Supplier<Network> model) {
        Network sample = model.get();
        Checks.that(
                sample.inputSize() == Shapes.size(shape),
                "the model takes %d values, but is given %s",
                sample.inputSize(),
                shape);
        Checks.that(sample.stateSize() == 0, "the model must be stateless: add memory with Recurrent.lstm");
        return then(new Layer.Foreign(model, sample.outputSize(), sample.parameters()));
    }

    private Node combine(Operator operator, Node other) {
        return of(new Layer.Combine(operator), List.of(this, other));
    }

    /** Lists this node after all that it depends on, each once, and returns its name. */
    String listInto(List<Graph.Vertex> vertices, Map<Node, String> names) {
        String listed = names.get(this);
        if (listed == null) {
            List<String> inputNames = inputs.stream()
                    .map(input -> input.listInto(vertices, names))
                    .toList();
            long earlier = vertices.stream()
                    .filter(vertex -> vertex.layer().getClass() == layer.getClass())
                    .count();
            listed = name != null ? name : layer.getClass().getSimpleName().toLowerCase(Locale.ROOT) + "_" + earlier;
            names.put(this, listed);
            vertices.add(new Graph.Vertex(listed, layer, inputNames));
        }
        return listed;
    }
}
