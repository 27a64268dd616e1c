package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;
import java.util.List;
import java.util.function.DoubleSupplier;

/** How an agent that learns action values picks its actions while training. Only legal ones are ever picked. */
public final class Exploration {
    final Schedule epsilon;
    private final boolean soft;
    private final Held held;

    /** What a stream keeps for the length of a {@link Hold}, and so what epsilon is the share of. */
    private enum Held {
        NOTHING,
        ACTION,
        QUANTILE
    }

    private Exploration(Schedule epsilon, boolean soft, Held held) {
        this.epsilon = Checks.share("epsilon", epsilon);
        this.soft = soft;
        this.held = held;
    }

    /** Any action with probability epsilon, and otherwise the best. */
    public static Exploration epsilonGreedy(Schedule epsilon) {
        return new Exploration(epsilon, false, Held.NOTHING);
    }

    /**
     * Temporally extended epsilon-greedy: a random action is held for a random time, mostly short but now and then
     * long, which reaches states that single random steps do not. Epsilon is still the share of the steps that are
     * random.
     */
    public static Exploration extendedEpsilonGreedy(Schedule epsilon) {
        return new Exploration(epsilon, false, Held.ACTION);
    }

    /** Always the best action, for a {@link Noisy} network that explores by itself. */
    public static Exploration greedy() {
        return epsilonGreedy(Schedule.constant(0));
    }

    /** Draws from the softmax of the values, at the temperature of a {@link Munchausen} target. */
    public static Exploration softPolicy() {
        return new Exploration(Schedule.constant(0), true, Held.NOTHING);
    }

    /** For an agent whose preferences are a policy's logits. A share of its steps may be extended random ones. */
    static Live byLogits(BaseAgent agent, Schedule epsilon) {
        return new Exploration(epsilon, true, Held.ACTION).start(agent, () -> 1);
    }

    /** The same for an agent that must follow its policy. A share of its draws hold their random number. */
    static Live byLogitsWithHeldDraws(BaseAgent agent, Schedule share) {
        return new Exploration(share, true, Held.QUANTILE).start(agent, () -> 1);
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
            return agent.now(epsilon);
        }

        /** Sets each stream's action from its preferences. */
        void choose(List<ActorStream> streams) {
            double share = epsilon();
            for (int index = 0; index < streams.size(); index++) {
                ActorStream stream = streams.get(index);
                boolean[] legal = stream.history.mask();
                if (held == Held.ACTION && holdsAction(stream, share)) {
                    continue;
                }
                if (soft) {
                    agent.choices.softmax(
                            stream.preferences, legal, 0, temperature.getAsDouble(), probabilities, logarithms);
                    double quantile = held == Held.QUANTILE ? quantile(stream.hold, share) : agent.random.nextDouble();
                    stream.action = agent.choices.atQuantile(probabilities, 0, quantile);
                } else if (held == Held.NOTHING && agent.random.nextDouble() < share) {
                    stream.action = agent.choices.any(legal, 0, agent.random);
                } else {
                    stream.action = agent.choices.best(stream.preferences, legal, 0);
                }
            }
        }

        private double quantile(Hold hold, double share) {
            if (hold.stepsLeft == 0) {
                hold.quantile = agent.random.nextDouble();
                beginByChance(hold, share);
            }
            hold.stepsLeft = Math.max(0, hold.stepsLeft - 1);
            return hold.quantile;
        }

        /** Whether the stream takes a random action, which it may have drawn earlier. */
        private boolean holdsAction(ActorStream stream, double share) {
            boolean[] legal = stream.history.mask();
            Hold hold = stream.hold;
            boolean begins = hold.stepsLeft == 0;
            if (begins && agent.unspentHeldSteps > 0) {
                hold.stepsLeft = (int) Math.min(Hold.LONGEST_STEPS, agent.unspentHeldSteps);
                agent.unspentHeldSteps -= hold.stepsLeft;
            } else if (begins && !beginByChance(hold, share / (share + (1 - share) * Hold.MEAN_STEPS))) {
                return false;
            }
            if (begins || !legal[stream.action]) {
                stream.action = agent.choices.any(legal, 0, agent.random);
            }
            hold.stepsLeft--;
            return true;
        }

        private boolean beginByChance(Hold hold, double chance) {
            boolean begins = chance > 0 && agent.random.nextDouble() < chance;
            if (begins) {
                hold.begin(agent.random);
            }
            return begins;
        }
    }
}
