package dev.gannet.agents;

import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Node;
import dev.gannet.nn.Mlp;

/** The dueling head (Wang et al., 2016): a state's value, plus each action's advantage less their mean. Immutable. */
public final class Dueling extends Architecture.Wrapper {
    private final Architecture inner;
    private final Mlp stream;

    private Dueling(Architecture inner, Mlp stream) {
        super(inner);
        this.inner = inner;
        this.stream = stream;
    }

    /** A dueling head straight on another architecture's features. */
    public static Dueling of(Architecture inner) {
        return new Dueling(inner, Mlp.of());
    }

    /** With these dense layers in each of the two streams. */
    public Dueling streams(Mlp layers) {
        return new Dueling(inner, layers);
    }

    @Override
    public Node head(Node features, int actions, int values) {
        // Features with a row for each action keep their rows.
        Node input = features.shape().size() > 2 ? features.flatten() : features;
        Node value = super.head(stream.apply(input), 1, values);
        if (actions == 1) {
            return value;
        }
        Node advantages = super.head(stream.apply(input), actions, values);
        return advantages.plus(value.minus(advantages.reduce(Layer.Reduction.MEAN, 0, 0)));
    }
}
