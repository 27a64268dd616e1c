package dev.gannet.dl4j;

import static org.nd4j.linalg.indexing.NDArrayIndex.all;
import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Graph.Vertex;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Network;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.rng.sampling.distribution.NormalizedGaussianSampler;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.graph.ElementWiseVertex;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.graph.ReshapeVertex;
import org.deeplearning4j.nn.conf.graph.ScaleVertex;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.GlobalPoolingLayer;
import org.deeplearning4j.nn.conf.layers.LSTM;
import org.deeplearning4j.nn.conf.layers.PoolingType;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.conf.layers.misc.ElementWiseMultiplicationLayer;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.activations.IActivation;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;
import org.nd4j.linalg.ops.transforms.Transforms;

/**
 * Builds a {@link Graph} of DL4J's own layers and vertices, so that its gradients owe nothing to the {@code simd}
 * engine's. The only derivatives written here are those of a transposition and of one over a root.
 */
final class GraphCompiler {
    /** For each of the gates input, forget, cell and output, the block of DL4J's columns that holds it. */
    private static final List<Integer> GATE_BLOCKS = List.of(3, 1, 0, 2);

    /** A DL4J vertex, and the shape of its output after a first axis that takes whatever is left. */
    private record Value(String vertex, List<Integer> tail) {}

    private final Graph graph;
    private final Wiring wiring;
    private final Map<String, Value> values = new HashMap<>();
    /** The layers whose outputs depend on a trainable weight. */
    private final Set<String> learned = new HashSet<>();

    private GraphCompiler(Graph graph, Wiring wiring) {
        this.graph = graph;
        this.wiring = wiring;
    }

    static Network compile(Graph graph, float[] weights, long seed) {
        Wiring wiring = new Wiring(graph.inputSize(), new HostWeights(graph.parameters(), weights), seed);
        Value last = new GraphCompiler(graph, wiring).addAll();
        String rows = wiring.add(new ReshapeVertex(-1, graph.outputSize()), last.vertex());
        return new Dl4jNetwork(wiring, rows, graph.outputSize());
    }

    private Value addAll() {
        for (Vertex vertex : graph.vertices()) {
            values.put(vertex.name(), add(vertex));
            boolean trainable = graph.parameters().stream()
                    .anyMatch(parameter ->
                            parameter.trainable() && parameter.name().startsWith(vertex.name() + "."));
            if (trainable || vertex.inputs().stream().anyMatch(learned::contains)) {
                learned.add(vertex.name());
            }
        }
        return value(graph.vertices().get(graph.vertices().size() - 1).name());
    }

