package dev.gannet.dl4j;

import static dev.gannet.dl4j.AgreementTest.draw;
import static dev.gannet.dl4j.Dl4jEngineTest.replaying;
import static dev.gannet.dl4j.Dl4jEngineTest.train;
import static dev.gannet.dl4j.Dl4jEngineTest.weights;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.agents.DoubleQ;
import dev.gannet.agents.Dqn;
import dev.gannet.agents.Dueling;
import dev.gannet.agents.Munchausen;
import dev.gannet.agents.Noisy;
import dev.gannet.agents.Quantile;
import dev.gannet.agents.Recurrent;
import dev.gannet.core.Agent;
import dev.gannet.core.Evaluation;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Policy;
import dev.gannet.core.PolicyFile;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.core.network.Parameter;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.nn.Scaled;
import dev.gannet.nn.SimdEngine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.conf.layers.DenseLayer;
import org.deeplearning4j.nn.conf.layers.LossLayer;
import org.deeplearning4j.nn.conf.layers.SubsamplingLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.multilayer.MultiLayerNetwork;
import org.deeplearning4j.nn.transferlearning.TransferLearning;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nd4j.linalg.activations.impl.ActivationReLU;
import org.nd4j.linalg.activations.impl.ActivationTanH;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.lossfunctions.LossFunctions.LossFunction;

class Dl4jModelTest {
    private static final Part IMAGE = Part.floats("map", 6, 4, 3);
    private static final Engine SIMD = SimdEngine.withThreads(1);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aStepDownItsGradientsIsTheStepThatDl4jTakes(CNN2DFormat format) {
        MultiLayerNetwork model = Models.convolutional(format);
        Network network = Dl4jModel.of(model).network(IMAGE);
        float[] inputs = draw(1, 5 * IMAGE.size());
        float[] labels = draw(2, 10);
        float[] outputs = new float[10];
        network.forward(Batch.of(inputs, 5), Mode.ACT, outputs);
        assertThat(outputs).containsExactly(Values.of(model.output(images(inputs, IMAGE, format))), within(1e-5f));

        network.forward(Batch.of(inputs, 5), Mode.TRAIN, outputs);
        for (int index = 0; index < outputs.length; index++) {
            outputs[index] = 2 * (outputs[index] - labels[index]);
        }
        network.backward(outputs);
        float[] stepped = network.weights();
        float[] gradients = new float[stepped.length];
        network.readGradients(gradients);
        for (int index = 0; index < stepped.length; index++) {
            stepped[index] -= gradients[index];
        }
        model.fit(images(inputs, IMAGE, format), Values.array(labels, 5, 2));
        assertThat(stepped).containsExactly(Dl4jModel.of(model).network(IMAGE).weights(), within(1e-4f));
    }

    static Stream<Arguments> translatable() {
        InputType picture = InputType.convolutional(6, 4, 3);
        Spec image = Spec.of(2, IMAGE);
        return Stream.of(
                Arguments.of(Dl4jModel.of(Models.convolutional(CNN2DFormat.NCHW)), image),
                Arguments.of(Dl4jModel.of(Models.convolutional(CNN2DFormat.NHWC)), image),
                Arguments.of(Dl4jModel.of(Models.stack(picture, Models.convolution(2, CNN2DFormat.NCHW))), image),
                Arguments.of(Dl4jModel.of(Models.stack(picture, Models.dense(3))), image),
                Arguments.of(Dl4jModel.of(Models.stack(InputType.feedForward(72), Models.dense(3))), image),
                Arguments.of(
                        Dl4jModel.of(Models.stack(
                                InputType.convolutionalFlat(3, 2, 1), Models.convolution(2, CNN2DFormat.NCHW))),
                        Spec.vector(6, 2)),
                Arguments.of(Dl4jModel.of(Models.branching(CNN2DFormat.NCHW)), Doors.SPEC),
                Arguments.of(Dl4jModel.of(Models.branching(CNN2DFormat.NHWC)), Doors.SPEC),
                Arguments.of(Dl4jModel.of(Models.withDropout().convertDataType(DataType.DOUBLE)), Doors.SPEC),
                Arguments.of(
                        Dl4jModel.of(Models.overDoors(
                                Models.dense(4),
                                new BatchNormalization(),
                                new LossLayer.Builder(LossFunction.L2)
                                        .activation(new ActivationTanH())
                                        .build())),
                        Doors.SPEC));
    }

