package dev.gannet.experiments.export;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Graph.Vertex;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Translation;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Writes each layer of a network as ONNX operators, as it is when a policy acts. */
final class OnnxLayers {
    private final OnnxGraph onnx;
    private final OnnxMemory memory;
    private final Graph graph;
    private final Map<String, float[]> blocks;
    private final Map<String, List<Integer>> shapes = new HashMap<>();

    OnnxLayers(OnnxGraph onnx, OnnxMemory memory, Translation network) {
        this.onnx = onnx;
        this.memory = memory;
        this.graph = network.graph();
        this.blocks = network.blocks();
        graph.parameters().forEach(parameter -> shapes.put(parameter.name(), parameter.shape()));
    }

    /** The network's output for rows of its input. */
    String write(String rows) {
        Map<String, String> values = new HashMap<>();
        String last = rows;
        for (Vertex vertex : graph.vertices()) {
            last = vertex.layer() instanceof Layer.Input input
                    ? onnx.reshape(onnx.slice(rows, input.offset(), OnnxGraph.size(input.shape())), input.shape())
                    : write(vertex, vertex.inputs().stream().map(values::get).toList());
            values.put(vertex.name(), last);
        }
        return last;
    }

    private String write(Vertex vertex, List<String> inputs) {
        Layer layer = vertex.layer();
        String x = inputs.get(0);
        UnaryOperator<String> parameter = role -> {
            String name = vertex.name() + "." + role;
            return onnx.floats(Objects.requireNonNull(shapes.get(name)), Objects.requireNonNull(blocks.get(name)));
        };
        if (layer instanceof Layer.Dense) {
            return dense(x, parameter);
        } else if (layer instanceof Layer.Convolution convolution) {
            return convolution(x, parameter, convolution);
        } else if (layer instanceof Layer.Pool pool) {
            return pool(x, pool);
        } else if (layer instanceof Layer.Activate activate) {
            return onnx.apply(operator(activate.activation()), x);
        } else if (layer instanceof Layer.BatchNorm) {
            return onnx.apply(
                    "Add",
                    onnx.apply("Mul", standardize(x, parameter), parameter.apply("scale")),
                    parameter.apply("shift"));
        } else if (layer instanceof Layer.LayerNorm) {
            return onnx.apply(
                    "LayerNormalization",
                    Map.of("epsilon", Layer.EPSILON),
                    x,
                    parameter.apply("scale"),
                    parameter.apply("shift"));
        } else if (layer instanceof Layer.Standardize clipped) {
            return onnx.apply(
                    "Clip", standardize(x, parameter), onnx.scalar(-clipped.limit()), onnx.scalar(clipped.limit()));
        } else if (layer instanceof Layer.Rescale rescale) {
            return rescale(x, rescale.low(), rescale.high());
        } else if (layer instanceof Layer.Lstm lstm) {
            return lstm(x, parameter, lstm.units());
        } else if (layer instanceof Layer.Reshape reshape) {
            return onnx.reshape(x, reshape.shape());
        } else if (layer instanceof Layer.Concat) {
            return onnx.concat(inputs);
        } else if (layer instanceof Layer.Combine combine) {
            return onnx.apply(operator(combine.operator()), x, inputs.get(1));
        } else if (layer instanceof Layer.Reduce reduce) {
            return reduce(x, reduce);
        }
        throw Checks.failure(
                "%s is a model from elsewhere with layers that Gannet lacks, so it cannot be exported", vertex.name());
    }

    private String dense(String x, UnaryOperator<String> parameter) {
        return onnx.apply("Add", onnx.apply("MatMul", x, parameter.apply("weight")), parameter.apply("bias"));
    }

    private String convolution(String image, UnaryOperator<String> parameter, Layer.Convolution layer) {
        Map<String, List<Integer>> window = Map.of(
                "kernel_shape", Collections.nCopies(2, layer.size()),
                "strides", Collections.nCopies(2, layer.stride()),
                "pads", Collections.nCopies(4, layer.padding()));
        String kernel = onnx.transpose(parameter.apply("weight"), 3, 2, 0, 1);
        return channelsFirst(image, planes -> onnx.apply("Conv", window, planes, kernel, parameter.apply("bias")));
    }

