package dev.gannet.core;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.gannet.core.Safetensors.Values;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Translation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The policy format: a safetensors file whose metadata describes the rest as JSON. See docs/policies.md. Most callers
 * want {@link Policy#load} and {@link Policy#save}.
 */
public final class PolicyFile {
    private static final String FORMAT = "gannet-policy";
    private static final int VERSION = 1;
    private static final String TABLE = "table";
    private static final String NETWORK = "network";
    private static final int MAX_LAYERS = 10_000;
    /** The most values that one decision may need. A few bytes of description could otherwise ask for gigabytes. */
    private static final long MAX_WORKING_VALUES = 1 << 26;

    record NetworkDescription(Spec spec, int frames, double rewardScale, List<Graph.Vertex> layers) {}

    record TableDescription(Spec spec, int frames, List<Double> cellWidths) {}

    private PolicyFile() {}

    /**
     * Reads a policy that runs a model from elsewhere which has layers that Gannet lacks. The file has the model's trained
     * weights, and the architecture that it was trained with has its code. Any other policy is read as well.
     *
     * @throws IOException as {@link Policy#load}, or if the architecture's models are not those of the file
     */
    public static Policy load(Path file, Architecture architecture) throws IOException {
        return InputFiles.read(file, source -> read(source, architecture));
    }

    static void write(NetworkPolicy policy, OutputStream sink) throws IOException {
        Translation own = new Translation(policy.graph(), policy.weights()).withoutForeignLayers();
        Graph graph = own.graph();
        NetworkDescription description =
                new NetworkDescription(policy.spec(), policy.frames(), policy.rewardScale(), graph.vertices());
        Safetensors.of(metadata(NETWORK, description, own.weights()), graph.parameters(), own.weights())
                .write(sink);
    }

    static void write(TablePolicy policy, OutputStream sink) throws IOException {
        float[] table = policy.table();
        int width = FrameHistory.stacked(policy.spec(), policy.frames()).size()
                + policy.spec().actions();
        TableDescription description = new TableDescription(policy.spec(), policy.frames(), policy.cellWidths());
        Values tensor = new Values(List.of(table.length / width, width), table);
        new Safetensors(metadata(TABLE, description, table), Map.of(TABLE, tensor)).write(sink);
    }

    private static Map<String, String> metadata(String kind, Object description, float[] weights) throws IOException {
        String json = mapper().writeValueAsString(description);
        return Map.of(
                "format",
                FORMAT,
                "version",
                String.valueOf(VERSION),
                "kind",
                kind,
                "policy",
                json,
                "sha256",
                Safetensors.sha256(json, weights));
    }

    static Policy read(InputStream source) throws IOException {
        return read(source, null);
    }

    private static Policy read(InputStream source, @Nullable Architecture models) throws IOException {
        Safetensors file = Safetensors.read(source);
        Map<String, String> metadata = file.metadata();
        if (metadata.getOrDefault("format", "").startsWith("gannet-pointer")) {
            throw new IOException("it holds a pointer network, which makes tours and is not a policy that acts");
        }
        if (!FORMAT.equals(metadata.get("format"))) {
            throw new IOException("it is a safetensors file, but not a Gannet policy");
        }
        if (!String.valueOf(VERSION).equals(metadata.get("version"))) {
            throw new IOException("the policy has format version " + metadata.get("version")
                    + ", and this release reads version " + VERSION + ": upgrade Gannet");
        }
        String json = metadata.getOrDefault("policy", "");
        String kind = metadata.getOrDefault("kind", "");
        if (kind.equals(NETWORK)) {
            // Asked for here, or a missing engine would be reported as damage to the file.
            Engine.named("simd", 1);
        }
        try {
            Checks.that(kind.equals(TABLE) || kind.equals(NETWORK), "its kind '%s' is unknown", kind);
            return kind.equals(TABLE)
                    ? table(parse(json, TableDescription.class), file)
                    : network(parse(json, NetworkDescription.class), file, models);
        } catch (JsonProcessingException e) {
            throw new IOException("the policy is damaged: " + e.getOriginalMessage(), e);
        } catch (IllegalArgumentException e) {
            throw new IOException("the policy is damaged: " + e.getMessage(), e);
        }
    }

    private static <T> T parse(String json, Class<T> type) throws JsonProcessingException {
        T description = mapper().readValue(json, type);
        Checks.that(description != null, "it has no description");
        return description;
    }

    private static Policy network(NetworkDescription description, Safetensors file, @Nullable Architecture models)
            throws IOException {
        Checks.between("the number of layers", description.layers().size(), 1, MAX_LAYERS);
        Spec seen = FrameHistory.stacked(description.spec(), description.frames());
        Graph stored = new Graph(seen.size(), description.layers());
        checkWorkingSize(workingValues(stored));
        float[] weights = verified(file, file.weights(stored.parameters()));
        Graph graph = new Graph(seen.size(), withModels(stored.vertices(), seen, models));
        return NetworkPolicy.of(description.spec(), description.frames(), description.rewardScale(), graph, weights);
    }

    /** The input, every layer's output, and the padded copies that convolutions make. */
    private static long workingValues(Graph graph) {
        long total = graph.inputSize();
        for (Graph.Vertex vertex : graph.vertices()) {
            total += Checks.shape(vertex.name(), graph.shape(vertex.name()));
            if (vertex.layer() instanceof Layer.Convolution convolution) {
                List<Integer> image = graph.shape(vertex.inputs().get(0));
                long margin = 2L * convolution.padding();
                total += (image.get(0) + margin) * (image.get(1) + margin) * image.get(2);
            }
        }
        return total;
    }

    private static void checkWorkingSize(long values) throws IOException {
        if (values > MAX_WORKING_VALUES) {
            throw new IOException("the policy needs " + values
                    + " values for one decision, which is more than the limit of " + MAX_WORKING_VALUES);
        }
    }

    private static float[] verified(Safetensors file, float[] weights) {
        String checksum = Safetensors.sha256(file.metadata().getOrDefault("policy", ""), weights);
        Checks.that(checksum.equals(file.metadata().get("sha256")), "its checksum does not match");
        return weights;
    }

    /** Gives each foreign layer the model that is in its place in the architecture. */
    private static List<Graph.Vertex> withModels(List<Graph.Vertex> stored, Spec seen, @Nullable Architecture models)
            throws IOException {
        List<Graph.Vertex> vertices = new ArrayList<>();
        for (Graph.Vertex vertex : stored) {
            if (!(vertex.layer() instanceof Layer.Foreign)) {
                vertices.add(vertex);
            } else if (models == null) {
                throw new IOException("the policy runs a model from elsewhere, and holds its weights but not its code:"
                        + " read it with PolicyFile.load(file, architecture)");
            } else {
                Layer layer = models.graph(seen, seen.actions()).vertices().stream()
                        .filter(own -> own.name().equals(vertex.name()))
                        .map(Graph.Vertex::layer)
                        .filter(vertex.layer()::equals)
                        .findFirst()
                        .orElseThrow(() -> new IOException("the policy was trained with another model than this one"));
                vertices.add(new Graph.Vertex(vertex.name(), layer, vertex.inputs()));
            }
        }
        return vertices;
    }

    private static Policy table(TableDescription description, Safetensors file) throws IOException {
        float[] table = verified(file, file.tensor(TABLE).data());
        int size =
                FrameHistory.stacked(description.spec(), description.frames()).size();
        checkWorkingSize((long) size + description.spec().actions());
        int width = size + description.spec().actions();
        Checks.that(table.length % width == 0, "the table has the wrong shape");
        Map<List<Float>, float[]> rows = new LinkedHashMap<>();
        for (int at = 0; at < table.length; at += width) {
            rows.put(
                    TablePolicy.state(Arrays.copyOfRange(table, at, at + size), List.of(0.0)),
                    Arrays.copyOfRange(table, at + size, at + width));
        }
        return new TablePolicy(description.spec(), description.frames(), description.cellWidths(), rows);
    }

    private static ObjectMapper mapper() {
        return new ObjectMapper()
                .disable(SerializationFeature.FAIL_ON_EMPTY_BEANS)
                .enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES)
                .setDefaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL));
    }
}
