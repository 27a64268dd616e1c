package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Node;

/** A head that learns each action's distribution of returns, as evenly spaced quantiles (Dabney et al., 2018). */
public final class Quantile extends Architecture.Wrapper {
    private final int quantiles;

    private Quantile(Architecture inner, int quantiles) {
        super(inner);
        this.quantiles = Checks.between("quantiles", quantiles, 2, 1024);
    }

    /** Makes another architecture's head give this many quantiles for each action. Actions are ranked by their mean. */
    public static Architecture of(Architecture inner, int quantiles) {
        return new Quantile(inner, quantiles);
    }

    @Override
    public Node head(Node features, int actions, int values) {
        return super.head(features, actions, quantiles);
    }
}