    private String pool(String image, Layer.Pool pool) {
        Map<String, List<Integer>> window = Map.of(
                "kernel_shape", Collections.nCopies(2, pool.size()), "strides", Collections.nCopies(2, pool.stride()));
        String operator = pool.reduction() == Reduction.MAX ? "MaxPool" : "AveragePool";
        String pooled = channelsFirst(image, planes -> onnx.apply(operator, window, planes));
        return pool.reduction() == Reduction.SUM
                ? onnx.apply("Mul", pooled, onnx.scalar(pool.size() * pool.size()))
                : pooled;
    }

    /** Runtimes cancel the transpositions between two such operators. */
    private String channelsFirst(String image, UnaryOperator<String> operator) {
        return onnx.transpose(operator.apply(onnx.transpose(image, 0, 3, 1, 2)), 0, 2, 3, 1);
    }

    private String standardize(String x, UnaryOperator<String> parameter) {
        String deviation =
                onnx.apply("Sqrt", onnx.apply("Add", parameter.apply("variance"), onnx.scalar(Layer.EPSILON)));
        return onnx.apply("Div", onnx.apply("Sub", x, parameter.apply("mean")), deviation);
    }

    private String rescale(String x, List<Double> low, List<Double> high) {
        float[] middles = new float[low.size()];
        float[] halfRanges = new float[low.size()];
        for (int channel = 0; channel < middles.length; channel++) {
            middles[channel] = (float) ((high.get(channel) + low.get(channel)) / 2);
            halfRanges[channel] = (float) ((high.get(channel) - low.get(channel)) / 2);
        }
        List<Integer> shape = List.of(low.size());
        return onnx.apply("Div", onnx.apply("Sub", x, onnx.floats(shape, middles)), onnx.floats(shape, halfRanges));
    }

    /** One step in plain operators, which more runtimes have than have {@code LSTM}. */
    private String lstm(String x, UnaryOperator<String> parameter, int units) {
        String hidden = memory.recall(units);
        String cells = memory.recall(units);
        String sums =
                onnx.apply("Add", dense(x, parameter), onnx.apply("MatMul", hidden, parameter.apply("recurrent")));
        String input = onnx.apply("Sigmoid", onnx.slice(sums, 0, units));
        String forget = onnx.apply("Sigmoid", onnx.slice(sums, units, units));
        String candidate = onnx.apply("Tanh", onnx.slice(sums, 2 * units, units));
        String output = onnx.apply("Sigmoid", onnx.slice(sums, 3 * units, units));
        String nextCells = onnx.apply("Add", onnx.apply("Mul", forget, cells), onnx.apply("Mul", input, candidate));
        String nextHidden = onnx.apply("Mul", output, onnx.apply("Tanh", nextCells));
        memory.keep(nextHidden);
        memory.keep(nextCells);
        return nextHidden;
    }

    private String reduce(String x, Layer.Reduce layer) {
        List<Integer> axes = IntStream.rangeClosed(layer.firstAxis() + 1, layer.lastAxis() + 1)
                .boxed()
                .toList();
        // In operator set 17 only the sum takes its axes as an input.
        return switch (layer.reduction()) {
            case SUM -> onnx.apply("ReduceSum", x, onnx.integers(axes));
            case MEAN -> onnx.apply("ReduceMean", Map.of("axes", axes), x);
            case MAX -> onnx.apply("ReduceMax", Map.of("axes", axes), x);
        };
    }

    private static String operator(Activation activation) {
        return switch (activation) {
            case IDENTITY -> "Identity";
            case RELU -> "Relu";
            case TANH -> "Tanh";
            case SIGMOID -> "Sigmoid";
        };
    }

    private static String operator(Layer.Operator operator) {
        return switch (operator) {
            case ADD -> "Add";
            case SUBTRACT -> "Sub";
            case MULTIPLY -> "Mul";
        };
    }
}
