package dev.gannet.experiments.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.gannet.agents.Dueling;
import dev.gannet.agents.Noisy;
import dev.gannet.agents.PerAction;
import dev.gannet.agents.Quantile;
import dev.gannet.agents.Recurrent;
import dev.gannet.core.Controller;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Policy;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.TablePolicy;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Node;
import dev.gannet.experiments.Presets;
import dev.gannet.nn.Attention;
import dev.gannet.nn.Cnn;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.Scaled;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Exported policies in ONNX Runtime, over several episodes at once that begin at different steps. */
class OnnxTest {
    private static final Spec SPEC =
            Spec.of(5, Part.bytes("map", 7, 6, 2), Part.floats("actions", 5, 3), Part.floats("mask", 2));
    private static final int EPISODES = 3;

    static Stream<Architecture> architectures() {
        Mlp small = Mlp.of(9);
        return Stream.of(
                Mlp.of(),
                Mlp.of(16, 8).activation(Activation.TANH).layerNorm(),
                Scaled.standardized(Cnn.of(3, 4).pooled(2).then(small)),
                Quantile.of(Dueling.of(Noisy.of(small)).streams(small), 4),
                Recurrent.lstm(Recurrent.lstm(small, 6), 4),
                Dueling.of(PerAction.of("actions", 8, small)),
                in -> Attention.channel(
                        Attention.spatial(in.part("map").convolution(4, 4, 2, 3).batchNorm(), 3), 2),
                in -> Node.concat(Arrays.stream(Reduction.values())
                        .map(reduction -> in.part("map").then(new Layer.Pool(reduction, 3, 2)))
                        .toList()),
                in -> {
                    int width = in.part("mask").width();
                    List<Double> highs =
                            IntStream.range(0, width).mapToObj(at -> 1.0 + at).toList();
                    return in.part("mask")
                            .then(new Layer.Rescale(Collections.nCopies(width, -0.5), highs))
                            .then(new Layer.Activate(Activation.IDENTITY))
                            .then(new Layer.Standardize(0.3));
                });
    }

    @ParameterizedTest
    @MethodSource("architectures")
    void aNetworkScoresAndActsAlike(Architecture architecture) throws Exception {
        agree(policy(SPEC, 1, architecture));
        agree(policy(SPEC.withMask(), 3, architecture));
    }

    @Test
    void theArchitecturesHaveEveryLayer() {
        assertThat(architectures()
                        .flatMap(architecture -> architecture.graph(SPEC, 5).vertices().stream())
                        .<Class<?>>map(vertex -> vertex.layer().getClass())
                        .distinct())
                .hasSize(Layer.class.getPermittedSubclasses().length - 1);
    }

    @Test
    void everyShippedPolicyScoresAndActsAlike() throws Exception {
        for (String preset : Presets.names()) {
            if (Presets.hasPolicy(preset) && !preset.startsWith("data-collection")) {
                agree(Presets.policy(preset));
            }
        }
    }

    @Test
    void aTableActsAlike() throws Exception {
        Spec spec = Spec.of(3, Part.bits("flag", 1), Part.floats("level", 1)).withMask();
        List<Double> widths = List.of(0.0, 0.0, 0.7, 0.7);
        UniformRandomProvider random = Seeds.random(1);
        Map<List<Float>, float[]> rows = new LinkedHashMap<>();
        for (int row = 0; row < 80; row++) {
            float[] values = {random.nextInt(2), random.nextInt(2), random.nextFloat(-1, 1), random.nextFloat(-1, 1)};
            rows.put(TablePolicy.state(values, widths), new float[] {-1, random.nextFloat(), random.nextFloat()});
        }
        agree(new TablePolicy(spec, 2, widths, rows));
        agree(new TablePolicy(spec, 1, List.of(0.0), Map.of()));
    }

    @Test
    void aForeignModelWithoutATranslationIsRefused() {
        Graph model = Mlp.of().graph(SPEC, 2);
        NetworkPolicy policy = policy(
                SPEC, 1, in -> in.flat().through(() -> Engine.named("simd", 1).build(model, 0)));
        assertThatThrownBy(() -> Onnx.of(policy))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("foreign_0");
    }

    private static NetworkPolicy policy(Spec spec, int frames, Architecture architecture) {
        Graph graph = architecture.graph(FrameHistory.stacked(spec, frames), spec.actions());
        float[] weights = graph.initialWeights(frames);
        UniformRandomProvider random = Seeds.random(2);
        for (int index = 0; index < weights.length; index++) {
            weights[index] += random.nextFloat(-0.1f, 0.1f);
        }
        return NetworkPolicy.of(spec, frames, 1, graph, weights);
    }

