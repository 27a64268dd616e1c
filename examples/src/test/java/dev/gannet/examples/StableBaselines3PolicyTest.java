package dev.gannet.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Safetensors;
import dev.gannet.core.Safetensors.Values;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;

class StableBaselines3PolicyTest {
    @Test
    void itGivesTheProbabilitiesAndActionsThatStableBaselinesGave() throws IOException {
        NetworkPolicy policy = StableBaselines3Policy.load(Path.of("sb3-cartpole.safetensors"));
        Map<String, Values> answers;
        try (InputStream source = getClass().getResourceAsStream("sb3-answers.safetensors")) {
            answers = Safetensors.read(source).tensors();
        }
        float[] actions = answers.get("actions").data();
        assertThat(actions).hasSize(100).contains(0, 1);
        for (int row = 0; row < actions.length; row++) {
            Observation state =
                    Observation.of(Arrays.copyOfRange(answers.get("states").data(), 4 * row, 4 * row + 4));
            float[] logits = policy.scores(state);
            assertThat(1 / (1 + Math.exp(logits[1] - logits[0])))
                    .isCloseTo(answers.get("probabilities").data()[2 * row], within(1e-5));
            assertThat(policy.act(state)).isEqualTo((int) actions[row]);
        }
    }
}