    private Value add(Vertex vertex) {
        Layer layer = vertex.layer();
        String name = vertex.name();
        if (layer instanceof Layer.Input input) {
            int size = Values.size(input.shape());
            return row(wiring.feed(() -> wiring.observed(input.offset(), size)), size);
        }
        String source = vertex.inputs().get(0);
        Value x = value(source);
        List<Integer> shape = graph.shape(source);
        int width = shape.get(shape.size() - 1);
        if (layer instanceof Layer.Dense dense) {
            return dense(name, view(x, width), dense);
        } else if (layer instanceof Layer.Convolution convolution) {
            return convolution(name, view(x, shape), convolution);
        } else if (layer instanceof Layer.Pool pool) {
            return new Value(pool(view(x, shape), pool), graph.shape(name));
        } else if (layer instanceof Layer.Activate activate) {
            return fused(source) != null
                    ? x
                    : new Value(wiring.add(new ActivationLayer(function(activate)), wiring.copy(x.vertex())), x.tail());
        } else if (layer instanceof Layer.BatchNorm norm) {
            return batchNorm(name, view(x, width), norm);
        } else if (layer instanceof Layer.LayerNorm) {
            return layerNorm(name, view(x, width));
        } else if (layer instanceof Layer.Rescale rescale) {
            return rescale(view(x, width), rescale);
        } else if (layer instanceof Layer.Lstm lstm) {
            return lstm(name, view(x, width), lstm.units());
        } else if (layer instanceof Layer.Reshape) {
            return x;
        } else if (layer instanceof Layer.Concat) {
            String[] parts = vertex.inputs().stream()
                    .map(part -> view(value(part), last(graph.shape(part))).vertex())
                    .toArray(String[]::new);
            return row(wiring.add(new MergeVertex(), parts), last(graph.shape(name)));
        } else if (layer instanceof Layer.Combine combine) {
            return spread(combine.operator(), source, vertex.inputs().get(1));
        } else if (layer instanceof Layer.Reduce reduce) {
            int count = Values.size(shape.subList(reduce.firstAxis(), reduce.lastAxis() + 1));
            int inner = Values.size(shape.subList(reduce.lastAxis() + 1, shape.size()));
            return reduce(reduce.reduction(), x, count, inner);
        }
        Checks.that(!learned.contains(source), "%s must read the observation, not the output of a trained layer", name);
        if (layer instanceof Layer.Standardize standardize) {
            return row(
                    wiring.add(
                            HostLayers.standardize(wiring, name, standardize),
                            view(x, width).vertex()),
                    width);
        }
        Layer.Foreign foreign = (Layer.Foreign) layer;
        return row(
                wiring.add(
                        HostLayers.foreign(wiring, name, foreign),
                        view(x, Values.size(shape)).vertex()),
                foreign.outputs());
    }

    /** The activation that a product applies itself, because nothing else reads its result. */
    private Layer.@Nullable Activate fused(String name) {
        boolean product = graph.vertices().stream()
                .filter(vertex -> vertex.name().equals(name))
                .anyMatch(vertex -> vertex.layer() instanceof Layer.Convolution
                        || (vertex.layer() instanceof Layer.Dense dense && dense.noise() <= 0));
        List<Vertex> readers = graph.vertices().stream()
                .filter(vertex -> vertex.inputs().contains(name))
                .toList();
        return product && readers.size() == 1 && readers.get(0).layer() instanceof Layer.Activate next ? next : null;
    }

    private static IActivation function(Layer.@Nullable Activate layer) {
        return org.nd4j.linalg.activations.Activation.valueOf(
                        layer == null ? "IDENTITY" : layer.activation().name())
                .getActivationFunction();
    }

    private Value dense(String name, Value x, Layer.Dense layer) {
        Value plain = product(name, "", x, layer.units());
        if (layer.noise() <= 0) {
            return plain;
        }
        Value noisy = product(name, "Noise", combine(Operator.MULTIPLY, x, noise(last(x.tail()))), layer.units());
        return combine(Operator.ADD, plain, combine(Operator.MULTIPLY, noisy, noise(layer.units())));
    }

    private Value product(String name, String suffix, Value x, int units) {
        DenseLayer layer = new DenseLayer.Builder()
                .nIn(last(x.tail()))
                .nOut(units)
                .activation(function(fused(name)))
                .build();
        String vertex = wiring.add(layer, x.vertex());
        link(name + ".weight" + suffix, vertex, "W");
        link(name + ".bias" + suffix, vertex, "b");
        return row(vertex, units);
    }

    /** Drawn as the {@code simd} engine draws it, so that one seed gives both the same noise. */
    private Value noise(int width) {
        NormalizedGaussianSampler gaussian = ZigguratSampler.NormalizedGaussian.of(wiring.noise);
        return constantRow(width, index -> {
            double draw = wiring.call.mode == Network.Mode.ACT ? 0 : gaussian.sample();
            return Math.signum(draw) * Math.sqrt(Math.abs(draw));
        });
    }

