package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Environment;
import dev.gannet.core.Episode;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.TimeLimit;
import dev.gannet.core.Trainer;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Node;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.ReplayBatch;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.nn.Mlp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What actors hand to an algorithm, at a discount of 0.5. An observation is one number, which is also its value. */
class ActorsTest {
    private static final Spec SPEC = Spec.vector(1, 1);

    private static Step to(float observation, double reward) {
        return Step.of(Observation.of(observation), reward);
    }

    private static Step cut(float observation, double reward) {
        return new Step(Observation.of(observation), reward, false, true);
    }

    private static void take(Actor actor, Step... steps) {
        for (Step step : steps) {
            actor.act();
            actor.observe(step);
        }
    }

    private static Actor begin(Agent agent, float first) {
        Actor actor = agent.newActor();
        actor.begin(Observation.of(first));
        return actor;
    }

    @Test
    void actorsThatHaveFinishedTakeNoRoom() throws IOException {
        Agent agent = Pqn.builder(SPEC).network(Mlp.of()).build();
        take(begin(agent, 0), cut(1, 1));
        int savedBytes = AlgorithmsTest.state(agent).length;
        Actor early = begin(agent, 0);
        take(early, cut(1, 1));

        for (int episode = 0; episode < 2000; episode++) {
            take(begin(agent, 0), cut(1, 1));
        }

        assertThat(((BaseAgent) agent).actors.count()).isLessThan(20);
        assertThat(AlgorithmsTest.state(agent)).hasSize(savedBytes);
        early.begin(Observation.of(0));
        take(early, to(1, 1));
        assertThat(agent.steps()).isEqualTo(2003);
    }

    @Test
    void actorsThatWereDroppedInAnEpisodeAreFreedAndTheOthersKept() {
        Agent agent = dqn(1);
        Actor kept = begin(agent, 0);

        for (int episode = 1; episode <= 1000; episode++) {
            take(begin(agent, 0), to(1, 1));
            if (episode % 100 == 0) {
                System.gc();
            }
        }

        assertThat(((BaseAgent) agent).actors.count()).isLessThan(400);
        take(kept, to(1, 1));
    }

    private static Agent dqn(int steps) {
        return Dqn.builder(SPEC)
                .discount(0.5)
                .replay(NStep.of(steps, UniformReplay.of(100)))
                .build();
    }

    /** Each stored transition's return, by where it starts. */
    private static Map<Integer, Double> returns(Agent agent) {
        ReplayBuffer replay = ((ReplayAgent) agent).replay;
        ReplayBatch batch = new ReplayBatch(replay.layout(), 256);
        replay.sample(batch, 0);
        Map<Integer, Double> returns = new HashMap<>();
        for (int row = 0; row < batch.size(); row++) {
            double last = batch.observations()[batch.nextRows()[row]];
            returns.put((int) batch.observations()[row], batch.rewards()[row] + batch.discounts()[row] * last);
        }
        return returns;
    }

    @Test
    void twoInterleavedActorsGetTheReturnsThatEachWouldAlone() {
        Agent agent = dqn(2);
        Actor first = begin(agent, 0);
        Actor second = begin(agent, 100);
        second.act();
        take(first, to(4, 1));
        second.observe(to(104, 10));
        take(first, to(8, 2));
        take(second, new Step(Observation.of(108), 20, true, false));
        take(first, cut(16, 4));

        assertThat(returns(agent)).isEqualTo(Map.of(0, 4.0, 4, 8.0, 8, 12.0, 100, 20.0, 104, 20.0));
    }

    @Test
    void aTimeLimitIsNotTerminal() {
        Agent agent = dqn(1);
        take(begin(agent, 0), cut(10, 1));
        take(begin(agent, 1), new Step(Observation.of(10), 1, true, false));
        assertThat(returns(agent)).isEqualTo(Map.of(0, 6.0, 1, 1.0));
    }

    @Test
    void anNStepReturnIsDiscountedByDuration() {
        Agent agent = dqn(3);
        take(begin(agent, 0), to(1, 1).lasting(2), cut(8, 4));
        assertThat(returns(agent)).containsEntry(0, 3.0);
    }

    @Test
    void theTrainerKeepsTheLastObservationAndJoinsNoEpisodes() {
        Agent agent = dqn(1);
        List<Episode> episodes = new ArrayList<>();
        Trainer.of(agent, () -> TimeLimit.of(4, new Counter()))
                .steps(8)
                .listener(new TrainingListener() {
                    @Override
                    public void onEpisode(long steps, Episode episode) {
                        episodes.add(episode);
                    }
                })
                .run();

        assertThat(((ReplayAgent) agent).replay.size()).isEqualTo(8);
        assertThat(returns(agent)).isEqualTo(Map.of(0, 1.5, 1, 2.0, 2, 2.5, 3, 3.0));
        assertThat(episodes).extracting(Episode::totalReward).containsExactly(4.0, 4.0);
    }

    private static final class Counter implements Environment {
        private int count;

        @Override
        public Spec spec() {
            return SPEC;
        }

        @Override
        public Observation reset(long seed) {
            count = 0;
            return Observation.of(0);
        }

        @Override
        public Step step(int action) {
            return to(++count, 1);
        }
    }

