package dev.gannet.bench;

import dev.gannet.agents.Dqn;
import dev.gannet.agents.Exploration;
import dev.gannet.agents.Loss;
import dev.gannet.agents.NetworkAgentBuilder;
import dev.gannet.agents.Ppo;
import dev.gannet.agents.Pqn;
import dev.gannet.agents.ReplayAgentBuilder;
import dev.gannet.agents.RolloutAgentBuilder;
import dev.gannet.agents.Sac;
import dev.gannet.agents.TabularQ;
import dev.gannet.agents.TargetRule;
import dev.gannet.agents.Temperature;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.replay.UniformReplay;

/** Each algorithm in its textbook form, so that a workload stays the same work when a default changes. */
final class PlainAgents {
    private static final Exploration EXPLORATION = Exploration.epsilonGreedy(Schedule.linear(1, 0.05, 20_000));

    private PlainAgents() {}

    static Dqn.Builder dqn(Spec spec) {
        return replaying(Dqn.builder(spec))
                .target(TargetRule.plain())
                .targetSyncUpdates(250)
                .exploration(EXPLORATION);
    }

    static Sac.Builder sac(Spec spec) {
        return replaying(Sac.builder(spec))
                .targetSoftRate(0.005)
                .temperature(Temperature.learnedShare(0.2, 0.7))
                .epsilon(Schedule.constant(0));
    }

    static Pqn.Builder pqn(Spec spec) {
        return rolling(Pqn.builder(spec))
                .lambda(0.65)
                .advantageLearning(0)
                .correctExploration(false)
                .exploration(EXPLORATION);
    }

    static Ppo.Builder ppo(Spec spec) {
        return rolling(Ppo.builder(spec))
                .normalizeAdvantages(Ppo.Normalization.MINIBATCH)
                .entropyWeight(Schedule.constant(0))
                .heldDraws(Schedule.constant(0))
                .maxGradientNorm(0.5);
    }

    static TabularQ.Builder tabular(Spec spec) {
        return TabularQ.builder(spec).learningRate(Schedule.constant(0.1)).exploration(EXPLORATION);
    }

    private static <B extends ReplayAgentBuilder<B>> B replaying(B builder) {
        return unscaled(builder)
                .replay(UniformReplay.of(100_000))
                .loss(Loss.HUBER)
                .batchSize(64)
                .trainEverySteps(4);
    }

    private static <B extends RolloutAgentBuilder<B>> B rolling(B builder) {
        return unscaled(builder)
                .environments(16)
                .rolloutSteps(32)
                .minibatchSize(128)
                .epochs(4);
    }

    private static <B extends NetworkAgentBuilder<B>> B unscaled(B builder) {
        return builder.normalizeObservations(false).normalizeRewards(false).learningRate(5e-4);
    }
}
