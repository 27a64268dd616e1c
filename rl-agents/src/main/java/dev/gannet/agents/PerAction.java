package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Node;
import dev.gannet.nn.Mlp;

/**
 * Scores every action with the same small network, from a part that has a row of features for each. What is learned of
 * one action then holds for all, which pays when they are many and alike, such as the directions of a grid.
 */
public final class PerAction implements Architecture {
    private final String part;
    private final int jointUnits;
    private final Mlp layers;

    private PerAction(String part, int jointUnits, Mlp layers) {
        this.part = part;
        this.jointUnits = Checks.atLeast("jointUnits", jointUnits, 1);
        this.layers = layers;
    }

    /**
     * A network over the rows of one part.
     *
     * @param part shaped actions by features
     * @param jointUnits the width of a first layer, which adds what it makes of the whole observation to each row
     * @param layers what follows for each row
     */
    public static Architecture of(String part, int jointUnits, Mlp layers) {
        return new PerAction(part, jointUnits, layers);
    }

    @Override
    public Node torso(Inputs inputs) {
        Node rows = inputs.part(part);
        Checks.that(rows.shape().size() == 2, "part '%s' must be actions by features, but is %s", part, rows.shape());
        return layers.apply(rows.dense(jointUnits)
                .plus(inputs.flat().dense(jointUnits).reshape(1, jointUnits))
                .relu());
    }

    @Override
    public Node head(Node features, int actions, int values) {
        if (features.shape().size() != 2) {
            return Architecture.super.head(features, actions, values);
        }
        if (actions == 1) {
            return features.reduce(Layer.Reduction.MEAN, 0, 0).dense(values);
        }
        Checks.that(
                features.shape().get(0) == actions,
                "part '%s' has %d rows, but there are %d actions",
                part,
                features.shape().get(0),
                actions);
        return features.dense(values);
    }
}