    /** Networks whose output is their input, in both algorithms that use lambda-returns. */
    private static List<RolloutAgent> rolloutAgents(int steps, double lambda) {
        Architecture identity = new Architecture.Wrapper(Mlp.of()) {
            @Override
            public Node head(Node features, int actions, int values) {
                return features.plus(features.dense(1).times(features.minus(features)))
                        .reshape(1, 1);
            }
        };
        return Stream.of(Pqn.builder(SPEC), Ppo.builder(SPEC))
                .map(builder -> (RolloutAgent) builder.network(identity)
                        .normalizeRewards(false)
                        .discount(0.5)
                        .lambda(lambda)
                        .environments(1)
                        .rolloutSteps(steps)
                        .minibatchSize(steps)
                        .build())
                .toList();
    }

    @Test
    void aTruncationCutsTheAdvantageSumButKeepsTheBootstrap() {
        for (RolloutAgent agent : rolloutAgents(2, 1)) {
            Actor actor = begin(agent, 0);
            take(actor, cut(4, 1));
            actor.begin(Observation.of(0));
            take(actor, to(0, 100));
            assertThat(agent.returns[0] - agent.values[0]).isEqualTo(3);
        }
    }

    @Test
    void lambdaReturnsAreDiscountedByDuration() {
        for (RolloutAgent agent : rolloutAgents(2, 1)) {
            take(begin(agent, 0), to(50, 1).lasting(2), to(8, 4));
            assertThat(agent.returns).containsExactly(3, 8);
        }
    }

    @Test
    void lambdaMixesTheNextValueWithTheNextReturnOfTheSameActor() {
        for (RolloutAgent agent : rolloutAgents(4, 0.25)) {
            Actor first = begin(agent, 0);
            Actor second = begin(agent, 0);
            take(first, to(4, 1));
            take(second, to(40, 10));
            second.begin(Observation.of(0));
            take(first, new Step(Observation.of(99), 8, true, false));
            take(second, to(2, 0));
            // 1 + 0.5 * (0.25 * 8 + 0.75 * 4), and the abandoned episode is bootstrapped.
            assertThat(agent.returns).containsExactly(3.5f, 30, 8, 1);
        }
    }

    @Test
    void rewardsAreScaledAndThePolicyRemembersByHowMuch() {
        Agent agent = Dqn.builder(SPEC)
                .discount(0.5)
                .rewardScale(0.25)
                .replay(UniformReplay.of(100))
                .build();
        // The discounted returns are 4 and 8, whose deviation is 2. The replay holds rewards that are not yet
        // normalized.
        take(begin(agent, 1), to(2, 4), cut(0, 6));
        assertThat(returns(agent)).isEqualTo(Map.of(1, 2.0, 2, 1.5));
        assertThat(((NetworkPolicy) agent.policy()).rewardScale()).isEqualTo(0.125);
    }

    @Test
    void badStepsAreRefusedWithTheStepAndTheCauseAndLoseNothing() {
        Agent agent = dqn(1);
        Actor actor = begin(agent, 0);
        assertThatThrownBy(() -> actor.observe(to(1, 0)))
                .hasMessage("observe() was called, but this actor is waiting for act()");
        take(actor, to(1, 0));
        actor.act();
        assertThatThrownBy(() -> actor.observe(to(2, Double.NaN)))
                .hasMessageStartingWith("at step 2: the reward is NaN");
        assertThatThrownBy(() -> actor.observe(to(Float.NaN, 0)))
                .hasMessageStartingWith("at step 2: part 'state' holds NaN");
        assertThatThrownBy(() -> actor.observe(to(2, 0).lasting(-1))).hasMessageContaining("duration");
        actor.observe(to(2, 0));
        assertThat(returns(agent)).isEqualTo(Map.of(0, 0.5, 1, 1.0));
    }

    @Test
    void aRefusedBatchLeavesItsOtherActorsAsTheyWere() {
        Agent agent = dqn(1);
        Actor ready = begin(agent, 0);
        assertThatThrownBy(() -> agent.act(List.of(ready, agent.newActor()), new int[2]))
                .hasMessageContaining("begin()");
        take(ready, to(1, 0));
        assertThat(agent.steps()).isEqualTo(1);
    }

    @Test
    void trainingStopsWhenTheLossIsNotFinite() {
        Agent agent = Dqn.builder(SPEC)
                .normalizeRewards(false)
                .replay(UniformReplay.of(10))
                .warmupSteps(0)
                .trainEverySteps(1)
                .build();
        assertThatThrownBy(() -> take(begin(agent, 0), to(1, 1e30)))
                .isInstanceOf(ArithmeticException.class)
                .hasMessageStartingWith("training diverged at step 1: the loss is Infinity");
    }

    @Test
    void aRestoredAgentCarriesOnExploringAndHandsOutItsActorsAgain() throws IOException {
        Dqn.Builder settings = Dqn.builder(SPEC).exploration(Exploration.epsilonGreedy(Schedule.linear(1, 0, 100)));
        Agent saved = settings.build();
        take(begin(saved, 0), Collections.nCopies(50, to(1, 0)).toArray(Step[]::new));
        Agent restored = settings.build();
        Archive.restore(restored, new ByteArrayInputStream(AlgorithmsTest.state(saved)));

        assertThat(restored.diagnostics()).containsEntry("epsilon", 0.5);
        take(restored.newActor(), to(1, 0));
        assertThat(restored.steps()).isEqualTo(51);
    }
}
