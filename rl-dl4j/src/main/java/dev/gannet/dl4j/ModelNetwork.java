package dev.gannet.dl4j;

import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Parameter;
import dev.gannet.core.network.Translation;
import dev.gannet.dl4j.ModelCopy.Stage;
import dev.gannet.nn.SimdEngine;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.InputPreProcessor;
import org.deeplearning4j.nn.conf.graph.LayerVertex;
import org.deeplearning4j.nn.conf.graph.MergeVertex;
import org.deeplearning4j.nn.conf.layers.ActivationLayer;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.ConvolutionLayer;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.conf.preprocessor.CnnToFeedForwardPreProcessor;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * A copy of a user's model that runs. Its input is its parts end to end, and its output is the model's outputs end to
 * end. Images are height, width, channels on both sides, whatever the model uses within.
 */
final class ModelNetwork extends Dl4jNetwork implements Translation.Source {
    private static final int PROBES = 4;
    private static final double TOLERANCE = 1e-4;

    private final ModelCopy model;
    private final List<List<Integer>> shapes;

    private ModelNetwork(ModelCopy model, List<List<Integer>> shapes, Wiring wiring, int outputSize) {
        super(wiring, wire(model, shapes, wiring), outputSize);
        this.model = model;
        this.shapes = shapes;
    }

    /** Runs the model both ways on parts of these shapes, so that a misfit shows at once. Returns a source of copies. */
    static Supplier<ModelNetwork> copies(ModelCopy model, List<List<Integer>> shapes) {
        int inputSize = shapes.stream().mapToInt(Values::size).sum();
        IntFunction<ModelNetwork> copy = outputSize -> NativeMemory.get(() -> new ModelNetwork(
                model, shapes, new Wiring(inputSize, new HostWeights(model.parameters, model.weights), 0), outputSize));
        Batch zeros = Batch.of(new float[2 * inputSize], 2);
        try {
            float[] outputs = copy.apply(0).outputs(zeros, Mode.ACT);
            ModelNetwork trial = copy.apply(outputs.length / zeros.size());
            trial.forward(zeros, Mode.TRAIN, outputs);
            trial.backward(outputs);
            return () -> copy.apply(trial.outputSize());
        } catch (RuntimeException e) {
            throw new IllegalArgumentException(
                    "the model cannot be trained on inputs shaped " + shapes + ": " + Backend.rootCause(e), e);
        }
    }

    @Override
    public Optional<Translation> translate() {
        return obstacle().isPresent()
                ? Optional.empty()
                : Optional.of(new ModelTranslator(model, shapes).translate(weights()));
    }

    /** Why there is no translation. DL4J's layers have more settings than are read, so one is tried before it is used. */
    Optional<String> obstacle() {
        ModelTranslator translator = new ModelTranslator(model, shapes);
        return translator
                .obstacle()
                .or(() -> agreesWith(translator.translate(weights()))
                        ? Optional.empty()
                        : Optional.of("Gannet's nearest layers give other outputs"));
    }

    private boolean agreesWith(Translation translation) {
        float[] inputs = Parameter.initialValues(List.of(Parameter.uniform("probe", 1, PROBES, inputSize())), 0);
        float[] expected = outputs(Batch.of(inputs, PROBES), Mode.ACT);
        float[] actual = new float[PROBES * translation.graph().outputSize()];
        SimdEngine.withThreads(1)
                .build(translation.graph(), translation.weights(), 0)
                .forward(Batch.of(inputs, PROBES), Mode.ACT, actual);
        double largest = IntStream.range(0, expected.length)
                .mapToDouble(at -> Math.abs(expected[at]))
                .max()
                .orElse(0);
        return actual.length == expected.length
                && IntStream.range(0, actual.length)
                        .allMatch(at -> Math.abs(actual[at] - expected[at]) <= TOLERANCE * (1 + largest));
    }

