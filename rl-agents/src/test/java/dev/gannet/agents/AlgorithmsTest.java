package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Stateful;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Engine;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.Scaled;
import dev.gannet.nn.SimdEngine;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every algorithm must do. */
class AlgorithmsTest {
    private static final Engine ENGINE = SimdEngine.withThreads(1);
    private static final Mlp SMALL = Mlp.of(16);

    enum Algorithm {
        DQN(spec -> replaying(Dqn.builder(spec))),
        AMDQN(spec -> replaying(Dqn.builder(spec))
                .network(Dueling.of(SMALL))
                .target(Munchausen.of(TargetRule.plain())
                        .temperature(Temperature.learned(0.1, 0.25).learningRate(0.003)))
                .exploration(Exploration.softPolicy())
                .replay(NStep.of(2, UniformReplay.of(500)))
                .targetSoftRate(0.05)
                .softReset(SoftReset.ofDense(200, 0.95))),
        RAINBOW(spec -> replaying(Dqn.builder(spec))
                .network(Quantile.of(Dueling.of(Noisy.of(SMALL)), 4))
                .target(DoubleQ.target())
                .exploration(Exploration.greedy())
                .replay(NStep.of(2, PrioritizedReplay.of(500)))),
        RECURRENT(spec -> replaying(Dqn.builder(spec))
                .network(Scaled.standardized(Recurrent.lstm(SMALL, 16)))
                .sequenceSteps(2)
                .burnInSteps(1)
                .replay(PrioritizedReplay.of(500))),
        SAC(spec -> replaying(Sac.builder(spec))
                .temperature(Temperature.learnedShare(0.2, 0.2).learningRate(0.003))),
        PQN(spec -> rolling(Pqn.builder(spec)).exploration(Exploration.epsilonGreedy(Schedule.linear(1, 0.1, 2000)))),
        PPO(spec -> rolling(Ppo.builder(spec)).normalizeRewards(true).entropyWeight(Schedule.constant(0.05))),
        PPO_PENALTY(spec -> rolling(Ppo.builder(spec)).targetKl(0.005).entropyWeight(Schedule.constant(0.05))),
        TABULAR(spec -> TabularQ.builder(spec).frameHistory(2));

        @SuppressWarnings("ImmutableEnumChecker")
        private final Function<Spec, AgentBuilder<?>> builder;

        Algorithm(Function<Spec, AgentBuilder<?>> builder) {
            this.builder = builder;
        }

        Agent build(boolean masked) {
            return builder.apply(new Corridor(masked).spec())
                    .discount(Corridor.DISCOUNT)
                    .build();
        }
    }

    private static <B extends ReplayAgentBuilder<B>> B replaying(B builder) {
        return builder.engine(ENGINE)
                .network(SMALL)
                .learningRate(0.003)
                .batchSize(16)
                .warmupSteps(8)
                .targetSyncUpdates(10)
                .replay(UniformReplay.of(2000));
    }

    private static <B extends RolloutAgentBuilder<B>> B rolling(B builder) {
        return builder.engine(ENGINE)
                .network(SMALL)
                .learningRate(0.003)
                .environments(4)
                .rolloutSteps(16)
                .minibatchSize(24);
    }

    private static Trainer trainer(Agent agent, boolean masked) {
        return Trainer.of(agent, () -> new Corridor(masked)).environments(4);
    }

    @ParameterizedTest
    @EnumSource
    void learnsToWalkTheCorridorAndItsPolicyTravels(Algorithm algorithm) throws IOException {
        for (boolean masked : new boolean[] {false, true}) {
            Agent agent = algorithm.build(masked);
            trainer(agent, masked).steps(10_000).run();
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            agent.policy().save(file);
            Policy loaded = Policy.load(new ByteArrayInputStream(file.toByteArray()));

            assertThat(loaded.weightsSha256()).isEqualTo(agent.policy().weightsSha256());
            assertThat(Evaluation.of(() -> new Corridor(masked))
                            .episodes(20)
                            .run(loaded)
                            .mean("return"))
                    .isEqualTo(1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void carriesOnAfterALoadExactlyAsIfNeverStopped(Algorithm algorithm) throws IOException {
        Agent unbroken = algorithm.build(true);
        Trainer whole = trainer(unbroken, true).steps(1000);
        whole.run();
        Agent stopped = algorithm.build(true);
        stopped.planRun(1000);
        Trainer first = trainer(stopped, true).steps(404);
        first.run();
        Agent resumed = algorithm.build(true);
        Trainer second = trainer(resumed, true).steps(1000);
        Archive.restore(second, new ByteArrayInputStream(state(first)));
        second.run();

        assertThat(resumed.policy().weightsSha256()).isEqualTo(unbroken.policy().weightsSha256());
        assertThat(resumed.diagnostics()).isEqualTo(unbroken.diagnostics());
        assertThat(state(second)).isEqualTo(state(whole));
    }

    @ParameterizedTest
    @EnumSource
    void startsFromAPolicyOfItsOwnKindOnly(Algorithm algorithm) {
        Agent teacher = algorithm.build(false);
        trainer(teacher, false).steps(200).run();
        Agent pupil = algorithm.build(false);
        assertThat(pupil.policy().weightsSha256()).isNotEqualTo(teacher.policy().weightsSha256());
        pupil.startFrom(teacher.policy());

        assertThat(pupil.policy().weightsSha256()).isEqualTo(teacher.policy().weightsSha256());
        Policy other = Dqn.builder(pupil.spec()).network(Mlp.of(3)).build().policy();
        assertThatThrownBy(() -> pupil.startFrom(other)).hasMessageContaining("the policy");
    }

    static byte[] state(Stateful object) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Archive.save(object, bytes);
        return bytes.toByteArray();
    }
}