    private static void agree(Policy policy) throws IOException, OrtException {
        Onnx model = Onnx.of(policy);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        model.save(file);
        UniformRandomProvider random = Seeds.random(3);
        int memorySize =
                model.inputs().getOrDefault("memory", List.of(0L)).get(0).intValue();
        float[][] memory = new float[EPISODES][memorySize];
        Controller[] actors = new Controller[EPISODES];
        Controller[] scorers = new Controller[EPISODES];
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            try (OrtSession session = OrtEnvironment.getEnvironment().createSession(file.toByteArray(), options)) {
                for (int step = 0; step < 8; step++) {
                    for (int episode = 0; episode < EPISODES; episode++) {
                        if (step == 0 || step == 2 * episode) {
                            memory[episode] = new float[memorySize];
                            actors[episode] = policy.newEpisode();
                            scorers[episode] = policy.newEpisode();
                        }
                    }
                    List<Observation> seen = Stream.generate(() -> any(policy.spec(), random))
                            .limit(EPISODES)
                            .toList();
                    Map<String, OnnxTensor> inputs = inputs(policy.spec(), seen, memory);
                    try (OrtSession.Result result = session.run(inputs)) {
                        long[] actions =
                                (long[]) result.get("action").orElseThrow().getValue();
                        float[][] scores =
                                (float[][]) result.get("scores").orElseThrow().getValue();
                        for (int episode = 0; episode < EPISODES; episode++) {
                            if (scorers[episode] instanceof NetworkPolicy.Memory scorer) {
                                close(scores[episode], scorer.scores(seen.get(episode)));
                            }
                            assertThat(actions[episode]).isEqualTo(actors[episode].act(seen.get(episode)));
                        }
                        memory = memorySize == 0
                                ? memory
                                : (float[][])
                                        result.get("next_memory").orElseThrow().getValue();
                    } finally {
                        inputs.values().forEach(OnnxTensor::close);
                    }
                }
            }
        }
    }

    /** To 1e-5, or to that share of the largest score where it is above 1, as a float has seven digits. */
    private static void close(float[] actual, float[] expected) {
        float largest = 1;
        for (float score : expected) {
            largest = Math.max(largest, Math.abs(score));
        }
        assertThat(actual).containsExactly(expected, within(1e-5f * largest));
    }

    private static Map<String, OnnxTensor> inputs(Spec spec, List<Observation> seen, float[][] memory)
            throws OrtException {
        OrtEnvironment runtime = OrtEnvironment.getEnvironment();
        Map<String, OnnxTensor> inputs = new HashMap<>();
        for (int index = 0; index < spec.parts().size(); index++) {
            Part part = spec.parts().get(index);
            FloatBuffer values = FloatBuffer.allocate(seen.size() * part.size());
            for (Observation observation : seen) {
                values.put(observation.part(index));
            }
            long[] shape = Stream.concat(Stream.of(seen.size()), part.shape().stream())
                    .mapToLong(Integer::longValue)
                    .toArray();
            inputs.put("obs_" + part.name(), OnnxTensor.createTensor(runtime, values.flip(), shape));
        }
        if (spec.masked()) {
            inputs.put(
                    "mask",
                    OnnxTensor.createTensor(
                            runtime, seen.stream().map(Observation::mask).toArray(boolean[][]::new)));
        }
        if (memory[0].length > 0) {
            inputs.put("memory", OnnxTensor.createTensor(runtime, memory));
        }
        return inputs;
    }

    private static Observation any(Spec spec, UniformRandomProvider random) {
        float[][] parts =
                spec.parts().stream().map(part -> new float[part.size()]).toArray(float[][]::new);
        for (int index = 0; index < parts.length; index++) {
            for (int at = 0; at < parts[index].length; at++) {
                parts[index][at] = switch (spec.parts().get(index).kind()) {
                    case FLOAT -> random.nextFloat(-1, 1);
                    case BYTE -> random.nextFloat();
                    case BIT -> (float) random.nextInt(2);
                };
            }
        }
        boolean[] legal = new boolean[spec.actions()];
        for (int draw = 0; draw < legal.length; draw++) {
            legal[random.nextInt(legal.length)] = true;
        }
        return spec.masked() ? Observation.ofParts(parts).withMask(legal) : Observation.ofParts(parts);
    }
}
