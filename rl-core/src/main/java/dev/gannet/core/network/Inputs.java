package dev.gannet.core.network;

import dev.gannet.core.Part;
import dev.gannet.core.Spec;
import dev.gannet.core.settings.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** The parts of an observation, as the nodes that an {@link Architecture} starts from. */
public final class Inputs {
    private final Map<String, Node> parts;

    private Inputs(Map<String, Node> parts) {
        this.parts = parts;
    }

    /** One node for each part of the spec. */
    public static Inputs of(Spec spec) {
        Map<String, Node> parts = new LinkedHashMap<>();
        int offset = 0;
        for (Part part : spec.parts()) {
            parts.put(part.name(), Node.of(new Layer.Input(part.name(), offset, part.shape()), List.of()));
            offset += part.size();
        }
        return new Inputs(parts);
    }

    /** The names of the parts, in order. */
    public List<String> names() {
        return List.copyOf(parts.keySet());
    }

    /** The part of this name, in its own shape. */
    public Node part(String name) {
        Node part = parts.get(name);
        if (part == null) {
            throw Names.unknown("observation part", name, parts.keySet());
        }
        return part;
    }

    /** All parts as one vector. */
    public Node flat() {
        return Node.concat(parts.values().stream().map(Node::flatten).toList());
    }

    /** These inputs with one part changed. */
    public Inputs map(String name, UnaryOperator<Node> change) {
        Map<String, Node> changed = new LinkedHashMap<>(parts);
        changed.put(name, change.apply(part(name)));
        return new Inputs(changed);
    }

    /** These inputs with every part changed. */
    public Inputs map(UnaryOperator<Node> change) {
        Map<String, Node> changed = new LinkedHashMap<>(parts);
        changed.replaceAll((name, part) -> change.apply(part));
        return new Inputs(changed);
    }
}