    private Value convolution(String name, Value image, Layer.Convolution c) {
        ConvolutionLayer layer = new ConvolutionLayer.Builder(c.size(), c.size())
                .stride(c.stride(), c.stride())
                .padding(c.padding(), c.padding())
                .dataFormat(CNN2DFormat.NHWC)
                .nIn(last(image.tail()))
                .nOut(c.filters())
                .activation(function(fused(name)))
                .build();
        String vertex = wiring.add(layer, image.vertex());
        wiring.links.add(new Wiring.Link(name + ".weight", vertex, "W", kernel -> kernel.permute(2, 3, 1, 0)));
        link(name + ".bias", vertex, "b");
        return new Value(vertex, graph.shape(name));
    }

    private String pool(Value image, Layer.Pool pool) {
        SubsamplingLayer layer = new SubsamplingLayer.Builder(
                        pool.reduction() == Reduction.MAX ? PoolingType.MAX : PoolingType.AVG)
                .kernelSize(pool.size(), pool.size())
                .stride(pool.stride(), pool.stride())
                .dataFormat(CNN2DFormat.NHWC)
                .build();
        String vertex = wiring.add(layer, image.vertex());
        return pool.reduction() == Reduction.SUM
                ? wiring.add(new ScaleVertex(pool.size() * pool.size()), vertex)
                : vertex;
    }

    private Value batchNorm(String name, Value x, Layer.BatchNorm norm) {
        BatchNormalization layer = new BatchNormalization.Builder()
                .decay(1 - norm.momentum())
                .eps(Layer.EPSILON)
                .useLogStd(false)
                .nIn(last(x.tail()))
                .nOut(last(x.tail()))
                .build();
        String vertex = wiring.add(layer, x.vertex());
        link(name + ".scale", vertex, "gamma");
        link(name + ".shift", vertex, "beta");
        link(name + ".mean", vertex, "mean");
        link(name + ".variance", vertex, "var");
        wiring.statistics.add(new Wiring.Statistics(vertex, name + ".mean", name + ".variance"));
        return new Value(vertex, x.tail());
    }

    /** DL4J's own layer norm exists only inside a dense layer, and has no epsilon. */
    private Value layerNorm(String name, Value x) {
        int width = last(x.tail());
        Value centred = combine(Operator.SUBTRACT, x, reduce(Reduction.MEAN, x, width, 1));
        Value variance = reduce(Reduction.MEAN, combine(Operator.MULTIPLY, centred, centred), width, 1);
        FunctionVertex inverseRoot = new FunctionVertex(
                v -> Transforms.pow(v.add(Layer.EPSILON), -0.5, false),
                (v, dy) -> Transforms.pow(v.add(Layer.EPSILON), -1.5, false)
                        .muli(-0.5)
                        .muli(dy));
        Value normal = combine(Operator.MULTIPLY, centred, row(wiring.add(inverseRoot, variance.vertex()), 1));
        ElementWiseMultiplicationLayer affine = new ElementWiseMultiplicationLayer.Builder()
                .nIn(width)
                .nOut(width)
                .activation(function(null))
                .build();
        String vertex = wiring.add(affine, normal.vertex());
        link(name + ".scale", vertex, "W");
        link(name + ".shift", vertex, "b");
        return row(vertex, width);
    }

    private Value rescale(Value x, Layer.Rescale range) {
        int width = last(x.tail());
        Value middles =
                constantRow(width, i -> (range.high().get(i) + range.low().get(i)) / 2);
        Value factors =
                constantRow(width, i -> 2 / (range.high().get(i) - range.low().get(i)));
        return combine(Operator.MULTIPLY, combine(Operator.SUBTRACT, x, middles), factors);
    }

