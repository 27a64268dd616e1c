package dev.gannet.dl4j;

import dev.gannet.core.Checks;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Node;
import dev.gannet.core.network.Parameter;
import dev.gannet.core.network.Translation;
import dev.gannet.dl4j.ModelCopy.Stage;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.conf.ConvolutionMode;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.graph.ElementWiseVertex;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.DropoutLayer;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.conf.preprocessor.CnnToFeedForwardPreProcessor;
import org.deeplearning4j.nn.conf.preprocessor.FeedForwardToCnnPreProcessor;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.activations.IActivation;

/**
 * Describes a user's model in this library's layers. Each of their weights is one of the model's, or a constant, so
 * weights go through the translation in both directions.
 */
final class ModelTranslator {
    private static final String PREFIX = "of_";
    private static final int ABSENT = -1;

    /**
     * A stage's output.
     *
     * @param order for each of the node's columns, the model's: they differ after an image was flattened channels first
     */
    private record Value(Node node, IntUnaryOperator order) {
        Value(Node node) {
            this(node, IntUnaryOperator.identity());
        }

        Value with(Node next) {
            return new Value(next, order);
        }

        List<Integer> columns() {
            return IntStream.range(0, node.width()).map(order).boxed().toList();
        }
    }

    /** For each value of a parameter, its index among the model's weights or {@link #ABSENT}, and what is added. */
    private record Origin(IntUnaryOperator index, double added) {}

    private final ModelCopy model;
    private final HostWeights layout;
    private final boolean channelsFirst;
    private final Map<String, Value> values = new HashMap<>();
    private final Map<String, Origin> origins = new HashMap<>();
    private @Nullable Graph graph;
    private String obstacle = "";

    ModelTranslator(ModelCopy model, List<List<Integer>> shapes) {
        this.model = model;
        this.layout = new HostWeights(model.parameters, model.weights);
        this.channelsFirst = ModelNetwork.channelsFirst(model);
        List<Part> parts = IntStream.range(0, shapes.size())
                .mapToObj(index -> new Part(model.inputs.get(index), Part.Kind.FLOAT, shapes.get(index)))
                .toList();
        Spec spec = new Spec(parts, 1, false);
        for (String input : model.inputs) {
            Node part = Inputs.of(spec).part(input).named(nameOf(input));
            values.put(input, new Value(ModelNetwork.wantsVector(model, input) ? part.flatten() : part));
        }
        String current = "";
        try {
            for (Stage stage : model.stages) {
                current = stage.name();
                values.put(current, translate(stage));
            }
            graph = Graph.of(
                    spec.size(),
                    Node.concat(model.outputs.stream().map(this::output).toList()));
        } catch (IllegalArgumentException e) {
            obstacle = "at '" + current + "', " + e.getMessage();
        }
    }

    /** What a stage or an input of the model is called in the translation. */
    static String nameOf(String stage) {
        return PREFIX + stage;
    }

    /** Why there is no translation, if there is none. */
    Optional<String> obstacle() {
        return graph == null ? Optional.of(obstacle) : Optional.empty();
    }

    Translation translate(float[] modelWeights) {
        Graph translated = Objects.requireNonNull(graph);
        FloatBuffer weights = FloatBuffer.allocate(Parameter.totalSize(translated.parameters()));
        for (Parameter parameter : translated.parameters()) {
            Origin origin = Objects.requireNonNull(origins.get(parameter.name()));
            for (int at = 0, size = parameter.size(); at < size; at++) {
                int index = origin.index().applyAsInt(at);
                weights.put((float) ((index == ABSENT ? 0 : modelWeights[index]) + origin.added()));
            }
        }
        return new Translation(translated, weights.array());
    }

    /** The model's weights, if the translation's parameters are among these, with the prefix before their names. */
    Optional<float[]> translateBack(Translation whole, String prefix) {
        Map<String, float[]> blocks = whole.blocks();
        float[] modelWeights = model.weights.clone();
        for (Parameter parameter : Objects.requireNonNull(graph).parameters()) {
            Origin origin = Objects.requireNonNull(origins.get(parameter.name()));
            float[] block = blocks.get(prefix + parameter.name());
            if (block == null || block.length != parameter.size()) {
                return Optional.empty();
            }
            for (int at = 0; at < block.length; at++) {
                int index = origin.index().applyAsInt(at);
                if (index != ABSENT) {
                    modelWeights[index] = (float) (block[at] - origin.added());
                }
            }
        }
        return Optional.of(modelWeights);
    }

