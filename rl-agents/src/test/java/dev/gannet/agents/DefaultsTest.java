package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.AgentFactory;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Engine;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.settings.Settings;
import dev.gannet.nn.Mlp;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class DefaultsTest {
    private static final Spec SPEC = new Corridor(true).spec();
    private static final int STEPS = 2100;

    static List<Arguments> agents() {
        return List.of(
                Arguments.of("dqn", Dqn.builder(SPEC)),
                Arguments.of("sac", Sac.builder(SPEC)),
                Arguments.of("pqn", Pqn.builder(SPEC)),
                Arguments.of("ppo", Ppo.builder(SPEC)),
                Arguments.of("tabular-q", TabularQ.builder(SPEC)),
                Arguments.of(
                        Map.of(
                                "type", "dqn",
                                "network", Map.of("type", "noisy", "of", Map.of("widths", 8)),
                                "target", "munchausen",
                                "replay", "prioritized"),
                        Dqn.builder(SPEC)
                                .network(Noisy.of(Mlp.of(8)))
                                .target(Munchausen.of(TargetRule.plain()))
                                .replay(PrioritizedReplay.of(100_000))));
    }

    private static Agent trained(Agent agent, long steps) {
        Trainer.of(agent, () -> new Corridor(true)).steps(steps).run();
        return agent;
    }

    private static Agent trained(Settings settings) {
        return trained(
                settings.child("agent").create(AgentFactory.class, "").create(SPEC, 5, Engine.standard()), STEPS);
    }

    @ParameterizedTest
    @MethodSource("agents")
    void javaAndSettingsAndTheirRecordGiveTheSameAgent(Object named, AgentBuilder<?> builder) throws IOException {
        Settings given = Settings.of(Map.of("steps", STEPS, "agent", named));
        given.whole("steps", 0);
        byte[] built = AlgorithmsTest.state(trained(builder.seed(5).build(), STEPS));

        assertThat(AlgorithmsTest.state(trained(given))).isEqualTo(built);
        assertThat(AlgorithmsTest.state(trained(Settings.of(given.resolved())))).isEqualTo(built);
    }

    @ParameterizedTest
    @CsvSource({"100, 0.5", "200, 0.75", "50, 0"})
    void aScheduleFollowsTheRunsLength(long planned, double epsilonAtStep25) {
        Agent agent = TabularQ.builder(SPEC)
                .exploration(Exploration.epsilonGreedy(Schedule.overShare(1, 0, 0.5)))
                .build();
        agent.planRun(planned);

        assertThat(trained(agent, 25).diagnostics()).containsEntry("epsilon", epsilonAtStep25);
    }

    /** The second step pays 1 or 0. Half of its actions are the wrong one, which the first step's value must not count. */
    @ParameterizedTest
    @CsvSource({"true, 0, 1", "true, 0.5, 1", "false, 0, 0.5"})
    void pqnLearnsTheGreedyValuesFromRandomPlay(boolean corrected, double advantageLearning, float firstValue) {
        Agent agent = Pqn.builder(Spec.vector(1, 2))
                .network(Mlp.of(16))
                .normalizeRewards(false)
                .exploration(Exploration.epsilonGreedy(Schedule.constant(1)))
                .discount(1)
                .lambda(1)
                .correctExploration(corrected)
                .advantageLearning(advantageLearning)
                .build();
        agent.planRun(40_000);
        Actor actor = agent.newActor();
        while (agent.steps() < agent.plannedSteps()) {
            actor.begin(Observation.of(0));
            actor.act();
            actor.observe(Step.of(Observation.of(1), 0));
            actor.observe(new Step(Observation.of(1), actor.act(), true, false));
        }
        NetworkPolicy policy = (NetworkPolicy) agent.policy();

        assertThat(policy.scores(Observation.of(0)))
                .containsExactly(new float[] {firstValue, firstValue}, within(0.1f));
        assertThat(policy.scores(Observation.of(1)))
                .containsExactly(new float[] {1 - 1 / (1 - (float) advantageLearning), 1}, within(0.1f));
    }

    @Test
    void aRateNeverReachesZeroInARunOfUnknownLength() {
        Schedule rate = Schedule.overShare(1, 0, 1);

        assertThat(rate.at(200_000, 0)).isEqualTo(0.5);
        assertThat(rate.at(1_800_000, 1000)).isCloseTo(0.1, within(1e-12));
    }

    @ParameterizedTest
    @CsvSource({"1, 12", "5, 3", "12, 1", "1000, 1"})
    void anyMinibatchSizeIsAccepted(int size, double updates) {
        for (RolloutAgentBuilder<?> builder : List.of(Pqn.builder(SPEC), Ppo.builder(SPEC))) {
            builder.environments(3).rolloutSteps(4).epochs(1).minibatchSize(size);

            assertThat(trained(builder.build(), 12).diagnostics()).containsEntry("updates", updates);
        }
    }
}
