package dev.gannet.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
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
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

/** Every layer, on random shapes and on both sets of kernels, against {@link NaiveNetwork} and its finite differences. */
@PropertyDefaults(tries = 25)
class GradientTest {
    private static final List<Engine> ENGINES = List.of(SimdEngine.withThreads(2), new SimdEngine(new PlainLanes(), 1));

    @Property(seed = "1")
    void dense(
            @ForAll @IntRange(min = 1, max = 40) int batch,
            @ForAll @IntRange(min = 1, max = 150) int inputs,
            @ForAll @IntRange(min = 1, max = 150) int units,
            @ForAll Activation activation) {
        check(
                Spec.vector(inputs, 1),
                batch,
                1,
                in -> in.flat().dense(units).activate(activation).dense(inputs).activate(activation));
    }

    @Property(seed = "1")
    void convolution(
            @ForAll @IntRange(min = 1, max = 3) int batch,
            @ForAll @IntRange(min = 4, max = 8) int height,
            @ForAll @IntRange(min = 1, max = 20) int channels,
            @ForAll @IntRange(min = 1, max = 4) int size,
            @ForAll @IntRange(min = 1, max = 3) int stride,
            @ForAll @IntRange(min = 0, max = 3) int padding) {
        check(
                image(height, 5, 2),
                batch,
                1,
                in -> in.part("map")
                        .convolution(channels, 3)
                        .tanh()
                        .convolution(21 - channels, size, stride, padding % size)
                        .relu());
    }

    @Property(seed = "1", tries = 8)
    void convolutionsOfManyChannels(
            @ForAll @IntRange(min = 1, max = 4) int batch,
            @ForAll @IntRange(min = 6, max = 9) int height,
            @ForAll @IntRange(min = 0, max = 2) int padding,
            @ForAll Activation activation) {
        check(
                image(height, 7, 1),
                batch,
                1,
                in -> in.part("map")
                        .convolution(32, 1)
                        .convolution(16, 3, 1, padding)
                        .activate(activation));
    }

    @Test
    void moreTilesThanAreTakenAtOnce() {
        check(image(37, 30, 1), 1, 1, in -> in.part("map").convolution(16, 1).convolution(32, 3));
    }

    @Property(seed = "1")
    void patchesOfAnyLayout(
            @ForAll @IntRange(min = 1, max = 9) int channels,
            @ForAll @IntRange(min = 1, max = 6) int size,
            @ForAll @IntRange(min = 30, max = 70) int filters) {
        check(image(6, 7, channels), 2, 1, in -> in.part("map").convolution(filters, size, 1, 0));
    }

    @Property(seed = "1")
    void pooling(
            @ForAll Reduction reduction,
            @ForAll @IntRange(min = 1, max = 3) int size,
            @ForAll @IntRange(min = 1, max = 3) int stride,
            @ForAll @IntRange(min = 1, max = 20) int channels) {
        check(
                image(7, 4, 2),
                2,
                1,
                in -> in.part("map").convolution(channels, 1).then(new Layer.Pool(reduction, size, stride)));
    }

    @Property(seed = "1")
    void normalization(@ForAll @IntRange(min = 3, max = 9) int batch, @ForAll @IntRange(min = 3, max = 70) int width) {
        check(
                Spec.vector(9, 1),
                batch,
                1,
                in -> in.flat().dense(width).layerNorm().tanh());
        check(
                image(3, 2, 3),
                batch,
                1,
                in -> in.part("map").convolution(width, 1).batchNorm().tanh());
    }

    @Property(seed = "1")
    void attention(@ForAll @IntRange(min = 1, max = 3) int batch, @ForAll @IntRange(min = 1, max = 18) int channels) {
        check(
                image(4, 3, 2),
                batch,
                1,
                in -> Attention.channel(Attention.spatial(in.part("map").convolution(channels, 1), 7), 4));
    }

