package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Agent;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.SimdEngine;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every combination of the six wrappers, with and without masks, against its own rule's fixed point. */
class CombinationsTest {
    private static final int STEPS = 4000;
    private static final double ALPHA = 0.5;
    private static final double TEMPERATURE = 0.2;
    private static final double TOLERANCE = 0.1;

    enum Mechanism {
        DOUBLE,
        DUELING,
        PRIORITIZED,
        N_STEP,
        MUNCHAUSEN,
        RECURRENT,
        MASKS
    }

    static Stream<List<Mechanism>> combinations() {
        List<Mechanism> all = List.of(Mechanism.values());
        return IntStream.range(0, 1 << all.size())
                .mapToObj(bits -> all.stream()
                        .filter(one -> (bits >> all.indexOf(one) & 1) == 1)
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("combinations")
    void learnsItsFixedPoint(List<Mechanism> with) {
        Corridor corridor = Corridor.endless(with.contains(Mechanism.MASKS));
        Agent agent = compose(corridor.spec(), with);
        Trainer.of(agent, () -> corridor).steps(STEPS).run();

        double[][] expected = fixedPoint(corridor, with);
        NetworkPolicy policy = (NetworkPolicy) agent.policy();
        for (int room = 0; room < Corridor.ROOMS; room++) {
            float[] values = policy.newEpisode().scores(corridor.observation(room));
            for (int action : corridor.legalActions(room)) {
                assertThat((double) values[action])
                        .as("room %d, action %d", room, action)
                        .isCloseTo(expected[room][action], within(TOLERANCE));
            }
            int chosen = policy.newEpisode().act(corridor.observation(room));
            assertThat(corridor.legalActions(room)).contains(chosen);
            assertThat(expected[room][chosen]).isCloseTo(value(corridor, expected, room, false), within(TOLERANCE));
        }
    }

    private static Agent compose(Spec spec, List<Mechanism> with) {
        Architecture network = with.contains(Mechanism.RECURRENT) ? Recurrent.lstm(Mlp.of(16), 16) : Mlp.of(16);
        TargetRule target = with.contains(Mechanism.DOUBLE) ? DoubleQ.target() : TargetRule.plain();
        ReplayBuffer.Factory replay = with.contains(Mechanism.PRIORITIZED)
                ? PrioritizedReplay.of(2 * STEPS).correction(Schedule.constant(1))
                : UniformReplay.of(2 * STEPS);
        Dqn.Builder builder = Dqn.builder(spec)
                .network(with.contains(Mechanism.DUELING) ? Dueling.of(network) : network)
                .target(
                        with.contains(Mechanism.MUNCHAUSEN)
                                ? Munchausen.of(target).alpha(ALPHA).temperature(Temperature.fixed(TEMPERATURE))
                                : target)
                .replay(with.contains(Mechanism.N_STEP) ? NStep.of(2, replay) : replay)
                .exploration(Exploration.epsilonGreedy(Schedule.constant(1)))
                .discount(Corridor.DISCOUNT)
                .normalizeRewards(false)
                .trainEverySteps(4)
                .learningRate(Schedule.linear(0.02, 0, STEPS))
                .adamEpsilon(1e-12)
                .batchSize(32)
                .warmupSteps(500)
                .targetSyncUpdates(10)
                .engine(SimdEngine.withThreads(1));
        return (with.contains(Mechanism.RECURRENT) ? builder.sequenceSteps(2).burnInSteps(1) : builder).build();
    }

    /** The second step of an n-step return follows the behaviour, which here picks evenly among the legal actions. */
    private static double[][] fixedPoint(Corridor corridor, List<Mechanism> with) {
        boolean soft = with.contains(Mechanism.MUNCHAUSEN);
        double[][] q = new double[Corridor.ROOMS][Corridor.ACTIONS];
        for (int sweep = 0; sweep < 300; sweep++) {
            for (int room = 0; room < Corridor.ROOMS; room++) {
                for (int action : corridor.legalActions(room)) {
                    int next = Corridor.next(room, action);
                    double future = next >= 0 && with.contains(Mechanism.N_STEP)
                            ? Arrays.stream(corridor.legalActions(next))
                                    .mapToDouble(second -> Corridor.reward(next, second)
                                            + Corridor.DISCOUNT * value(corridor, q, Corridor.next(next, second), soft))
                                    .average()
                                    .orElseThrow()
                            : value(corridor, q, next, soft);
                    double bonus = soft ? ALPHA * Math.max(-1, q[room][action] - value(corridor, q, room, true)) : 0;
                    q[room][action] = Corridor.reward(room, action) + bonus + Corridor.DISCOUNT * future;
                }
            }
        }
        return q;
    }

    private static double value(Corridor corridor, double[][] q, int room, boolean soft) {
        if (room < 0) {
            return 0;
        }
        double[] legal = Arrays.stream(corridor.legalActions(room))
                .mapToDouble(action -> q[room][action])
                .toArray();
        return soft
                ? TEMPERATURE
                        * Math.log(Arrays.stream(legal)
                                .map(value -> Math.exp(value / TEMPERATURE))
                                .sum())
                : Arrays.stream(legal).max().orElseThrow();
    }

    @Test
    void softActorCriticLearnsTheSoftOptimalPolicy() {
        Corridor corridor = Corridor.endless(true);
        Agent agent = Sac.builder(corridor.spec())
                .network(Mlp.of(16))
                .temperature(Temperature.fixed(TEMPERATURE))
                .discount(Corridor.DISCOUNT)
                .learningRate(Schedule.linear(0.01, 0, STEPS))
                .normalizeRewards(false)
                .replay(UniformReplay.of(2 * STEPS))
                .targetSoftRate(0.1)
                .warmupSteps(200)
                .trainEverySteps(2)
                .build();
        Trainer.of(agent, () -> corridor).steps(STEPS).run();

        double[][] q = new double[Corridor.ROOMS][Corridor.ACTIONS];
        for (int cell = 0; cell < 2700; cell++) {
            int room = cell / 3 % 3;
            q[room][cell % 3] = Corridor.reward(room, cell % 3)
                    + Corridor.DISCOUNT * value(corridor, q, Corridor.next(room, cell % 3), true);
        }
        for (int room = 0; room < Corridor.ROOMS; room++) {
            float[] logits = ((NetworkPolicy) agent.policy()).scores(corridor.observation(room));
            assertThat(TEMPERATURE * (logits[0] - logits[1])).isCloseTo(q[room][0] - q[room][1], within(0.01));
        }
    }
}
