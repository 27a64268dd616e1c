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
import dev.gannet.core.network.Layer.Operator;
import dev.gannet.core.network.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The vector loops give the very bits of their plain twins, which is what lets a range be cut anywhere. */
class LanesTest {
    private static final Lanes PLAIN = new PlainLanes();
    private static final Lanes FASTEST = SimdEngine.fastestLanes();

    @Test
    void theVectorLoopsAreUsedExactlyWhenTheModuleIsThere() {
        assertThat(FASTEST.getClass() != PlainLanes.class)
                .isEqualTo(ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 16, 1021})
    void elementwiseLoopsAgree(int count) {
        float[] a = GradientTest.draw(Seeds.random(1), count + 3);
        float[] b = GradientTest.draw(Seeds.random(2), count + 5);
        PLAIN.affine(a, 0, 12, 0, a, 0, a.length);
        for (Activation activation : Activation.values()) {
            same(count, (lanes, out) -> lanes.activate(activation, a, 3, out, 1, count));
            same(count, (lanes, out) -> {
                lanes.activate(activation, a, 3, out, 1, count);
                lanes.slope(activation, out, 1, b, 5, out, 1, count);
            });
        }
        for (Operator operator : Operator.values()) {
            same(count, (lanes, out) -> lanes.combine(operator, a, 3, b, 5, out, 1, count));
        }
        same(count, (lanes, out) -> lanes.keepLarger(a, 3, out, 1, count));
        same(count, (lanes, out) -> {
            float[] largest = Arrays.copyOf(b, count);
            lanes.keepLarger(a, 3, largest, 0, count);
            float[] left = b.clone();
            lanes.claim(a, 3, largest, 0, left, out, 1, 0, count);
            lanes.claim(b, 0, largest, 0, left, out, 2, 0, count);
        });
        same(count, (lanes, out) -> lanes.affine(a, 3, 0.3f, 0.7f, out, 1, count));
        same(count, (lanes, out) -> lanes.mix(0.3f, a, 3, 0.7f, out, 1, count));
        Kernels.AdamFactors factors = new Kernels.AdamFactors();
        factors.meanDecay = 0.9f;
        factors.meanGain = 0.1f;
        factors.squareGain = 0.001f;
        factors.rate = 0.01f;
        factors.epsilon = 1e-8f;
        same(count, (lanes, out) -> lanes.adam(factors, a, b.clone(), new float[a.length], out, 1, count + 1));
        assertThat(FASTEST.sum(b, 5, count, new Scratch()))
                .isCloseTo(PLAIN.sum(b, 5, count, new Scratch()), within(1e-4f));
        assertThat(FASTEST.dot(a, 3, b, 5, count, new Scratch()))
                .isCloseTo(PLAIN.dot(a, 3, b, 5, count, new Scratch()), within(1e-3f));
    }

    private static void same(int count, BiConsumer<Lanes, float[]> loop) {
        float[] plain = GradientTest.draw(Seeds.random(3), count + 2);
        float[] fastest = plain.clone();
        loop.accept(PLAIN, plain);
        loop.accept(FASTEST, fastest);
        assertThat(fastest).isEqualTo(plain);
    }

    @Property(seed = "1", tries = 40)
    void productsAgreeOnAnyNumberOfThreads(
            @ForAll @IntRange(min = 1, max = 140) int rows,
            @ForAll @IntRange(min = 1, max = 300) int depth,
            @ForAll @IntRange(min = 1, max = 600) int columns,
            @ForAll boolean transposed) {
        List<float[]> results = new ArrayList<>();
        for (Kernels kernels : List.of(
                new SimdEngine(PLAIN, 1).kernels(), SimdEngine.withThreads(3).kernels())) {
            Function<Integer, Buffer> filled = size -> {
                Buffer buffer = kernels.allocate(size);
                buffer.write(0, GradientTest.draw(Seeds.random(size), size), 0, size);
                return buffer;
            };
            Buffer c = filled.apply(rows * columns);
            kernels.multiply(
                            filled.apply(rows * depth),
                            transposed,
                            filled.apply(depth * columns),
                            depth,
                            c,
                            Activation.RELU,
                            c)
                    .run();
            results.add(HostBuffer.of(c).array);
        }
        assertThat(Arrays.mismatch(results.get(1), results.get(0))).isEqualTo(-1);
    }

    @Property(seed = "1", tries = 8)
    void convolutionsAgreeOnAnyNumberOfThreads(
            @ForAll @IntRange(min = 1, max = 9) int images,
            @ForAll @IntRange(min = 15, max = 17) int side,
            @ForAll boolean direct) {
        Spec spec = Spec.of(1, Part.floats("map", side, 11, 3));
        Graph graph = Graph.of(
                spec.size(),
                Inputs.of(spec)
                        .part("map")
                        .convolution(direct ? 33 : 32, 3)
                        .convolution(48, 3)
                        .relu());
        List<float[]> results = new ArrayList<>();
        for (Engine engine : List.of(new SimdEngine(PLAIN, 1), SimdEngine.withThreads(3))) {
            Network network = engine.build(graph, 1);
            float[] outputs = new float[images * graph.outputSize()];
            network.forward(
                    Batch.of(GradientTest.draw(Seeds.random(1), images * spec.size()), images),
                    Network.Mode.TRAIN,
                    outputs);
            network.backward(outputs);
            results.add(network.weights());
            network.readGradients(results.get(results.size() - 1));
        }
        assertThat(Arrays.mismatch(results.get(1), results.get(0))).isEqualTo(-1);
    }

    @Test
    void tanhAndTheSigmoidAreAccurateEverywhere() {
        float[] x = new float[4001];
        for (int index = 0; index < x.length; index++) {
            x[index] = (index - 2000) / 100f;
        }
        x[0] = -Float.MAX_VALUE;
        for (Activation activation : List.of(Activation.TANH, Activation.SIGMOID)) {
            float[] y = new float[x.length];
            PLAIN.activate(activation, x, 0, y, 0, x.length);
            assertThat(NaiveNetwork.table(x.length, i -> y[i]))
                    .containsExactly(
                            NaiveNetwork.table(x.length, i -> NaiveNetwork.activate(activation, x[i])), within(5e-7));
        }
    }
}
