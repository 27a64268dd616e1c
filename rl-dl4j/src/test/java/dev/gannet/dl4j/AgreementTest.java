package dev.gannet.dl4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.core.network.Node;
import dev.gannet.core.network.Parameter;
import dev.gannet.nn.Attention;
import dev.gannet.nn.SimdEngine;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every layer's outputs, gradients, running statistics and recurrent state, on the two engines. */
@PropertyDefaults(tries = 8)
class AgreementTest {
    @Property(seed = "1")
    void dense(
            @ForAll @IntRange(min = 1, max = 33) int batch,
            @ForAll @IntRange(min = 1, max = 70) int inputs,
            @ForAll @IntRange(min = 1, max = 70) int units,
            @ForAll Activation activation) {
        agree(
                Spec.vector(inputs, 1),
                batch,
                1,
                in -> in.flat().dense(units).activate(activation).dense(3));
    }

    @ParameterizedTest
    @EnumSource
    void activationOfASharedNode(Activation activation) {
        agree(Spec.vector(4, 1), 3, 1, in -> {
            Node shared = in.flat().dense(5);
            return shared.then(new Layer.Activate(activation)).times(shared);
        });
    }

    @Property(seed = "1")
    void noisyDense(@ForAll @IntRange(min = 1, max = 5) int batch, @ForAll @IntRange(min = 1, max = 9) int units) {
        agree(
                image(2, 1, 3),
                batch,
                1,
                in -> in.part("map").noisyFromHere(0.5).dense(units).relu().dense(2));
    }

    @Property(seed = "1", tries = 16)
    void convolution(
            @ForAll @IntRange(min = 1, max = 3) int batch,
            @ForAll @IntRange(min = 1, max = 9) int channels,
            @ForAll @IntRange(min = 1, max = 4) int size,
            @ForAll @IntRange(min = 1, max = 3) int stride,
            @ForAll @IntRange(max = 3) int padding) {
        agree(
                image(7, 5, 2),
                batch,
                1,
                in -> in.part("map")
                        .convolution(channels, 3)
                        .tanh()
                        .convolution(10 - channels, size, stride, padding % size)
                        .relu());
    }

    @Property(seed = "1", tries = 27)
    void pooling(
            @ForAll Reduction reduction,
            @ForAll @IntRange(min = 1, max = 3) int size,
            @ForAll @IntRange(min = 1, max = 3) int stride) {
        agree(
                image(7, 4, 2),
                2,
                1,
                in -> in.part("map").convolution(3, 1).then(new Layer.Pool(reduction, size, stride)));
    }

    @Property(seed = "1")
    void layerNorm(@ForAll @IntRange(min = 1, max = 5) int batch, @ForAll @IntRange(min = 3, max = 40) int width) {
        agree(
                Spec.vector(9, 1),
                batch,
                1,
                in -> in.flat().dense(width).layerNorm().tanh());
        agree(image(2, 2, 3), batch, 1, in -> in.part("map").dense(width).layerNorm());
    }

    @Property(seed = "1")
    void batchNorm(@ForAll @IntRange(min = 6, max = 12) int batch, @ForAll @IntRange(min = 1, max = 20) int width) {
        agree(
                Spec.vector(9, 1),
                batch,
                1,
                in -> in.flat().dense(width).batchNorm().tanh());
        agree(
                image(3, 2, 3),
                batch,
                1,
                in -> in.part("map").convolution(width, 1).batchNorm().relu());
    }

    @Property(seed = "1")
    void scaling(@ForAll @IntRange(min = 2, max = 9) int batch) {
        agree(
                image(3, 2, 2),
                batch,
                1,
                in -> in.part("map").then(new Layer.Standardize(1.2)).dense(3));
        agree(
                image(1, 2, 2),
                batch,
                1,
                in -> in.part("map").dense(2).then(new Layer.Rescale(List.of(-3.0, 1.0), List.of(2.0, 1.5))));
    }

