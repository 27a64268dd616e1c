package dev.gannet.nn;

import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Node;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Scales observations as a network's first layer. So the scaling is part of the weights: it is saved in the policy,
 * copied to target networks and checkpointed, and needs no environment.
 */
public final class Scaled extends Architecture.Wrapper {
    private static final double LIMIT_DEVIATIONS = 10;

    private final UnaryOperator<Inputs> scaling;

    private Scaled(Architecture inner, UnaryOperator<Inputs> scaling) {
        super(inner);
        this.scaling = scaling;
    }

    /** Standardizes every part, channel by channel, by the mean and variance of what has been trained on. */
    public static Architecture standardized(Architecture inner) {
        return new Scaled(inner, inputs -> inputs.map(part -> part.then(new Layer.Standardize(LIMIT_DEVIATIONS))));
    }

    /** Maps known bounds of one part onto -1 to 1. Bounds are given for each value along its last axis. */
    public static Architecture between(String part, List<Double> low, List<Double> high, Architecture inner) {
        List<Double> lows = List.copyOf(low);
        List<Double> highs = List.copyOf(high);
        return new Scaled(
                inner,
                inputs -> inputs.map(
                        part,
                        node -> node.then(new Layer.Rescale(forEachFrame(lows, node), forEachFrame(highs, node)))));
    }

    /** A frame history repeats the last axis. Bounds that fit no number of frames are left for the layer to refuse. */
    private static List<Double> forEachFrame(List<Double> bounds, Node node) {
        int frames = bounds.isEmpty() || node.width() % bounds.size() != 0 ? 1 : node.width() / bounds.size();
        return Collections.nCopies(frames, bounds).stream()
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public Node torso(Inputs inputs) {
        return super.torso(scaling.apply(inputs));
    }
}
