package dev.gannet.experiments.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.agents.Noisy;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Safetensors;
import dev.gannet.core.Safetensors.Values;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Node;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.Scaled;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Against the outputs that PyTorch gave, which record.py saved beside the weights. */
class TorchWeightsTest {
    private static final Spec VECTOR = Spec.vector(4, 3);

    @Test
    void aStableBaselinesDqnWithNormalizedObservations() throws IOException {
        check("dqn", weights("dqn").policy(VECTOR, Scaled.standardized(Mlp.of(8, 6)), "obs_rms", "q_net.q_net"));
    }

    @Test
    void convolutionsNormsABranchAndTwoLstmLayers() throws IOException {
        Spec spec = Spec.of(3, Part.floats("pose", 2), Part.floats("map", 6, 8, 2));
        Architecture layers = in -> Node.concat(List.of(
                        in.part("pose"),
                        in.part("map")
                                .convolution(3, 3)
                                .batchNorm()
                                .relu()
                                .maxPool(2)
                                .convolution(4, 2, 1, 0)
                                .flatten()))
                .layerNorm()
                .dense(7)
                .tanh()
                .lstm(5)
                .lstm(5);
        check("recurrent", weights("recurrent").policy(spec, layers, "image", "norm", "joint", "lstm", "head"));
    }

    @Test
    void moreThanTenModulesOfMixedPrecision() throws IOException {
        check("deep", weights("deep").policy(VECTOR, Mlp.of(5, 5, 5, 5, 5, 5).activation(Activation.TANH), "layers"));
    }

    @Test
    void aMisfitIsNamed() throws IOException {
        TorchWeights dqn = weights("dqn");
        assertThatThrownBy(() -> dqn.policy(VECTOR, Mlp.of(8, 7), "q_net.q_net"))
                .hasMessage(
                        "module 'q_net.q_net.2' does not fit layer dense_1: its 'weight' is shaped [6, 8], not [7, 8]");
        assertThatThrownBy(() -> dqn.policy(VECTOR, Mlp.of(8), "q_net.q_net"))
                .hasMessageContainingAll("[dense_0, dense_1]", "q_net.q_net.4");
        assertThatThrownBy(() -> dqn.policy(VECTOR, Mlp.of(8, 6), "q_net.qnet")).hasMessageContaining("did you mean");
        assertThatThrownBy(() -> dqn.policy(VECTOR, Mlp.of(8, 6), "")).hasMessageContaining("one by one");
        assertThatThrownBy(() -> dqn.policy(VECTOR, Noisy.of(Mlp.of(8, 6)), "q_net.q_net"))
                .hasMessageContaining("no such layer");
        assertThatThrownBy(() -> weights("recurrent")
                        .policy(Spec.vector(3, 3), in -> in.flat().layerNorm(), "image.1", "head"))
                .hasMessageContaining("no use for its [running_mean, running_var]");
    }

    private static TorchWeights weights(String name) throws IOException {
        try (InputStream source = TorchWeightsTest.class.getResourceAsStream(name + ".safetensors")) {
            return TorchWeights.read(source);
        }
    }

    private static void check(String name, NetworkPolicy policy) throws IOException {
        Map<String, Values> recorded;
        try (InputStream source = TorchWeightsTest.class.getResourceAsStream(name + ".safetensors")) {
            recorded = Safetensors.read(source).tensors();
        }
        NetworkPolicy.Memory episode = policy.newEpisode();
        Values scores = recorded.get("recorded.scores");
        assertThat(scores.shape()).containsExactly(5, 3);
        for (int step = 0; step < 5; step++) {
            List<float[]> parts = new ArrayList<>();
            for (Part part : policy.spec().parts()) {
                parts.add(row(recorded.get("recorded." + part.name()), step));
            }
            assertThat(episode.scores(Observation.ofParts(parts.toArray(float[][]::new))))
                    .containsExactly(row(scores, step), within(1e-5f));
        }
    }

    private static float[] row(Values tensor, int row) {
        int width = tensor.data().length / tensor.shape().get(0);
        return Arrays.copyOfRange(tensor.data(), row * width, (row + 1) * width);
    }
}
