package dev.gannet.agents;

import dev.gannet.core.Checks;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.settings.Settings;
import java.util.List;

/** Fills in each algorithm's builder from settings. A key that is absent keeps the builder's own default. */
final class AgentSettings {
    private enum ExplorationKind {
        EXTENDED_EPSILON_GREEDY,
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
        Dqn.Builder builder = replaying(s, Dqn.builder(spec));
        builder.target(s.child("target", DefaultParts.TARGET.settings()).create(TargetRule.class, "plain"))
                .exploration(exploration(s, builder.exploration));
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
        Sac.Builder b = replaying(s, Sac.builder(spec));
        return b.temperature(temperature(s, b.temperature)).epsilon(s.schedule("epsilon", b.epsilon));
    }

    static Pqn.Builder pqn(Settings s, Spec spec) {
        Pqn.Builder b = rolling(s, Pqn.builder(spec));
        return b.exploration(exploration(s, b.exploration))
                .loss(s.choice("loss", b.loss))
                .advantageLearning(s.number("advantageLearning", b.advantageLearning))
                .correctExploration(s.flag("correctExploration", b.correctExploration));
    }

    static Ppo.Builder ppo(Settings s, Spec spec) {
        Ppo.Builder builder = rolling(s, Ppo.builder(spec));
        builder.entropyWeight(s.schedule("entropyWeight", builder.entropyWeight))
                .heldDraws(s.schedule("heldDraws", builder.heldDraws))
                .normalizeAdvantages(s.choice("normalizeAdvantages", builder.normalizeAdvantages));
        if (s.has("critic")) {
            builder.critic(s.child("critic").create(Architecture.class, "mlp"));
        }
        return s.choice("objective", Objective.CLIPPED) == Objective.CLIPPED
                ? builder.clipRange(s.schedule("clipRange", builder.clipRange))
                : builder.targetKl(s.number("targetKl", 0.01));
    }

    static TabularQ.Builder tabular(Settings s, Spec spec) {
        TabularQ.Builder b = common(s, TabularQ.builder(spec));
        return b.learningRate(s.schedule("learningRate", b.learningRate))
                .exploration(exploration(s, b.exploration))
                .cellWidths(s.numbers("cellWidths", b.cellWidths))
                .maxStates(s.integer("maxStates", b.maxStates));
    }

    /** Learned if a target is given or is the default, which a share of 0 switches off. */
    static Temperature temperature(Settings s, Temperature fallback) {
        double value = s.number("temperature", fallback.initial);
        Temperature learned;
        if (s.has("targetEntropy")) {
            learned = Temperature.learned(value, s.number("targetEntropy", 0));
        } else {
            Schedule share = s.schedule("targetEntropyShare", fallback.targetShare);
            if (share.at(0) == 0 && share.last() == 0) {
                return Temperature.fixed(value);
            }
            learned = Temperature.learnedShare(value, share);
        }
        return learned.learningRate(s.number(
                "temperatureLearningRate",
                fallback.learningRate > 0 ? fallback.learningRate : Temperature.LEARNING_RATE));
    }

    private static Exploration exploration(Settings s, Exploration fallback) {
        return switch (s.choice("exploration", ExplorationKind.EXTENDED_EPSILON_GREEDY)) {
            case EXTENDED_EPSILON_GREEDY -> Exploration.extendedEpsilonGreedy(s.schedule("epsilon", fallback.epsilon));
            case EPSILON_GREEDY -> Exploration.epsilonGreedy(s.schedule("epsilon", fallback.epsilon));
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
        b.network(s.child("network", b.defaultNetwork.settings()).create(Architecture.class, "mlp"));
        return common(s, b)
                .learningRate(s.schedule("learningRate", b.learningRate))
                .maxGradientNorm(s.number("maxGradientNorm", b.maxGradientNorm))
                .adamEpsilon(s.number("adamEpsilon", b.adamEpsilon))
                .normalizeObservations(s.flag("normalizeObservations", b.normalizeObservations));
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
                .replay(s.child("replay", DefaultParts.REPLAY.settings()).create(ReplayBuffer.Factory.class, "uniform"))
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