    private Node output(String stage) {
        Value value = value(stage);
        Checks.that(
                value.columns().equals(new Value(value.node()).columns()),
                "the output is an image that was flattened channels first");
        return value.node().flatten();
    }

    private Value translate(Stage stage) {
        List<Value> inputs = stage.inputs().stream().map(this::value).toList();
        var layer = stage.layer();
        if (layer == null) {
            return vertex(stage, inputs);
        }
        // A subclass may compute anything.
        Class<?> kind = layer.getClass();
        Value x = prepared(inputs.get(0), ModelNetwork.preprocessor(stage));
        if (kind == DenseLayer.class) {
            return dense(stage, (DenseLayer) layer, x);
        } else if (kind == ConvolutionLayer.class) {
            return convolution(stage, (ConvolutionLayer) layer, x.node());
        } else if (kind == SubsamplingLayer.class) {
            SubsamplingLayer pool = (SubsamplingLayer) layer;
            Checks.that(
                    padding(
                                            x.node(),
                                            pool.getConvolutionMode(),
                                            pool.getKernelSize(),
                                            pool.getStride(),
                                            pool.getPadding())
                                    == 0
                            && square(pool.getDilation()) == 1,
                    "pooling is padded or dilated");
            return new Value(x.node()
                    .then(new Layer.Pool(
                            reduction(pool.getPoolingType()), square(pool.getKernelSize()), square(pool.getStride()))));
        } else if (kind == BatchNormalization.class) {
            return batchNorm(stage, (BatchNormalization) layer, x);
        } else if (kind == GlobalPoolingLayer.class) {
            return globalPool((GlobalPoolingLayer) layer, x.node());
        } else if (kind == ActivationLayer.class) {
            return x.with(activate(x.node(), ((ActivationLayer) layer).getActivationFn()));
        }
        Checks.that(kind == DropoutLayer.class, "Gannet has no %s", kind.getSimpleName());
        return x;
    }

    private Value prepared(Value x, @Nullable InputPreProcessor preprocessor) {
        List<Integer> shape = x.node().shape();
        if (preprocessor instanceof CnnToFeedForwardPreProcessor && shape.size() == 3) {
            int pixels = shape.get(0) * shape.get(1);
            int channels = shape.get(2);
            return new Value(x.node().flatten(), at -> channelsFirst ? at % channels * pixels + at / channels : at);
        } else if (preprocessor instanceof FeedForwardToCnnPreProcessor image && shape.size() == 1) {
            Checks.that(image.getNumChannels() == 1, "a vector becomes an image of several channels");
            return new Value(x.node().reshape((int) image.getInputHeight(), (int) image.getInputWidth(), 1));
        }
        if (preprocessor != null
                && !(preprocessor instanceof CnnToFeedForwardPreProcessor
                        || preprocessor instanceof FeedForwardToCnnPreProcessor)) {
            throw Checks.failure("Gannet has no %s", preprocessor.getClass().getSimpleName());
        }
        return x;
    }

    private Value dense(Stage stage, DenseLayer layer, Value x) {
        Checks.that(!layer.hasLayerNorm(), "DL4J's layer norm differs from Gannet's, which adds an epsilon");
        int units = (int) layer.getNOut();
        origin(stage, "weight", "W", at -> x.order().applyAsInt(at / units) * units + at % units, 0);
        origin(stage, "bias", "b", at -> at, 0);
        return new Value(activate(x.node().dense(units).named(nameOf(stage.name())), layer.getActivationFn()));
    }

    private Value convolution(Stage stage, ConvolutionLayer layer, Node image) {
        Checks.that(square(layer.getDilation()) == 1, "the convolution is dilated");
        int size = square(layer.getKernelSize());
        int filters = (int) layer.getNOut();
        int channels = image.width();
        int padding = padding(
                image, layer.getConvolutionMode(), layer.getKernelSize(), layer.getStride(), layer.getPadding());
        // From height, width, channels, filters to DL4J's filters, channels, height, width.
        IntUnaryOperator transposed =
                at -> (at % filters * channels + at / filters % channels) * size * size + at / filters / channels;
        origin(stage, "weight", "W", transposed, 0);
        origin(stage, "bias", "b", at -> at, 0);
        Node node = image.convolution(filters, size, square(layer.getStride()), padding);
        return new Value(activate(node.named(nameOf(stage.name())), layer.getActivationFn()));
    }