    @Property(seed = "1")
    void branchesThatShareANode(
            @ForAll Reduction reduction,
            @ForAll @IntRange(max = 1) int axis,
            @ForAll @IntRange(min = 1, max = 20) int width) {
        check(Spec.of(1, Part.floats("a", 3), Part.floats("b", 2, 2)), 3, 1, in -> {
            Node shared = in.flat().dense(3 * width).reshape(3, width);
            Node reduced = shared.reduce(reduction, axis, axis);
            return Node.concat(List.of(
                    shared.minus(reduced),
                    shared.times(shared),
                    shared.plus(reduced).plus(shared),
                    shared.times(reduced)));
        });
    }

    @Property(seed = "1")
    void lstm(
            @ForAll @IntRange(min = 1, max = 18) int batch,
            @ForAll @IntRange(min = 1, max = 5) int steps,
            @ForAll @IntRange(min = 1, max = 20) int units) {
        check(
                Spec.vector(3, 1),
                batch,
                steps,
                in -> in.flat().dense(5).relu().lstm(units).lstm(3).dense(2));
    }

    @Test
    void productsLargerThanABlock() {
        check(
                Spec.vector(261, 1),
                133,
                1,
                in -> in.flat().dense(7).tanh().dense(1021).tanh().dense(1));
        check(Spec.vector(5, 1), 17, 1, in -> in.flat().dense(300).tanh().dense(530));
        check(Spec.vector(5, 1), 40, 1, in -> in.flat().dense(70).tanh().dense(6));
        check(Spec.vector(2051, 1), 5, 1, in -> in.flat().dense(33).relu());
        check(Spec.vector(300, 1), 1, 1, in -> in.flat().relu().dense(1021));
    }

    private static Spec image(int height, int width, int channels) {
        return Spec.of(1, Part.floats("map", height, width, channels));
    }

    private static void check(Spec spec, int size, int steps, Function<Inputs, Node> design) {
        Graph graph = Graph.of(spec.size(), design.apply(Inputs.of(spec)));
        UniformRandomProvider random = Seeds.random(size);
        float[] weights = graph.initialWeights(steps);
        float[] inputs = draw(random, size * steps * spec.size());
        float[] pull = draw(random, size * steps * graph.outputSize());
        Batch batch = Batch.of(inputs, size).steps(steps).state(new float[size * graph.stateSize()]);
        double[] exact = NaiveNetwork.table(weights.length, i -> weights[i]);
        for (Engine engine : ENGINES) {
            Network network = engine.build(graph, weights, 1);
            float[] outputs = new float[pull.length];
            for (Mode mode : List.of(Mode.ACT, Mode.TRAIN, Mode.TRAIN)) {
                network.forward(batch, mode, outputs);
                assertThat(NaiveNetwork.table(outputs.length, i -> outputs[i]))
                        .containsExactly(
                                new NaiveNetwork(graph, exact, size, steps, mode == Mode.TRAIN).forward(inputs),
                                within(1e-4));
            }
            // Twice, so that a gradient which is added to and never cleared shows.
            network.backward(pull);
            network.backward(pull);
            float[] gradients = new float[weights.length];
            network.readGradients(gradients);
            int at = 0;
            for (Parameter parameter :
                    graph.parameters().stream().filter(Parameter::trainable).toList()) {
                float[] direction = new float[weights.length];
                System.arraycopy(draw(random, parameter.size()), 0, direction, at, parameter.size());
                at += parameter.size();
                DoubleUnaryOperator loss = step -> {
                    double[] moved = NaiveNetwork.table(exact.length, i -> exact[i] + step * direction[i]);
                    double[] y = new NaiveNetwork(graph, moved, size, steps, true).forward(inputs);
                    return NaiveNetwork.sum(y.length, i -> y[i] * pull[i]);
                };
                double slope = (loss.applyAsDouble(1e-8) - loss.applyAsDouble(-1e-8)) / 2e-8;
                assertThat(NaiveNetwork.sum(weights.length, i -> gradients[i] * direction[i]))
                        .as(parameter.name())
                        .isCloseTo(slope, within(3e-4 * (1 + Math.abs(slope))));
            }
        }
    }

    static float[] draw(UniformRandomProvider random, int count) {
        float[] values = new float[count];
        for (int index = 0; index < count; index++) {
            values[index] = 2 * random.nextFloat() - 1;
        }
        return values;
    }
}