    private Value lstm(String name, Value x, int units) {
        Call call = wiring.call;
        // Rows are ordered by step, then by sequence. DL4J wants sequences by features by steps.
        UnaryOperator<INDArray> toSequences = rows -> rows.reshape('c', call.batch.steps(), call.batch.size(), -1)
                .permute(1, 2, 0)
                .dup('f');
        UnaryOperator<INDArray> toRows =
                sequences -> sequences.permute(2, 0, 1).dup('c').reshape('c', call.rows(), -1);
        LSTM layer = new LSTM.Builder()
                .nIn(last(x.tail()))
                .nOut(units)
                .activation(org.nd4j.linalg.activations.Activation.TANH)
                .build();
        String vertex = wiring.add(
                layer, wiring.add(new FunctionVertex(toSequences, (in, dy) -> toRows.apply(dy)), x.vertex()));
        UnaryOperator<INDArray> gatesInOrder = all -> Nd4j.hstack(GATE_BLOCKS.stream()
                .map(block -> all.reshape('c', -1, 4 * units)
                        .get(all(), interval(block * units, (block + 1) * units))
                        .dup('c'))
                .toList());
        wiring.links.add(new Wiring.Link(name + ".weight", vertex, "W", gatesInOrder));
        wiring.links.add(new Wiring.Link(name + ".recurrent", vertex, "RW", gatesInOrder));
        wiring.links.add(new Wiring.Link(name + ".bias", vertex, "b", gatesInOrder));
        wiring.memories.add(new Wiring.Memory(vertex, units));
        return row(wiring.add(new FunctionVertex(toRows, (in, dy) -> toSequences.apply(dy)), vertex), units);
    }

    /** Combines two layers, of which the second may be 1 along a run of axes. */
    private Value spread(Operator operator, String first, String second) {
        List<Integer> full = graph.shape(first);
        List<Integer> small = graph.shape(second);
        int end = full.size();
        while (end > 0 && full.get(end - 1).equals(small.get(end - 1))) {
            end--;
        }
        int inner = Values.size(full.subList(end, full.size()));
        int repeats = Values.size(full) / Values.size(small);
        return combine(operator, view(value(first), repeats, inner), view(value(second), 1, inner));
    }

    private Value combine(Operator operator, Value first, Value second) {
        ElementWiseVertex.Op op = switch (operator) {
            case ADD -> ElementWiseVertex.Op.Add;
            case SUBTRACT -> ElementWiseVertex.Op.Subtract;
            case MULTIPLY -> ElementWiseVertex.Op.Product;
        };
        return new Value(wiring.add(new ElementWiseVertex(op), first.vertex(), second.vertex()), first.tail());
    }

    private Value reduce(Reduction reduction, Value x, int count, int inner) {
        PoolingType type = switch (reduction) {
            case SUM -> PoolingType.SUM;
            case MEAN -> PoolingType.AVG;
            case MAX -> PoolingType.MAX;
        };
        GlobalPoolingLayer layer =
                new GlobalPoolingLayer.Builder(type).poolingDimensions(1).build();
        return row(wiring.add(layer, view(x, count, inner).vertex()), inner);
    }

    /** One row for the whole batch, which is computed for each pass. */
    private Value constantRow(int width, IntToDoubleFunction entry) {
        String feed = wiring.feed(() -> {
            float[] row = new float[width];
            for (int index = 0; index < width; index++) {
                row[index] = (float) entry.applyAsDouble(index);
            }
            return Values.array(row, 1, width);
        });
        return row(feed, width);
    }

    private Value view(Value x, Integer... tail) {
        return view(x, List.of(tail));
    }

    private Value view(Value x, List<Integer> tail) {
        if (tail.equals(x.tail())) {
            return x;
        }
        int[] shape = IntStream.concat(IntStream.of(-1), tail.stream().mapToInt(Integer::intValue))
                .toArray();
        return new Value(wiring.add(new ReshapeVertex(shape), x.vertex()), tail);
    }

    private void link(String parameter, String vertex, String key) {
        wiring.links.add(new Wiring.Link(parameter, vertex, key, UnaryOperator.identity()));
    }

    private Value value(String name) {
        return Objects.requireNonNull(values.get(name));
    }

    private static Value row(String vertex, int width) {
        return new Value(vertex, List.of(width));
    }

    private static int last(List<Integer> shape) {
        return shape.get(shape.size() - 1);
    }
}