    private static int padding(Node image, ConvolutionMode mode, int[] size, int[] stride, int[] padding) {
        if (mode != ConvolutionMode.Same) {
            return square(padding);
        }
        int[] totals = IntStream.range(0, 2)
                .map(axis -> Math.max(0, square(size) - 1 - (image.shape().get(axis) - 1) % square(stride)))
                .toArray();
        Checks.that(totals[0] == totals[1] && totals[0] % 2 == 0, "the padding is not the same on every side");
        return totals[0] / 2;
    }

    private Value batchNorm(Stage stage, BatchNormalization layer, Value x) {
        Checks.that(!layer.isLockGammaBeta(), "batch norm's gamma and beta are locked");
        Checks.that(x.node().shape().size() % 2 == 1, "batch norm runs over a sequence");
        origin(stage, "scale", "gamma", x.order(), 0);
        origin(stage, "shift", "beta", x.order(), 0);
        origin(stage, "mean", "mean", x.order(), 0);
        origin(stage, "variance", "var", x.order(), (float) layer.getEps() - Layer.EPSILON);
        return x.with(x.node().then(new Layer.BatchNorm(1 - layer.getDecay())).named(nameOf(stage.name())));
    }

    private Value globalPool(GlobalPoolingLayer layer, Node image) {
        int[] axes = Objects.requireNonNullElse(layer.getPoolingDimensions(), new int[] {2, 3});
        Checks.that(
                image.shape().size() == 3 && Arrays.equals(axes, channelsFirst ? new int[] {2, 3} : new int[] {1, 2}),
                "global pooling runs over other axes than an image's height and width");
        Node pooled = image.reduce(reduction(layer.getPoolingType()), 0, 1);
        return new Value(layer.isCollapseDimensions() ? pooled.flatten() : pooled);
    }

    private Value vertex(Stage stage, List<Value> inputs) {
        Value first = inputs.get(0);
        List<Node> nodes = inputs.stream().map(Value::node).toList();
        if (stage.vertex() instanceof MergeVertex merge) {
            int rank = first.node().shape().size();
            Checks.that(
                    rank != 2 && merge.getMergeAxis() == (rank == 3 && !channelsFirst ? 3 : 1),
                    "the merge is along another axis than the features or the channels");
            List<Integer> columns = new ArrayList<>();
            for (Value input : inputs) {
                int before = columns.size();
                input.columns().forEach(column -> columns.add(before + column));
            }
            return new Value(Node.concat(nodes), columns::get);
        }
        if (!(stage.vertex() instanceof ElementWiseVertex vertex)) {
            throw Checks.failure("Gannet has no %s", stage.vertex().getClass().getSimpleName());
        }
        Checks.that(
                inputs.stream()
                        .allMatch(input ->
                                input.node().width() == 1 || input.columns().equals(first.columns())),
                "its inputs were flattened in different orders");
        BinaryOperator<Node> operator = switch (vertex.getOp()) {
            case Add -> Node::plus;
            case Subtract -> Node::minus;
            case Product -> Node::times;
            case Average, Max -> throw Checks.failure("Gannet has no element-wise %s", vertex.getOp());
        };
        return first.with(nodes.stream().reduce(operator).orElseThrow());
    }

    private void origin(Stage stage, String role, String key, IntUnaryOperator within, double added) {
        int first = stage.keys().contains(key) ? layout.offset(stage.parameter(key)) : ABSENT;
        origins.put(
                nameOf(stage.name()) + "." + role,
                new Origin(at -> first == ABSENT ? ABSENT : first + within.applyAsInt(at), added));
    }

    private static Node activate(Node x, IActivation function) {
        for (Activation ours : Activation.values()) {
            // Equality tells a plain rectifier from one with a cap or a slope.
            if (org.nd4j.linalg.activations.Activation.valueOf(ours.name())
                    .getActivationFunction()
                    .equals(function)) {
                return x.activate(ours);
            }
        }
        throw Checks.failure("Gannet has no activation like %s", function);
    }

    private static Reduction reduction(PoolingType type) {
        return switch (type) {
            case MAX -> Reduction.MAX;
            case AVG -> Reduction.MEAN;
            case SUM -> Reduction.SUM;
            case PNORM -> throw Checks.failure("Gannet has no p-norm pooling");
        };
    }

    private static int square(int[] sides) {
        Checks.that(sides[0] == sides[1], "%s is not square", Arrays.toString(sides));
        return sides[0];
    }

    private Value value(String stage) {
        return Objects.requireNonNull(values.get(stage));
    }
}