    @Property(seed = "1", tries = 36)
    void reducingJoiningAndCombining(
            @ForAll Reduction reduction,
            @ForAll @IntRange(max = 2) int run,
            @ForAll @IntRange(min = 1, max = 2) int batch,
            @ForAll boolean narrow) {
        agree(Spec.of(1, Part.floats("a", 3), Part.floats("b", 2, 2)), batch, 1, in -> {
            int width = narrow ? 1 : 4;
            Node shared = in.flat().dense(3 * width).reshape(3, width);
            Node reduced = shared.reduce(reduction, run / 2, (run + 1) / 2);
            return Node.concat(
                    List.of(shared.minus(reduced), shared.times(shared), shared.plus(reduced), shared.times(reduced)));
        });
    }

    @Test
    void attention() {
        agree(
                image(4, 3, 2),
                2,
                1,
                in -> Attention.channel(Attention.spatial(in.part("map").convolution(5, 1), 7), 4));
    }

    @Property(seed = "1", tries = 16)
    void lstm(
            @ForAll @IntRange(min = 1, max = 6) int batch,
            @ForAll @IntRange(min = 1, max = 4) int steps,
            @ForAll @IntRange(min = 1, max = 9) int units) {
        agree(
                Spec.vector(3, 1),
                batch,
                steps,
                in -> in.flat().dense(5).relu().lstm(units).lstm(3).dense(2));
    }

    @Test
    void foreignNetwork() {
        Spec spec = Spec.vector(4, 1);
        Graph inner = Graph.of(4, Inputs.of(spec).flat().dense(6).batchNorm().tanh());
        agree(
                spec,
                7,
                1,
                in -> in.flat()
                        .through(() -> SimdEngine.withThreads(1).build(inner, 5))
                        .dense(2));
    }

    @Test
    void noWeightsAtAll() {
        agree(Spec.vector(4, 1), 2, 1, Inputs::flat);
    }

    private static Spec image(int height, int width, int channels) {
        return Spec.of(1, Part.floats("map", height, width, channels));
    }

    private static void agree(Spec spec, int size, int steps, Function<Inputs, Node> design) {
        Graph graph = Graph.of(spec.size(), design.apply(Inputs.of(spec)));
        Map<String, float[]> expected = exercise(SimdEngine.withThreads(1), graph, size, steps);
        exercise(Dl4jEngine.withThreads(1), graph, size, steps)
                .forEach((what, values) ->
                        assertThat(values).as(what).containsExactly(expected.get(what), within(1e-4f)));
    }

    private static Map<String, float[]> exercise(Engine engine, Graph graph, int size, int steps) {
        float[] weights = graph.initialWeights(size);
        float[] jitter = draw(1, weights.length + 1);
        // Scales, shifts and statistics start at 0 or 1, where a mix-up would not show.
        for (int index = 0; index < weights.length; index++) {
            weights[index] += 0.05f * Math.abs(jitter[index]);
        }
        Network network = engine.build(graph, weights, 1);
        int rows = size * steps;
        Map<String, float[]> results = new LinkedHashMap<>();
        int round = 0;
        // The order has backward passes straight after training, after other passes, and twice in a row.
        for (Mode mode : List.of(Mode.ACT, Mode.TRAIN, Mode.EXPLORE, Mode.TRAIN, Mode.ACT)) {
            String label = mode + " " + ++round;
            float[] outputs = new float[rows * graph.outputSize()];
            float[] state = Arrays.copyOf(draw(round, size * graph.stateSize() + 1), size * graph.stateSize());
            Batch batch = Batch.of(draw(10 + round, 2 + rows * graph.inputSize()), size)
                    .from(2)
                    .steps(steps)
                    .state(state)
                    .nextState(state);
            int[] lengths =
                    IntStream.range(0, size).map(row -> row % (steps + 1)).toArray();
            network.forward(round > 2 ? batch.lengths(lengths) : batch, mode, outputs);
            results.put("outputs of " + label, outputs);
            results.put("state after " + label, state);
            if (round > 1) {
                float[] gradients = new float[weights.length];
                network.backward(draw(20 + round, outputs.length));
                network.readGradients(gradients);
                results.put("gradients after " + label, gradients);
            }
            results.put("weights after " + label, network.weights());
        }
        return results;
    }

    /** Values from -1 to 1. */
    static float[] draw(long seed, int count) {
        return Parameter.initialValues(List.of(Parameter.uniform("values", 1, count)), seed);
    }
}
