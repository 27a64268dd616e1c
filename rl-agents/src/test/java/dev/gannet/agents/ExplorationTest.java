package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Observation;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.nn.Mlp;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExplorationTest {
    private static final int STEPS = 100_000;
    private static final Spec SPEC = Spec.vector(1, 4).withMask();
    private static final Observation ALL_LEGAL = Observation.of(0).withMask(true, true, true, true);

    /** Nothing is earned, so its best action is always the first legal one. */
    private static Agent withEpsilon(double epsilon) {
        return TabularQ.builder(SPEC)
                .exploration(Exploration.extendedEpsilonGreedy(Schedule.constant(epsilon)))
                .build();
    }

    private static double shareOf(int[] actions, int action) {
        return (double) Arrays.stream(actions).filter(taken -> taken == action).count() / STEPS;
    }

    private static double changeRate(int[] actions) {
        return (double) IntStream.range(1, STEPS)
                        .filter(step -> actions[step] != actions[step - 1])
                        .count()
                / STEPS;
    }

    private static int[] actions(Agent agent, int episodeSteps, IntFunction<Observation> seen) {
        Actor actor = agent.newActor();
        int[] actions = new int[STEPS];
        for (int step = 0; step < STEPS; step++) {
            if (step % episodeSteps == 0) {
                actor.begin(seen.apply(step));
            }
            actions[step] = actor.act();
            actor.observe(new Step(seen.apply(step + 1), 0, (step + 1) % episodeSteps == 0, false));
        }
        return actions;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 1000})
    void epsilonIsTheShareOfRandomStepsHoweverShortTheEpisodes(int episodeSteps) {
        int[] actions = actions(withEpsilon(0.2), episodeSteps, step -> ALL_LEGAL);

        assertThat(shareOf(actions, 0)).isCloseTo(1 - 0.2 * 3 / 4, within(0.02));
    }

    @Test
    void randomActionsAreHeld() {
        int[] actions = actions(withEpsilon(1), STEPS, step -> ALL_LEGAL);

        // A hold lasts 3.33 steps on average, and three new draws in four differ.
        assertThat(changeRate(actions)).isCloseTo(0.75 / 3.33, within(0.015));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 3.33"})
    void ppoDrawsByItsProbabilitiesWhetherOrNotItHoldsItsDraws(double share, double meanSteps) {
        Agent agent = Ppo.builder(SPEC)
                .network(Mlp.of())
                .learningRate(Schedule.constant(0))
                .epochs(1)
                .heldDraws(Schedule.constant(share))
                .build();
        float[] logits = ((NetworkPolicy) agent.policy()).scores(ALL_LEGAL);
        double total = IntStream.range(0, 4)
                .mapToDouble(action -> Math.exp(logits[action]))
                .sum();
        int[] actions = actions(agent, STEPS, step -> ALL_LEGAL);

        double sameByChance = 0;
        for (int action = 0; action < 4; action++) {
            double probability = Math.exp(logits[action]) / total;
            assertThat(shareOf(actions, action)).isCloseTo(probability, within(0.02));
            sameByChance += probability * probability;
        }
        assertThat(changeRate(actions)).isCloseTo((1 - sameByChance) / meanSteps, within(0.015));
    }

    @Test
    void aHeldActionIsDroppedWhenItIsMasked() {
        int[] actions = actions(
                withEpsilon(1),
                STEPS,
                step -> Observation.of(0).withMask(step % 4 != 0, step % 4 != 1, step % 4 != 2, step % 4 != 3));

        assertThat(IntStream.range(0, STEPS).filter(step -> actions[step] == step % 4))
                .isEmpty();
    }
}