    /** Whether the model takes images as channels, height, width, which is DL4J's default. */
    static boolean channelsFirst(ModelCopy model) {
        return model.stages.stream().noneMatch(stage -> format(stage) == CNN2DFormat.NHWC);
    }

    /** Whether an input goes straight into a dense layer, and so has to be a vector. */
    static boolean wantsVector(ModelCopy model, String input) {
        return model.stages.stream()
                .anyMatch(stage -> stage.inputs().contains(input)
                        && stage.layer() instanceof DenseLayer
                        && preprocessor(stage) == null);
    }

    static @Nullable InputPreProcessor preprocessor(Stage stage) {
        return stage.vertex() instanceof LayerVertex vertex ? vertex.getPreProcessor() : null;
    }

    private static @Nullable CNN2DFormat format(Stage stage) {
        if (stage.layer() instanceof ConvolutionLayer convolution) {
            return convolution.getCnn2dDataFormat();
        } else if (stage.layer() instanceof SubsamplingLayer pooling) {
            return pooling.getCnn2dDataFormat();
        }
        return preprocessor(stage) instanceof CnnToFeedForwardPreProcessor flatten ? flatten.getFormat() : null;
    }

    private static String wire(ModelCopy model, List<List<Integer>> shapes, Wiring wiring) {
        boolean channelsFirst = channelsFirst(model);
        Map<String, String> wired = new HashMap<>();
        int offset = 0;
        for (int index = 0; index < shapes.size(); index++) {
            String input = model.inputs.get(index);
            List<Integer> shape =
                    wantsVector(model, input) ? List.of(Values.size(shapes.get(index))) : shapes.get(index);
            wired.put(input, wiring.feed(part(wiring, offset, shape, channelsFirst)));
            offset += Values.size(shape);
        }
        for (Stage stage : model.stages) {
            Stream<String> inputs = stage.inputs().stream().map(wired::get);
            String vertex = wiring.add(
                    ModelCopy.copy(stage.vertex()),
                    (stage.layer() instanceof ActivationLayer ? inputs.map(wiring::copy) : inputs)
                            .toArray(String[]::new));
            wired.put(stage.name(), vertex);
            for (String key : stage.keys()) {
                wiring.links.add(new Wiring.Link(stage.parameter(key), vertex, key, UnaryOperator.identity()));
            }
            if (stage.layer() instanceof BatchNormalization && !stage.frozen()) {
                wiring.statistics.add(new Wiring.Statistics(vertex, stage.parameter("mean"), stage.parameter("var")));
            }
        }
        String[] outputs = model.outputs.stream()
                .map(output -> wiring.add(flatten(channelsFirst), Objects.requireNonNull(wired.get(output))))
                .toArray(String[]::new);
        return outputs.length == 1 ? outputs[0] : wiring.add(new MergeVertex(), outputs);
    }

    private static Supplier<INDArray> part(Wiring wiring, int offset, List<Integer> shape, boolean channelsFirst) {
        long[] batched = Stream.concat(Stream.of(-1), shape.stream())
                .mapToLong(Integer::longValue)
                .toArray();
        return () -> {
            INDArray part = wiring.observed(offset, Values.size(shape)).reshape('c', batched);
            return channelsFirst && part.rank() == 4 ? part.permute(0, 3, 1, 2).dup('c') : part;
        };
    }

    private static FunctionVertex flatten(boolean channelsFirst) {
        Predicate<INDArray> transposed = x -> channelsFirst && x.rank() == 4;
        return new FunctionVertex(
                x -> (transposed.test(x) ? x.permute(0, 2, 3, 1) : x).dup('c').reshape('c', x.size(0), -1),
                (x, dy) -> transposed.test(x)
                        ? dy.reshape('c', x.size(0), x.size(2), x.size(3), x.size(1))
                                .permute(0, 3, 1, 2)
                                .dup('c')
                        : dy.reshape('c', x.shape()).dup('c'));
    }
}
