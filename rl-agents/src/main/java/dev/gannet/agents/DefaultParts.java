package dev.gannet.agents;

import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.nn.Mlp;
import java.util.List;
import java.util.Map;

/** The defaults that are made of parts, each as a builder takes it and as a settings file records it. */
final class DefaultParts {
    static final int REPLAY_CAPACITY = 100_000;
    static final int RETURN_STEPS = 3;

    static final Described<Architecture> NETWORK = twoLayers(128);
    /** For an algorithm that trains three networks. */
    static final Described<Architecture> SMALL_NETWORK = twoLayers(64);

    static final Described<Architecture> DUELING_NETWORK =
            new Described<>(Dueling.of(NETWORK.value()), Map.of("type", "dueling", "of", NETWORK.settings()));
    static final Described<TargetRule> TARGET = new Described<>(DoubleQ.target(), Map.of("type", "double"));
    static final Described<ReplayBuffer.Factory> REPLAY =
            new Described<>(NStep.of(RETURN_STEPS, UniformReplay.of(REPLAY_CAPACITY)), Map.of("type", "n-step"));

    record Described<T>(T value, Map<String, Object> settings) {}

    private DefaultParts() {}

    private static Described<Architecture> twoLayers(int width) {
        List<Integer> widths = List.of(width, width);
        return new Described<>(Mlp.of(widths).layerNorm(), Map.of("type", "mlp", "widths", widths, "layerNorm", true));
    }
}
