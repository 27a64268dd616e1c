package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.settings.Settings;
import java.util.List;

/** Fills in each algorithm's builder from settings. A key that is absent keeps the builder's own default. */
final class AgentSettings {
    private enum ExplorationKind {
        EPSILON_GREEDY,
        GREEDY,
        SOFT_POLICY
    }

    private enum Objective {
        CLIPPED,
        KL_PENALTY
    }

    private AgentSettings() {}

    static Dqn.Builder dqn(Settings s, Spec spec) {
        Dqn.Builder builder = replaying(s, Dqn.builder(spec))
                .target(s.child("target").create(TargetRule.class, "plain"))
                .exploration(exploration(s));
        if (s.has("sequenceSteps")) {
            builder.sequenceSteps(s.integer("sequenceSteps", 0));
        }
        if (s.has("burnInSteps")) {
            builder.burnInSteps(s.integer("burnInSteps", 0));
        }
        if (s.has("softReset")) {
            Settings reset = s.child("softReset");
            builder.softReset(new SoftReset(
                    reset.integer("everyEpisodes", 20),
                    reset.number("keep", 0.95),
                    reset.texts("layers", List.of("dense"))));
        }
        return builder;
    }

    static Sac.Builder sac(Settings s, Spec spec) {
        return replaying(s, Sac.builder(spec)).temperature(temperature(s, 0.2, 0.7));
    }

    static Pqn.Builder pqn(Settings s, Spec spec) {
        return rolling(s, Pqn.builder(spec)).exploration(exploration(s)).loss(s.choice("loss", Loss.SQUARED));
    }

    static Ppo.Builder ppo(Settings s, Spec spec) {
        Ppo.Builder builder = rolling(s, Ppo.builder(spec)).entropyWeight(s.schedule("entropyWeight", 0));
        if (s.has("critic")) {
            builder.critic(s.child("critic").create(Architecture.class, "mlp"));
        }
        return s.choice("objective", Objective.CLIPPED) == Objective.CLIPPED
                ? builder.clipRange(s.schedule("clipRange", 0.2))
                : builder.targetKl(s.number("targetKl", 0.01));
    }

    static TabularQ.Builder tabular(Settings s, Spec spec) {
        return common(s, TabularQ.builder(spec))
                .learningRate(s.schedule("learningRate", 0.1))
                .exploration(exploration(s))
                .cellWidths(s.numbers("cellWidths", List.of(0.0)))
                .maxStates(s.integer("maxStates", 1_000_000));
    }

    /** Learned if a target is given or is the default, which a share of 0 switches off. */
    static Temperature temperature(Settings s, double initial, double targetShare) {
        double value = s.number("temperature", initial);
        Temperature learned;
        if (s.has("targetEntropy")) {
            learned = Temperature.learned(value, s.number("targetEntropy", 0));
        } else if (s.number("targetEntropyShare", targetShare) != 0) {
            learned = Temperature.learnedShare(value, s.number("targetEntropyShare", targetShare));
        } else {
            return Temperature.fixed(value);
        }
        return learned.learningRate(s.number("temperatureLearningRate", 3e-4));
    }

    private static Exploration exploration(Settings s) {
        return switch (s.choice("exploration", ExplorationKind.EPSILON_GREEDY)) {
            case EPSILON_GREEDY -> Exploration.epsilonGreedy(s.schedule("epsilon", 1, 0.05, 0.1));
            case GREEDY -> Exploration.greedy();
            case SOFT_POLICY -> Exploration.softPolicy();
        };
    }

    private static <B extends AgentBuilder<B>> B common(Settings s, B b) {
        return b.discount(s.number("discount", b.discount))
                .frameHistory(s.integer("frameHistory", b.frameHistory))
                .rewardScale(s.number("rewardScale", b.rewardScale))
                .normalizeRewards(s.flag("normalizeRewards", b.normalizeRewards));
    }

    private static <B extends NetworkAgentBuilder<B>> B withNetwork(Settings s, B b) {
        if (s.has("network")) {
            b.network(s.child("network").create(Architecture.class, "mlp"));
        }
        return common(s, b)
                .learningRate(s.schedule("learningRate", b.learningRate.at(0)))
                .maxGradientNorm(s.number("maxGradientNorm", b.maxGradientNorm))
                .adamEpsilon(s.number("adamEpsilon", b.adamEpsilon));
    }

    private static <B extends RolloutAgentBuilder<B>> B rolling(Settings s, B b) {
        return withNetwork(s, b)
                .environments(s.integer("environments", b.environments))
                .rolloutSteps(s.integer("rolloutSteps", b.rolloutSteps))
                .minibatchSize(s.integer("minibatchSize", b.minibatchSize))
                .epochs(s.integer("epochs", b.epochs))
                .lambda(s.number("lambda", b.lambda));
    }

    private static <B extends ReplayAgentBuilder<B>> B replaying(Settings s, B b) {
        withNetwork(s, b)
                .replay(s.child("replay").create(ReplayBuffer.Factory.class, "uniform"))
                .loss(s.choice("loss", b.loss))
                .batchSize(s.integer("batchSize", b.batchSize))
                .warmupSteps(s.whole("warmupSteps", b.warmupSteps))
                .trainEverySteps(s.integer("trainEverySteps", b.trainEverySteps))
                .updatesPerTraining(s.integer("updatesPerTraining", b.updatesPerTraining));
        List<String> given = List.of("targetSyncUpdates", "targetSyncSteps", "targetSoftRate").stream()
                .filter(s::has)
                .toList();
        Checks.that(given.size() <= 1, "the target can move in one way only, but the settings have %s", given);
        if (s.has("targetSyncSteps")) {
            return b.targetSyncSteps(s.whole("targetSyncSteps", 0));
        }
        return s.has("targetSoftRate") || (given.isEmpty() && b.targetSync.rate() < 1)
                ? b.targetSoftRate(s.number("targetSoftRate", b.targetSync.rate()))
                : b.targetSyncUpdates(s.whole("targetSyncUpdates", b.targetSync.every()));
    }
}