    @ParameterizedTest
    @MethodSource("translatable")
    void aSavedPolicyIsOfOurOwnLayersAndScoresAlike(Dl4jModel model, Spec spec) throws IOException {
        assertThat(model.whyNotPortable(spec)).isEmpty();
        Graph graph = Scaled.standardized(Dueling.of(model)).graph(spec, 2);
        float[] weights = graph.initialWeights(1);
        float[] jitter = draw(2, weights.length);
        for (int index = 0; index < weights.length; index++) {
            weights[index] += 0.1f * jitter[index];
        }
        NetworkPolicy policy = NetworkPolicy.of(spec, 1, 1, graph, weights);
        policy.save(folder.resolve("a.policy"));
        NetworkPolicy loaded = (NetworkPolicy) Policy.load(folder.resolve("a.policy"));

        assertThat(loaded.graph().vertices()).noneMatch(vertex -> vertex.layer() instanceof Layer.Foreign);
        assertThat(loaded.scores(any(spec))).containsExactly(policy.scores(any(spec)), within(1e-5f));
    }

    @Test
    void aModelWithoutATranslationSaysWhyAndItsPolicyIsStillSaved() throws IOException {
        Dl4jModel model = Dl4jModel.of(Models.untranslatable());
        assertThat(model.whyNotPortable(Doors.SPEC).orElseThrow()).contains("layer0", "elu");
        NetworkPolicy policy =
                (NetworkPolicy) train(dqn(Dueling.of(model), SIMD), 40).policy();
        Path file = folder.resolve("a.policy");
        policy.save(file);

        assertThatThrownBy(() -> Policy.load(file)).hasMessageContaining("PolicyFile.load(file, architecture)");
        assertThatThrownBy(() -> PolicyFile.load(file, Dl4jModel.of(Models.withDropout())))
                .hasMessageContaining("another model");
        NetworkPolicy loaded = (NetworkPolicy) PolicyFile.load(file, Dl4jModel.of(Models.untranslatable()));
        assertThat(loaded.scores(any(Doors.SPEC))).isEqualTo(policy.scores(any(Doors.SPEC)));
        Agent next = dqn(Dueling.of(model), SIMD);
        next.startFrom(loaded);
        assertThat(weights(next)).isEqualTo(policy.weights());
    }

