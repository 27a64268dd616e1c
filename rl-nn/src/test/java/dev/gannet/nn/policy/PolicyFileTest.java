package dev.gannet.nn.policy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.PolicyFile;
import dev.gannet.core.Safetensors;
import dev.gannet.core.Safetensors.Values;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Node;
import dev.gannet.core.network.Parameter;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.SimdEngine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyFileTest {
    private static final Pattern TOKEN =
            Pattern.compile("(?<=[:,\\[])(-?[\\d.]+|\"[^\"]*\"|true|\\[[^\\[\\]]*])(?=[,\\]}])");

    @Test
    void theFirstReleasesNetworkStillOpens() throws IOException {
        NetworkPolicy policy = (NetworkPolicy) Samples.load(Samples.file("network"));
        NetworkPolicy.Memory episode = policy.newEpisode();
        episode.act(Samples.observation(0));

        // As ONNX Runtime computes them from the exported policy.
        assertThat(episode.scores(Samples.observation(1)))
                .containsExactly(new float[] {-0.143903f, -0.515196f, -0.394130f}, within(1e-5f));
        assertThat(policy.spec()).isEqualTo(Samples.SPEC);
        assertThat(policy.rewardScale()).isEqualTo(0.5);
        assertThat(policy.graph().vertices().stream()
                        .map(vertex -> vertex.layer().getClass())
                        .distinct())
                .hasSize(Layer.class.getPermittedSubclasses().length - 1);
    }

    @Test
    void theFirstReleasesTableStillOpens() throws IOException {
        Policy policy = Samples.load(Samples.file("table"));
        assertThat(Stream.of(0.7f, -0.2f, 9f).map(value -> policy.act(Observation.of(value))))
                .containsExactly(1, 2, 0);
    }

    @Test
    void theFirstReleasesForeignModelStillOpensWithItsCode(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.policy"), Samples.file("foreign"));
        assertThatThrownBy(() -> Policy.load(file)).hasMessageContainingAll("a.policy", "not its code");

        // The model is 2x + 1, and the head is 3y and 4 - y.
        assertThat(((NetworkPolicy) PolicyFile.load(file, foreign())).scores(Observation.of(2)))
                .containsExactly(15, -1);
    }

    static Architecture foreign() {
        Graph model = Mlp.of().graph(Spec.vector(1, 1), 1);
        return inputs -> inputs.flat().through(() -> SimdEngine.withThreads(1).build(model, 0));
    }

    @Test
    void savingLosesNothing() throws IOException {
        for (Policy policy : List.of(Samples.network(), Samples.table())) {
            Policy loaded = Samples.load(Samples.bytes(policy));
            assertThat(loaded.weightsSha256()).isEqualTo(policy.weightsSha256());
            assertThat(Samples.bytes(loaded)).isEqualTo(Samples.bytes(policy));
        }
    }

    @Provide
    Arbitrary<String> kinds() {
        return Arbitraries.of("network", "table");
    }

    @Property(seed = "1", tries = 300)
    void aFlippedBitIsRefusedOrChangesNothing(
            @ForAll("kinds") String kind, @ForAll long place, @ForAll @IntRange(max = 7) int bit) throws IOException {
        byte[] file = Samples.file(kind);
        byte[] whole = Samples.bytes(Samples.load(file));
        file[Seeds.random(place).nextInt(file.length)] ^= (byte) (1 << bit);
        Policy loaded;
        try {
            loaded = Samples.load(file);
        } catch (IOException refusal) {
            assertThat(refusal).message().containsPattern("damaged|not a|version|ends early|tensor '");
            return;
        }
        assertThat(Samples.bytes(loaded)).isEqualTo(whole);
    }

    @Property(seed = "1")
    void aTruncatedFileIsRefused(@ForAll("kinds") String kind, @ForAll long place) throws IOException {
        byte[] file = Samples.file(kind);
        assertThatThrownBy(() ->
                        Samples.load(Arrays.copyOf(file, Seeds.random(place).nextInt(file.length))))
                .isInstanceOf(IOException.class)
                .hasMessage("the file ends early");
    }

    @Property(seed = "1", tries = 10)
    void aNewerFileIsRefused(@ForAll("kinds") String kind, @ForAll @IntRange(min = 2) int version) throws Exception {
        byte[] file = edited(kind, "version", unused -> String.valueOf(version));
        assertThatThrownBy(() -> Samples.load(file))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("version " + version, "upgrade");
    }

    /** The checksum is made to fit, so that the checks behind it are reached. */
    @Property(seed = "1", tries = 600)
    void anyDescriptionIsRefusedOrRuns(@ForAll("kinds") String kind, @ForAll long seed) throws Exception {
        UniformRandomProvider random = Seeds.random(seed);
        List<String> values =
                List.of("0", "-1", "1", "3", "16384", "2147483647", "1e400", "null", "[]", "[null]", "{}", "\"x\"");
        byte[] file = edited(kind, "policy", json -> {
            List<MatchResult> tokens = TOKEN.matcher(json).results().toList();
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            return json.substring(0, token.start())
                    + values.get(random.nextInt(values.size()))
                    + json.substring(token.end());
        });
        Policy policy;
        try {
            policy = Samples.load(file);
        } catch (IOException refusal) {
            assertThat(refusal).message().containsPattern("damaged: .|limit");
            return;
        }
        Observation zeros = Observation.ofParts(policy.spec().parts().stream()
                .map(part -> new float[part.size()])
                .toArray(float[][]::new));
        assertThat(policy.newEpisode().act(policy.spec().masked() ? zeros.withMask(true, true, true) : zeros))
                .isBetween(0, policy.spec().actions() - 1);
    }

    @Test
    void otherFilesAreNamedAsSuch() throws Exception {
        assertThatThrownBy(() -> Samples.load("steps: 1000\nseed: 1\n".getBytes(StandardCharsets.UTF_8)))
                .hasMessageContaining("not a safetensors file");
        assertThatThrownBy(() -> Samples.load(edited("table", "format", unused -> "pt")))
                .hasMessageContaining("not a Gannet policy");
        assertThatThrownBy(() -> Samples.load(edited("table", "kind", unused -> "tree")))
                .hasMessageContaining("'tree'");
        assertThatThrownBy(() -> Samples.load(edited("table", "policy", unused -> "null")))
                .hasMessageContaining("no description");
    }

    @Test
    void aSmallFileCannotAskForMuchMemory() throws Exception {
        // Twenty-six layers without a weight, each twice the size of the last.
        Architecture doubling = inputs -> {
            Node node = inputs.flat();
            for (int layer = 0; layer < 26; layer++) {
                node = Node.concat(List.of(node, node));
            }
            return node.reduce(Layer.Reduction.MAX, 0, 0);
        };
        Graph graph = doubling.graph(Spec.vector(1, 2), 2);
        byte[] activations = Samples.bytes(NetworkPolicy.of(Spec.vector(1, 2), 1, 1, graph, new float[4]));
        byte[] actions = edited("table", "policy", json -> json.replace("\"actions\":3", "\"actions\":2000000000"));
        byte[] weights = edited("network", "policy", json -> json.replace("\"units\":4", "\"units\":4000000"));
        byte[] tensor =
                safetensors("{\"a\":{\"dtype\":\"F32\",\"shape\":[250000000],\"data_offsets\":[0,1000000000]}}");
        IdentityHashMap<byte[], String> causes = new IdentityHashMap<>();
        causes.put(activations, "for one decision");
        causes.put(actions, "for one decision");
        causes.put(weights, "wrong shape");
        causes.put(tensor, "ends early");
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        causes.forEach((file, cause) -> {
            long before = threads.getCurrentThreadAllocatedBytes();
            assertThatThrownBy(() -> Samples.load(file))
                    .isInstanceOf(IOException.class)
                    .hasMessageContaining(cause);
            assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(30_000_000);
        });
    }

    /** What the format's own readers insist on. */
    @Test
    void theLayoutIsThatOfSafetensors() throws IOException {
        byte[] file = Samples.bytes(Samples.network());
        int length = (int) ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getLong();
        JsonNode header = new ObjectMapper().readTree(Arrays.copyOfRange(file, 8, 8 + length));
        assertThat(length % 8).isZero();
        assertThat(file[8]).isEqualTo((byte) '{');
        assertThat(header.get("__metadata__")).allMatch(JsonNode::isTextual);
        int end = 0;
        for (Parameter parameter : Samples.network().graph().parameters()) {
            assertThat(header.get(parameter.name()))
                    .isEqualTo(new ObjectMapper()
                            .valueToTree(Map.of(
                                    "dtype",
                                    "F32",
                                    "shape",
                                    parameter.shape(),
                                    "data_offsets",
                                    List.of(end, end + 4 * parameter.size()))));
            end += 4 * parameter.size();
        }
        assertThat(file).hasSize(8 + length + end);
    }

    @Test
    void aFileThatPythonSavedAgainIsTheSamePolicy() throws IOException {
        assertThat(Samples.file("resaved")).isNotEqualTo(Samples.file("network"));
        assertThat(Samples.load(Samples.file("resaved")).weightsSha256())
                .isEqualTo(Samples.load(Samples.file("network")).weightsSha256());
    }

    @Test
    void halvesAreWidenedExactly() throws IOException {
        byte[] header = safetensors("{\"h\":{\"dtype\":\"F16\",\"shape\":[4],\"data_offsets\":[0,8]},"
                + "\"b\":{\"dtype\":\"BF16\",\"shape\":[],\"data_offsets\":[8,10]}}");
        ByteBuffer file = ByteBuffer.allocate(header.length + 10)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(header);
        IntStream.of(0xc100, 0x0001, 0x7bff, 0xfc00, 0xbfc0).forEach(bits -> file.putShort((short) bits));
        Map<String, Values> tensors =
                Safetensors.read(new ByteArrayInputStream(file.array())).tensors();

        assertThat(tensors.get("h").data()).containsExactly(-2.5f, 0x1p-24f, 65504, Float.NEGATIVE_INFINITY);
        assertThat(tensors.get("b").data()).containsExactly(-1.5f);
    }

    private static byte[] safetensors(String header) {
        return ByteBuffer.allocate(8 + header.length())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putLong(header.length())
                .put(header.getBytes(StandardCharsets.UTF_8))
                .array();
    }

    /** A sample with one entry of its metadata changed, and the checksum that docs/policies.md describes. */
    private static byte[] edited(String kind, String key, UnaryOperator<String> change) throws Exception {
        Safetensors file = Safetensors.read(new ByteArrayInputStream(Samples.file(kind)));
        Map<String, String> metadata = new HashMap<>(file.metadata());
        metadata.put(key, change.apply(metadata.get(key)));
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        digest.update(metadata.get("policy").getBytes(StandardCharsets.UTF_8));
        for (Values tensor : file.tensors().values()) {
            ByteBuffer bytes = ByteBuffer.allocate(4 * tensor.data().length).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asFloatBuffer().put(tensor.data());
            digest.update(bytes);
        }
        metadata.put("sha256", HexFormat.of().formatHex(digest.digest()));
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        new Safetensors(metadata, file.tensors()).write(sink);
        return sink.toByteArray();
    }
}
