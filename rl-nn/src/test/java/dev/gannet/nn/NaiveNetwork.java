package dev.gannet.nn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Graph.Vertex;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Parameter;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A graph's forward pass from the definitions, in doubles, so that its finite differences are exact enough to trust. */
final class NaiveNetwork {
    private final Graph graph;
    private final double[] weights;
    private final int size;
    private final int rows;
    private final boolean training;

    NaiveNetwork(Graph graph, double[] weights, int size, int steps, boolean training) {
        this.graph = graph;
        this.weights = weights;
        this.size = size;
        this.rows = size * steps;
        this.training = training;
    }

    double[] forward(float[] inputs) {
        Map<String, double[]> values = new HashMap<>();
        double[] last = {};
        for (Vertex vertex : graph.vertices()) {
            last = apply(vertex, vertex.inputs().stream().map(values::get).toList(), inputs);
            values.put(vertex.name(), last);
        }
        return last;
    }

    private double[] apply(Vertex vertex, List<double[]> in, float[] inputs) {
        Layer layer = vertex.layer();
        List<Integer> shape = graph.shape(vertex.name());
        int each = shape.stream().reduce(1, (a, b) -> a * b);
        int width = shape.get(shape.size() - 1);
        int count = rows * each;
        if (layer instanceof Layer.Input input) {
            return table(count, i -> inputs[i / each * graph.inputSize() + input.offset() + i % each]);
        }
        double[] x = in.get(0);
        List<Integer> from = graph.shape(vertex.inputs().get(0));
        int depth = from.get(from.size() - 1);
        Function<String, double[]> parameter = role -> parameter(vertex.name() + "." + role);
        if (layer instanceof Layer.Dense) {
            double[] w = parameter.apply("weight");
            double[] b = parameter.apply("bias");
            return table(
                    count, i -> b[i % width] + sum(depth, k -> x[i / width * depth + k] * w[k * width + i % width]));
        } else if (layer instanceof Layer.Convolution c) {
            double[] w = parameter.apply("weight");
            double[] b = parameter.apply("bias");
            return table(
                    count,
                    i -> b[i % width]
                            + sum(
                                    c.size() * c.size() * depth,
                                    k -> w[k * width + i % width]
                                            * pixel(
                                                    x,
                                                    from,
                                                    shape,
                                                    i,
                                                    k / depth,
                                                    k % depth,
                                                    c.size(),
                                                    c.stride(),
                                                    c.padding())));
        } else if (layer instanceof Layer.Pool p) {
            return table(
                    count,
                    i -> reduce(
                            p.reduction(),
                            table(
                                    p.size() * p.size(),
                                    k -> pixel(x, from, shape, i, k, i % width, p.size(), p.stride(), 0))));
        } else if (layer instanceof Layer.Activate a) {
            return table(count, i -> activate(a.activation(), x[i]));
        } else if (layer instanceof Layer.BatchNorm) {
            int n = count / width;
            double[] mean = training ? table(width, c -> sum(n, r -> x[r * width + c]) / n) : parameter.apply("mean");
            double[] variance = training
                    ? table(width, c -> sum(n, r -> Math.pow(x[r * width + c] - mean[c], 2)) / n)
                    : parameter.apply("variance");
            return scaled(
                    parameter,
                    width,
                    table(count, i -> (x[i] - mean[i % width]) / Math.sqrt(variance[i % width] + Layer.EPSILON)));
        } else if (layer instanceof Layer.LayerNorm) {
            double[] mean = table(count / width, r -> sum(width, c -> x[r * width + c]) / width);
            double[] variance =
                    table(count / width, r -> sum(width, c -> Math.pow(x[r * width + c] - mean[r], 2)) / width);
            return scaled(
                    parameter,
                    width,
                    table(count, i -> (x[i] - mean[i / width]) / Math.sqrt(variance[i / width] + Layer.EPSILON)));
        } else if (layer instanceof Layer.Lstm) {
            return lstm(x, depth, width, parameter);
        } else if (layer instanceof Layer.Concat) {
            int lines = count / width;
            return IntStream.range(0, lines)
                    .boxed()
                    .flatMapToDouble(r -> in.stream()
                            .flatMapToDouble(part ->
                                    Arrays.stream(part, r * (part.length / lines), (r + 1) * (part.length / lines))))
                    .toArray();
        } else if (layer instanceof Layer.Combine combine) {
            List<Integer> small = graph.shape(vertex.inputs().get(1));
            return table(count, i -> switch (combine.operator()) {
                case ADD -> x[i] + in.get(1)[collapse(i, shape, small)];
                case SUBTRACT -> x[i] - in.get(1)[collapse(i, shape, small)];
                case MULTIPLY -> x[i] * in.get(1)[collapse(i, shape, small)];
            });
        } else if (layer instanceof Layer.Reduce r) {
            Map<Integer, List<Integer>> groups =
                    IntStream.range(0, x.length).boxed().collect(Collectors.groupingBy(i -> collapse(i, from, shape)));
            return table(
                    count,
                    i -> reduce(
                            r.reduction(),
                            groups.get(i).stream().mapToDouble(k -> x[k]).toArray()));
        }
        assertThat(layer).isInstanceOf(Layer.Reshape.class);
        return x;
    }