    @Test
    void settingsThatOurLayersLackAreNamed() {
        DenseLayer capped = new DenseLayer.Builder()
                .nOut(3)
                .activation(new ActivationReLU(6.0, null, null))
                .build();
        assertThat(Dl4jModel.of(Models.overDoors(capped)).whyNotPortable(Doors.SPEC))
                .isPresent();
        MultiLayerNetwork oblong = Models.stack(
                InputType.convolutional(6, 4, 3),
                new SubsamplingLayer.Builder().kernelSize(2, 1).build());
        assertThat(Dl4jModel.of(oblong).whyNotPortable(Spec.of(2, IMAGE)).orElseThrow())
                .contains("not square");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void trainedWeightsGoBackIntoTheModel(boolean throughAFile) throws IOException {
        MultiLayerNetwork own = Models.convolutional(CNN2DFormat.NCHW);
        Dl4jModel model = Dl4jModel.of(own);
        Spec spec = Spec.of(2, IMAGE);
        Graph graph = model.withoutHead().graph(spec, 2);
        float[] weights = draw(3, Parameter.totalSize(graph.parameters()));
        for (int index = 0; index < weights.length; index++) {
            // The last are batch norm's variances.
            weights[index] = index < weights.length - 5 ? weights[index] / 4 : 2 + weights[index];
        }
        NetworkPolicy policy = NetworkPolicy.of(spec, 1, 1, graph, weights);
        policy.save(folder.resolve("a.policy"));

        model.writeBack(throughAFile ? Policy.load(folder.resolve("a.policy")) : policy);
        assertThat(Values.of(own.output(images(any(spec).part(0), IMAGE, CNN2DFormat.NCHW))))
                .containsExactly(policy.scores(any(spec)), within(1e-5f));
        assertThatThrownBy(() -> Dl4jModel.of(Models.withDropout()).writeBack(policy))
                .hasMessageContaining("0 times");
    }

    @Test
    void aGraphLearnsUnderEveryWrapperOnBothEngines() {
        ComputationGraph own = Models.branching(CNN2DFormat.NCHW);
        INDArray before = own.params().dup();
        Dl4jModel model = Dl4jModel.of(own);
        Architecture all = Scaled.standardized(Quantile.of(Dueling.of(Recurrent.lstm(Noisy.of(model), 4)), 3));
        Agent onDl4j = train(dqn(all, Dl4jEngine.withThreads(1)), 36);

        assertThat(weights(onDl4j)).containsExactly(weights(train(dqn(all, SIMD), 36)), within(1e-4f));
        assertThat(own.params()).isEqualTo(before);
        model.writeBack(onDl4j.policy());
        assertThat(own.params()).isNotEqualTo(before);
    }

    @Test
    void aStackWithDropoutSolvesTheTaskAndRepeats() {
        Agent agent = train(dqn(Dl4jModel.of(Models.withDropout()), SIMD), 240);
        assertThat(Evaluation.of(Doors::new)
                        .episodes(20)
                        .threads(2)
                        .run(agent.policy())
                        .mean("return"))
                .isEqualTo(3);

        Dl4jModel model = Dl4jModel.of(Models.withDropout());
        assertThat(weights(train(dqn(model, SIMD), 32))).isEqualTo(weights(train(dqn(model, SIMD), 32)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void frozenLayersStayAsTheyAre(int lastFrozen) {
        MultiLayerNetwork own = new TransferLearning.Builder(Models.overDoors(Models.dense(5), Models.dense(4)))
                .setFeatureExtractor(lastFrozen)
                .build();
        INDArray first = own.getLayer(0).params().dup();
        INDArray second = own.getLayer(1).params().dup();
        Dl4jModel model = Dl4jModel.of(own);
        model.writeBack(train(dqn(model, SIMD), 32).policy());

        assertThat(model.whyNotPortable(Doors.SPEC)).isEmpty();
        assertThat(own.getLayer(0).params()).isEqualTo(first);
        assertThat(own.getLayer(1).params().equals(second)).isEqualTo(lastFrozen == 1);
    }

    @Test
    void aMisfitIsRefusedBeforeTraining() {
        Dl4jModel model = Dl4jModel.of(Models.withDropout());
        assertThatThrownBy(() -> model.graph(Spec.vector(4, 2), 2))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("shaped [[4]]", "35");
        assertThatThrownBy(() -> model.withoutHead().graph(Doors.SPEC, 2)).hasMessageContaining("needs 2 outputs");
        assertThatThrownBy(
                        () -> Dl4jModel.of(Models.branching(CNN2DFormat.NCHW)).graph(Spec.of(2, IMAGE), 2))
                .hasMessageContaining("'hint'");
        assertThatThrownBy(() ->
                        Dl4jModel.of(new MultiLayerNetwork(Models.withDropout().getLayerWiseConfigurations())))
                .hasMessageContaining("init()");
    }

    private static Agent dqn(Architecture network, Engine engine) {
        return replaying(Dqn.builder(Doors.SPEC), engine)
                .network(network)
                .target(Munchausen.of(DoubleQ.target()))
                .replay(NStep.of(2, PrioritizedReplay.of(500)))
                .discount(0.1)
                .learningRate(0.01)
                .build();
    }

    private static Observation any(Spec spec) {
        return Observation.ofParts(
                spec.parts().stream().map(part -> draw(7, part.size())).toArray(float[][]::new));
    }

    private static INDArray images(float[] values, Part part, CNN2DFormat format) {
        List<Integer> shape = part.shape();
        INDArray images = Values.array(values, values.length / part.size(), shape.get(0), shape.get(1), shape.get(2));
        return format == CNN2DFormat.NHWC ? images : images.permute(0, 3, 1, 2).dup('c');
    }
}
