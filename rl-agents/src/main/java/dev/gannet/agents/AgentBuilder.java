package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Checks;
import dev.gannet.core.Spec;

/**
 * The settings that every algorithm has. A bad value is refused at once, and a built agent does not change with its
 * builder.
 *
 * @param <B> the builder itself
 */
public abstract class AgentBuilder<B extends AgentBuilder<B>> {
    final Spec spec;
    long seed = 1;
    double discount = 0.99;
    int frameHistory = 1;
    double rewardScale = 1;
    boolean normalizeRewards;

    AgentBuilder(Spec spec) {
        this.spec = spec;
    }

    /** Decides everything random in the run. The default is 1. */
    public B seed(long value) {
        seed = value;
        return self();
    }

    /** What a reward is worth for each time unit that it is later. The default is 0.99. */
    public B discount(double value) {
        discount = Checks.share("discount", value);
        return self();
    }

    /** How many of the latest observations the agent sees at once, as will its policy. The default is 1. */
    public B frameHistory(int frames) {
        frameHistory = Checks.between("frameHistory", frames, 1, 1024);
        return self();
    }

    /** Multiplies rewards before they are learned from. Reported returns stay as they are. The default is 1. */
    public B rewardScale(double factor) {
        rewardScale = Checks.positive("rewardScale", factor);
        return self();
    }

    /** Also divides rewards by the running spread of the discounted return. The default is true for networks. */
    public B normalizeRewards(boolean on) {
        normalizeRewards = on;
        return self();
    }

    /** A new, untrained agent. */
    public abstract Agent build();

    @SuppressWarnings("unchecked")
    final B self() {
        return (B) this;
    }
}
