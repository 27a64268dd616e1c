package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;
import java.util.List;
import java.util.function.DoubleSupplier;

/** How an agent that learns action values picks its actions while training. Only legal ones are ever picked. */
public final class Exploration {
    private final Schedule epsilon;
    private final boolean soft;

    private Exploration(Schedule epsilon, boolean soft) {
        Checks.share("epsilon", epsilon.at(0));
        Checks.share("epsilon", epsilon.last());
        this.epsilon = epsilon;
        this.soft = soft;
    }

    /** Any action with probability epsilon, and otherwise the best. */
    public static Exploration epsilonGreedy(Schedule epsilon) {
        return new Exploration(epsilon, false);
    }

    /** Always the best action, for a {@link Noisy} network that explores by itself. */
    public static Exploration greedy() {
        return epsilonGreedy(Schedule.constant(0));
    }

    /** Draws from the softmax of the values, at the temperature of a {@link Munchausen} target. */
    public static Exploration softPolicy() {
        return new Exploration(Schedule.constant(0), true);
    }

    static Exploration standard() {
        return epsilonGreedy(Schedule.linear(1, 0.05, 20_000));
    }

    /** For an agent whose preferences are a policy's logits. */
    static Live byLogits(BaseAgent agent) {
        return softPolicy().start(agent, () -> 1);
    }

    /** This exploration for an agent, whose temperature is 0 unless it learns a soft policy. */
    Live start(BaseAgent agent, DoubleSupplier temperature) {
        Checks.that(!soft || temperature.getAsDouble() > 0, "softPolicy exploration needs a Munchausen target");
        return new Live(agent, temperature);
    }

    /** Picks the actions of one agent. */
    final class Live {
        private final BaseAgent agent;
        private final DoubleSupplier temperature;
        private final float[] probabilities;
        private final float[] logarithms;

        private Live(BaseAgent agent, DoubleSupplier temperature) {
            this.agent = agent;
            this.temperature = temperature;
            this.probabilities = new float[agent.actions];
            this.logarithms = new float[agent.actions];
        }

        double epsilon() {
            return epsilon.at(agent.steps());
        }

        /** Sets each stream's action from its preferences. */
        void choose(List<ActorStream> streams) {
            double chance = epsilon();
            for (int index = 0; index < streams.size(); index++) {
                ActorStream stream = streams.get(index);
                boolean[] legal = stream.history.mask();
                if (soft) {
                    agent.choices.softmax(
                            stream.preferences, legal, 0, temperature.getAsDouble(), probabilities, logarithms);
                    stream.action = agent.choices.draw(probabilities, 0, agent.random);
                } else if (agent.random.nextDouble() < chance) {
                    stream.action = agent.choices.any(legal, 0, agent.random);
                } else {
                    stream.action = agent.choices.best(stream.preferences, legal, 0);
                }
            }
        }
    }
}
