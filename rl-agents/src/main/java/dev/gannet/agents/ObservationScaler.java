package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Standardizes observations before any of an agent's networks sees them, by all that its actors have acted on. It lies
 * outside the networks so that they share one scale from the first step. A policy gets it as a layer after each input.
 */
final class ObservationScaler implements Stateful {
    private static final String SUFFIX = "_normalized";

    private final int width;
    /** By the part's name. */
    private final Map<String, PartScaler> byName = new LinkedHashMap<>();

    private final List<PartScaler> parts = new ArrayList<>();
    private boolean on = true;

    /** Scales nothing. */
    ObservationScaler() {
        width = 0;
    }

    /** For the parts that these networks read, but for any that one of them expects in its own units. */
    ObservationScaler(List<Graph> networks) {
        width = networks.get(0).inputSize();
        Set<String> raw = new HashSet<>();
        networks.forEach(network -> raw.addAll(partsNeededRaw(network)));
        for (Graph network : networks) {
            for (Graph.Vertex vertex : network.vertices()) {
                if (vertex.layer() instanceof Layer.Input input && !raw.contains(input.part())) {
                    byName.computeIfAbsent(input.part(), name -> new PartScaler(input));
                }
            }
        }
        parts.addAll(byName.values());
    }

    /** Those that come untouched to a layer that scales them, multiplies by them, or is a model from elsewhere. */
    private static Set<String> partsNeededRaw(Graph network) {
        Map<String, List<String>> untouched = new HashMap<>();
        Set<String> raw = new HashSet<>();
        for (Graph.Vertex vertex : network.vertices()) {
            Layer layer = vertex.layer();
            List<String> read = vertex.inputs().stream()
                    .flatMap(name -> untouched.getOrDefault(name, List.of()).stream())
                    .toList();
            if (layer instanceof Layer.Input input) {
                untouched.put(vertex.name(), List.of(input.part()));
            } else if (layer instanceof Layer.Reshape || layer instanceof Layer.Concat || layer instanceof Layer.Pool) {
                untouched.put(vertex.name(), read);
            } else if (layer instanceof Layer.Rescale
                    || layer instanceof Layer.Standardize
                    || layer instanceof Layer.Combine
                    || layer instanceof Layer.Foreign) {
                raw.addAll(read);
            }
        }
        return raw;
    }

    void add(float[] observation) {
        for (int index = 0; on && index < parts.size(); index++) {
            parts.get(index).add(observation);
        }
    }

    /** Scales some rows of observations in place. */
    void scale(float[] rows, int firstRow, int count) {
        for (int index = 0; on && index < parts.size(); index++) {
            for (int row = firstRow; row < firstRow + count; row++) {
                parts.get(index).scale(rows, row * width);
            }
        }
    }

    /** The network with the present scaling in front, so that it takes observations as they come. */
    Graph prependTo(Graph network) {
        List<Graph.Vertex> vertices = new ArrayList<>();
        Map<String, String> scaled = new HashMap<>();
        for (Graph.Vertex vertex : network.vertices()) {
            vertices.add(reading(vertex, scaled));
            PartScaler part = on && vertex.layer() instanceof Layer.Input input ? byName.get(input.part()) : null;
            if (part != null) {
                scaled.put(vertex.name(), vertex.name() + SUFFIX);
                vertices.add(new Graph.Vertex(vertex.name() + SUFFIX, part.layer(), List.of(vertex.name())));
            }
        }
        return new Graph(network.inputSize(), vertices);
    }

    /** The inverse of {@link #prependTo}. */
    static List<Graph.Vertex> withoutScaling(Graph policy) {
        List<Graph.Vertex> vertices = new ArrayList<>();
        Map<String, String> raw = new HashMap<>();
        for (Graph.Vertex vertex : policy.vertices()) {
            if (isScaling(vertex)) {
                raw.put(vertex.name(), vertex.inputs().get(0));
            } else {
                vertices.add(reading(vertex, raw));
            }
        }
        return vertices;
    }

    /** Takes over a policy's scaling. Weights that were trained without any go on without. */
    void adopt(Graph policy) {
        Map<String, String> partOf = new HashMap<>();
        Map<String, Layer.Rescale> layers = new HashMap<>();
        for (Graph.Vertex vertex : policy.vertices()) {
            if (vertex.layer() instanceof Layer.Input input) {
                partOf.put(vertex.name() + SUFFIX, input.part());
            } else if (isScaling(vertex)) {
                layers.put(partOf.get(vertex.name()), (Layer.Rescale) vertex.layer());
            }
        }
        Checks.that(
                layers.isEmpty() || byName.keySet().containsAll(layers.keySet()),
                "the policy normalizes its observations, so the agent needs normalizeObservations too");
        on = !layers.isEmpty();
        layers.forEach((name, layer) -> Objects.requireNonNull(byName.get(name)).adopt(layer));
    }

    private static boolean isScaling(Graph.Vertex vertex) {
        return vertex.layer() instanceof Layer.Rescale && vertex.name().endsWith(SUFFIX);
    }

    private static Graph.Vertex reading(Graph.Vertex vertex, Map<String, String> renamed) {
        List<String> inputs = vertex.inputs().stream()
                .map(name -> renamed.getOrDefault(name, name))
                .toList();
        return new Graph.Vertex(vertex.name(), vertex.layer(), inputs);
    }

    @Override
    public void persist(Archive archive) {
        on = archive.version() > 1 && archive.value(on);
        if (on) {
            parts.forEach(part -> part.persist(archive));
        }
    }
}
