package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Node;
import java.util.Arrays;
import java.util.List;

/** Dense layers over all parts of the observation, laid end to end. Immutable. */
public final class Mlp implements Architecture {
    private final List<Integer> widths;
    private final Activation activation;
    private final boolean layerNorm;

    private Mlp(List<Integer> widths, Activation activation, boolean layerNorm) {
        widths.forEach(width -> Checks.atLeast("a layer's width", width, 1));
        this.widths = List.copyOf(widths);
        this.activation = activation;
        this.layerNorm = layerNorm;
    }

    /** Layers of these widths, each with a rectifier. With none the network is linear. */
    public static Mlp of(int... widths) {
        return of(Arrays.stream(widths).boxed().toList());
    }

    /** Layers of these widths, each with a rectifier. */
    public static Mlp of(List<Integer> widths) {
        return new Mlp(widths, Activation.RELU, false);
    }

    /** With another activation. */
    public Mlp activation(Activation other) {
        return new Mlp(widths, other, layerNorm);
    }

    /** With layer norm before each activation. */
    public Mlp layerNorm() {
        return new Mlp(widths, activation, true);
    }

    /** These layers along the last axis of any node. */
    public Node apply(Node input) {
        Node node = input;
        for (int width : widths) {
            node = (layerNorm ? node.dense(width).layerNorm() : node.dense(width)).activate(activation);
        }
        return node;
    }

    @Override
    public Node torso(Inputs inputs) {
        return apply(inputs.flat());
    }
}
