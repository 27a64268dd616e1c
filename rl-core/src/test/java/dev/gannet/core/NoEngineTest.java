package dev.gannet.core;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Inputs;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** This module's class path has no engine, like that of a program that depends on rl-envs alone. */
class NoEngineTest {
    @Test
    void aSoundPolicyIsNotCalledDamaged() throws IOException {
        Spec spec = Spec.vector(1, 2);
        Graph graph = ((Architecture) Inputs::flat).graph(spec, 2);
        float[] weights = graph.initialWeights(1);
        String json =
                new ObjectMapper().writeValueAsString(new PolicyFile.NetworkDescription(spec, 1, 1, graph.vertices()));
        Map<String, String> metadata = Map.of(
                "format",
                "gannet-policy",
                "version",
                "1",
                "kind",
                "network",
                "policy",
                json,
                "sha256",
                Safetensors.sha256(json, weights));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        Safetensors.of(metadata, graph.parameters(), weights).write(file);

        assertThatThrownBy(() -> Policy.load(new ByteArrayInputStream(file.toByteArray())))
                .hasMessage("no engine is on the class path: add dev.gannet:rl-nn");
    }
}