    private double[] lstm(double[] x, int depth, int units, Function<String, double[]> parameter) {
        double[] w = parameter.apply("weight");
        double[] u = parameter.apply("recurrent");
        double[] b = parameter.apply("bias");
        double[] hidden = new double[rows * units];
        double[] cells = new double[size * units];
        for (int index = 0; index < rows; index++) {
            int row = index;
            double[] g = table(
                    4 * units,
                    j -> b[j]
                            + sum(depth, k -> x[row * depth + k] * w[k * 4 * units + j])
                            + (row < size
                                    ? 0
                                    : sum(units, k -> hidden[(row - size) * units + k] * u[k * 4 * units + j])));
            for (int j = 0; j < units; j++) {
                int cell = row % size * units + j;
                cells[cell] = sigmoid(g[units + j]) * cells[cell] + sigmoid(g[j]) * Math.tanh(g[2 * units + j]);
                hidden[row * units + j] = sigmoid(g[3 * units + j]) * Math.tanh(cells[cell]);
            }
        }
        return hidden;
    }

    private static double pixel(
            double[] x,
            List<Integer> in,
            List<Integer> out,
            int output,
            int tap,
            int channel,
            int size,
            int stride,
            int padding) {
        int position = output / out.get(2);
        int column = position % out.get(1) * stride - padding + tap % size;
        int row = position / out.get(1) % out.get(0) * stride - padding + tap / size;
        int image = position / out.get(1) / out.get(0);
        boolean inside = row >= 0 && row < in.get(0) && column >= 0 && column < in.get(1);
        return inside ? x[((image * in.get(0) + row) * in.get(1) + column) * in.get(2) + channel] : 0;
    }

    /** The index in the small shape that an index in the full one falls on. */
    private static int collapse(int index, List<Integer> full, List<Integer> small) {
        int left = index;
        int result = 0;
        int stride = 1;
        for (int axis = full.size() - 1; axis >= 0; axis--) {
            result += left % full.get(axis) % small.get(axis) * stride;
            left /= full.get(axis);
            stride *= small.get(axis);
        }
        return result + left * stride;
    }

    private static double[] scaled(Function<String, double[]> parameter, int width, double[] x) {
        double[] scale = parameter.apply("scale");
        double[] shift = parameter.apply("shift");
        return table(x.length, i -> x[i] * scale[i % width] + shift[i % width]);
    }

    private double[] parameter(String name) {
        int at = 0;
        for (Parameter parameter : graph.parameters()) {
            if (parameter.name().equals(name)) {
                return Arrays.copyOfRange(weights, at, at + parameter.size());
            }
            at += parameter.size();
        }
        throw new AssertionError(name);
    }

    static double activate(Activation activation, double x) {
        return switch (activation) {
            case IDENTITY -> x;
            case RELU -> Math.max(0, x);
            case TANH -> Math.tanh(x);
            case SIGMOID -> sigmoid(x);
        };
    }

    private static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }

    private static double reduce(Reduction reduction, double[] values) {
        return switch (reduction) {
            case SUM -> Arrays.stream(values).sum();
            case MEAN -> Arrays.stream(values).sum() / values.length;
            case MAX -> Arrays.stream(values).max().orElseThrow();
        };
    }

    static double[] table(int count, IntToDoubleFunction value) {
        double[] table = new double[count];
        Arrays.setAll(table, value);
        return table;
    }

    static double sum(int count, IntToDoubleFunction term) {
        double sum = 0;
        for (int index = 0; index < count; index++) {
            sum += term.applyAsDouble(index);
        }
        return sum;
    }
}
