package dev.gannet.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Part;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.core.network.Node;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private static final Engine ENGINE = SimdEngine.withThreads(1);

    private static Network build(int inputs, long seed, Function<Node, Node> design) {
        return ENGINE.build(
                Graph.of(inputs, design.apply(Inputs.of(Spec.vector(inputs, 1)).flat())), seed);
    }

    private static float[] run(Network network, Mode mode, float... inputs) {
        int rows = inputs.length / network.inputSize();
        float[] outputs = new float[rows * network.outputSize()];
        network.forward(Batch.of(inputs, rows), mode, outputs);
        return outputs;
    }

    @Test
    void aHardCopyCarriesBatchNormsStatistics() {
        Network online = build(1, 1, x -> x.then(new Layer.BatchNorm(1)));
        Network target = build(1, 2, x -> x.then(new Layer.BatchNorm(1)));
        run(online, Mode.TRAIN, 3, 7);
        assertThat(target.weights()).containsExactly(1, 0, 0, 1);
        Weights.of(target).moveTowards(Weights.of(online), 1);

        assertThat(target.weights()).containsExactly(1, 0, 5, 4);
        assertThat(run(target, Mode.ACT, 9))
                .isEqualTo(run(online, Mode.ACT, 9))
                .containsExactly(new float[] {2}, within(1e-4f));
    }

    @Test
    void aConvolutionFollowsEveryKindOfChangeToItsWeights() {
        Spec spec = Spec.of(1, Part.floats("map", 6, 6, 16));
        Graph graph = Graph.of(spec.size(), Inputs.of(spec).part("map").convolution(32, 3));
        Engine engine = SimdEngine.withThreads(1);
        Network network = engine.build(graph, 1);
        Batch batch = Batch.of(GradientTest.draw(Seeds.random(1), spec.size()), 1);
        float[] outputs = new float[graph.outputSize()];
        float[] fresh = outputs.clone();
        for (Runnable change : List.<Runnable>of(
                () -> network.writeWeights(graph.initialWeights(2)),
                () -> Weights.of(network).moveTowards(Weights.of(engine.build(graph, 3)), 0.5),
                () -> {
                    network.backward(outputs);
                    Adam.of(Weights.of(network), 1, 1e-8).step(0.1);
                })) {
            network.forward(batch, Mode.TRAIN, outputs);
            change.run();
            network.forward(batch, Mode.TRAIN, outputs);
            engine.build(graph, network.weights(), 1).forward(batch, Mode.ACT, fresh);
            assertThat(outputs).isEqualTo(fresh);
        }
    }

    @Test
    void aSoftCopyMovesPartOfTheWay() {
        Network online = build(1, 1, x -> x.dense(1));
        Network target = build(1, 2, x -> x.dense(1));
        online.writeWeights(new float[] {4, 8});
        target.writeWeights(new float[] {0, 4});
        Weights.of(target).moveTowards(Weights.of(online), 0.25);
        assertThat(target.weights()).containsExactly(1, 5);
    }

    @Test
    void adamFollowsItsDefinitionAfterClipping() {
        Network network = build(1, 1, x -> x.dense(1));
        network.writeWeights(new float[] {0, 0});
        Adam adam = Adam.of(Weights.of(network), 5, 1e-8);
        // Gradients (6, 8), clipped to (3, 4), and then (-1, 1).
        run(network, Mode.TRAIN, 0.75f);
        network.backward(new float[] {8});
        adam.step(0.1);
        assertThat(network.weights()).containsExactly(new float[] {-0.1f, -0.1f}, within(1e-6f));
        run(network, Mode.TRAIN, -1);
        network.backward(new float[] {1});
        adam.step(0.1);

        // 0.17 / 0.19 / sqrt(0.009991 / 0.001999), and 0.46 / 0.19 / sqrt(0.016984 / 0.001999).
        assertThat(network.weights()).containsExactly(new float[] {-0.140022f, -0.183060f}, within(1e-5f));
    }

    @Test
    void aGradientThatIsNotFiniteLeavesTheWeightsAlone() {
        Network network = build(1, 1, x -> x.dense(1));
        float[] before = network.weights();
        run(network, Mode.TRAIN, 1);
        network.backward(new float[] {Float.NaN});
        assertThatThrownBy(() -> Adam.of(Weights.of(network), 1, 1e-8).step(0.1))
                .isInstanceOf(ArithmeticException.class);
        assertThat(network.weights()).isEqualTo(before);
    }

    @Test
    void anLstmsStateDoesNotConsumePadding() {
        Network network = build(1, 1, x -> x.lstm(3));
        float[] both = new float[12];
        float[] steps = {1, 5, 2, 6, 99, 7, 99, 8, 99, 9};
        network.forward(
                Batch.of(steps, 2)
                        .steps(5)
                        .lengths(new int[] {2, 5})
                        .state(both)
                        .nextState(both),
                Mode.ACT,
                new float[30]);
        float[] alone = new float[6];
        for (float input : new float[] {1, 2}) {
            network.forward(Batch.of(new float[] {input}, 1).state(alone).nextState(alone), Mode.ACT, new float[3]);
        }
        assertThat(both).startsWith(alone);
        assertThat(alone).doesNotContain(0);
    }

    @Test
    void standardizingFollowsEverythingTrainedOnAndClips() {
        Network network = build(1, 1, x -> x.then(new Layer.Standardize(10)));
        run(network, Mode.TRAIN, 2, 4, 4);
        run(network, Mode.ACT, 1000);
        run(network, Mode.TRAIN, 4, 5, 5, 7, 9);

        assertThat(network.weights()).containsExactly(new float[] {5, 4, 8}, within(1e-5f));
        assertThat(run(network, Mode.ACT, 9, -1000)).containsExactly(new float[] {2, -10}, within(1e-4f));
    }

    @Test
    void standardizingStaysTrueOverAMillionUpdatesAndFollowsALateChange() {
        Network network = build(1, 1, x -> x.then(new Layer.Standardize(10)));
        Consumer<Float> aMillionAround = middle -> {
            Batch readings =
                    Batch.of(new float[] {middle - 1, middle + 1, middle + 1, middle - 1, middle - 1, middle + 1}, 6);
            float[] outputs = new float[6];
            for (int update = 0; update < 1_000_000; update++) {
                network.forward(readings, Mode.TRAIN, outputs);
            }
        };

        aMillionAround.accept(1013f);
        assertThat(network.weights()).startsWith(1013, 1);

        // Each update now moves the mean by less than a float's last digit.
        aMillionAround.accept(1015f);
        assertThat(Arrays.copyOf(network.weights(), 2)).containsExactly(new float[] {1014, 2}, within(0.02f));
    }

    @Test
    void knownBoundsAreMappedOntoPlusAndMinusOne() {
        Network network = build(2, 1, x -> x.then(new Layer.Rescale(List.of(0.0, -4.0), List.of(10.0, 0.0))));
        assertThat(run(network, Mode.ACT, 10, -3)).containsExactly(1, -0.5f);
    }

    @Test
    void noiseIsOffWhenActingAndHasItsGradientWhenTraining() {
        Network network = build(1, 1, x -> x.noisyFromHere(0.5).dense(1));
        network.writeWeights(new float[] {2, 1, 0.5f, 0.25f});
        assertThat(run(network, Mode.ACT, 3)).containsExactly(7);
        assertThat(run(network, Mode.EXPLORE, 3)).isNotEqualTo(run(network, Mode.EXPLORE, 3));

        float output = run(network, Mode.TRAIN, 3)[0];
        network.backward(new float[] {1});
        float[] gradients = new float[4];
        network.readGradients(gradients);
        // The output is linear in the weights, so they and their gradients give it back.
        assertThat(gradients).startsWith(3, 1);
        assertThat(7 + 0.5f * gradients[2] + 0.25f * gradients[3])
                .isCloseTo(output, within(1e-5f))
                .isNotEqualTo(7f);
    }

    @Test
    void aForeignTorsoGivesTheGradientsOfTheSameLayersInOneGraph() {
        Network whole = build(3, 1, x -> x.dense(4).tanh().dense(2));
        Network joined = build(
                3, 1, x -> x.through(() -> build(3, 2, y -> y.dense(4).tanh())).dense(2));
        joined.writeWeights(whole.weights());
        List<float[]> gradients = new ArrayList<>();
        for (Network network : List.of(whole, joined)) {
            run(network, Mode.TRAIN, 1, 2, 3);
            network.backward(new float[] {1, -2});
            gradients.add(new float[26]);
            network.readGradients(gradients.get(gradients.size() - 1));
        }
        assertThat(gradients.get(1)).isEqualTo(gradients.get(0)).doesNotContain(0);
    }

    @Test
    void aShapeThatDoesNotFitIsRefusedWhileItIsDescribed() {
        Node image = Inputs.of(Spec.of(1, Part.floats("map", 4, 4, 2))).part("map");
        assertThatThrownBy(() -> image.convolution(8, 5, 1, 0))
                .hasMessage("a window of 5 does not fit an image of [4, 4, 2]");
        assertThatThrownBy(() -> image.lstm(8)).hasMessageContaining("needs a vector");
        assertThatThrownBy(() -> image.plus(image.maxPool(2))).hasMessageContaining("cannot be spread");
    }
}
