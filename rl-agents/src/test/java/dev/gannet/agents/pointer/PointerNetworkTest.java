package dev.gannet.agents.pointer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Archive;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import dev.gannet.core.network.Parameter;
import dev.gannet.nn.SimdEngine;
import dev.gannet.nn.Weights;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PointerNetworkTest {
    private static final SimdEngine ENGINE = SimdEngine.withThreads(1);
    private static final Reinforce SETTINGS = Reinforce.of(8, Schedule.constant(0.02));

    /** Pick some of the items, never item 0, for the largest sum of values. */
    private static final class Basket implements Instance<Picking> {
        final double[] values;
        final int picks;

        Basket(int items, int picks, long seed) {
            values = Seeds.random(seed).doubles(items, -1, 1).toArray();
            this.picks = picks;
        }

        double leastCost() {
            return Arrays.stream(values, 1, values.length)
                    .map(value -> -value)
                    .sorted()
                    .limit(picks)
                    .sum();
        }

        @Override
        public int items() {
            return values.length;
        }

        @Override
        public int mostPicks() {
            return picks;
        }

        @Override
        public int views() {
            return 2;
        }

        @Override
        public Picking begin(int view) {
            return new Picking(this, new ArrayList<>());
        }
    }

    private record Picking(Basket basket, List<Integer> picked) implements Rollout {
        @Override
        public void describeItem(int item, float[] into, int at) {
            into[at] = (float) basket.values[item];
        }

        @Override
        public void describeState(float[] into, int at) {
            into[at] = picked.size() / 3f;
        }

        @Override
        public void describeChoice(int item, float[] into, int at) {
            describeItem(item, into, at);
        }

        @Override
        public boolean allows(int item) {
            return item > 0 && picked.size() < basket.picks && !picked.contains(item);
        }

        @Override
        public void pick(int item) {
            assertThat(allows(item)).isTrue();
            picked.add(item);
        }

        @Override
        public double cost() {
            return -picked.stream().mapToDouble(item -> basket.values[item]).sum();
        }
    }

    private static PointerNetwork untrained(int choiceFeatures) {
        return PointerNetwork.untrained(new PointerShape(1, 1, choiceFeatures, 8), 1);
    }

    private static void train(PointerLearner learner, int updates) {
        for (int update = 0; update < updates; update++) {
            learner.update(IntStream.range(0, 4)
                    .mapToObj(index -> new Basket(7, 2, learner.instances() + index))
                    .toList());
        }
    }

    private static double meanGap(PointerNetwork network) {
        return IntStream.range(0, 50)
                .mapToObj(index -> new Basket(9, 3, ~index))
                .mapToDouble(basket -> network.greedy(basket).cost() - basket.leastCost())
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void learnsARuleThatHoldsForMoreItemsToo(int choiceFeatures) {
        PointerLearner learner = new PointerLearner(untrained(choiceFeatures), SETTINGS, 1, ENGINE);
        train(learner, 200);
        assertThat(meanGap(learner.network())).isLessThan(0.1).isLessThan(meanGap(untrained(choiceFeatures)) / 2);
    }

    @Test
    void theGradientIsThatOfTheExpectedCostEstimatedByDifferences() {
        PointerShape shape = untrained(1).shape();
        float[] values = Parameter.initialValues(shape.parameters(), 3);
        float[] gradient = new float[values.length];
        double cost = meanCost(shape, values, gradient);
        double norm = Math.sqrt(IntStream.range(0, values.length)
                .mapToDouble(at -> gradient[at] * gradient[at])
                .sum());
        double step = 0.03;
        double[] costs = new double[2];
        for (int side = 0; side < 2; side++) {
            float[] moved = values.clone();
            for (int at = 0; at < moved.length; at++) {
                moved[at] += (float) ((2 * side - 1) * step * gradient[at] / norm);
            }
            costs[side] = meanCost(shape, moved, new float[values.length]);
        }
        assertThat(cost).isBetween(costs[0], costs[1]);
        assertThat((costs[1] - costs[0]) / (2 * step)).isCloseTo(norm, within(0.15 * norm));
    }

    private static double meanCost(PointerShape shape, float[] values, float[] gradient) {
        Weights weights = ENGINE.weights(shape.parameters(), values);
        List<Picking> rollouts = PointerNetwork.begin(new Basket(5, 2, 1), 10_000);
        // One step more than is played, whose gradient must be nothing.
        PointerBatch batch = new PointerBatch(weights, shape, rollouts.size(), 5, 3);
        batch.play(rollouts, Seeds.random(1));
        double mean = rollouts.stream().mapToDouble(Picking::cost).average().orElseThrow();
        batch.backward(
                rollouts.stream().mapToDouble(rollout -> mean - rollout.cost()).toArray());
        weights.readGradients(gradient);
        return mean;
    }

    @Test
    void decodingStepByStepPicksAsTheUnrolledNetworkDoes() {
        PointerNetwork network = untrained(1);
        Basket basket = new Basket(12, 11, 1);
        List<Picking> unrolled = PointerNetwork.begin(basket, 1);
        new PointerBatch(network.weights(ENGINE), network.shape(), 1, 12, 11).play(unrolled, null);
        assertThat(network.greedy(basket).picked())
                .hasSize(11)
                .isEqualTo(unrolled.get(0).picked());
    }

    @ParameterizedTest
    @EnumSource(Reinforce.CostBaseline.class)
    void activeSearchBeatsAsManySamplesOfTheUntrainedNetwork(Reinforce.CostBaseline baseline) {
        Basket basket = new Basket(30, 10, 1);
        PointerLearner learner =
                new PointerLearner(untrained(0), new Reinforce(8, Schedule.constant(0.02), 1, baseline), 1, ENGINE);
        assertThat(learner.search(basket, done -> done < 40).cost())
                .isLessThan(untrained(0).sampled(basket, 320, 1).cost() - 0.5);
    }

    @Test
    void advantagesFollowTheirBaselines() {
        Advantages shared = new Advantages(Reinforce.of(2, Schedule.constant(1)));
        assertThat(shared.of(new double[] {1, 3, 12, 10})).containsExactly(new double[] {1, -1, -1, 1}, within(1e-4));
        assertThat(shared.of(new double[] {0, 0})).containsExactly(0, 0);
        Advantages moving =
                new Advantages(new Reinforce(2, Schedule.constant(1), 1, Reinforce.CostBaseline.MOVING_AVERAGE));
        moving.of(new double[] {1, 3});
        assertThat(moving.of(new double[] {1, -5})).containsExactly(new double[] {0.2, 1.4}, within(1e-4));
    }

    @Test
    void aRestoredLearnerOnMoreThreadsGoesOnExactlyAsBefore() throws IOException {
        Reinforce settings = new Reinforce(4, Schedule.linear(0.02, 0, 100), 1, Reinforce.CostBaseline.MOVING_AVERAGE);
        PointerLearner whole = new PointerLearner(untrained(1), settings, 1, ENGINE);
        train(whole, 10);
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Archive.save(whole, saved);
        train(whole, 10);
        PointerLearner resumed = new PointerLearner(untrained(1), settings, 2, SimdEngine.withThreads(2));
        Archive.restore(resumed, new ByteArrayInputStream(saved.toByteArray()));
        train(resumed, 10);
        assertThat(resumed.network().weightsSha256()).isEqualTo(whole.network().weightsSha256());
    }

    @Test
    void aFileGivesTheSameNetworkAndADamagedOneNone() throws IOException {
        ByteArrayOutputStream sink = new ByteArrayOutputStream();
        untrained(1).save(sink);
        byte[] bytes = sink.toByteArray();
        assertThat(PointerNetwork.load(new ByteArrayInputStream(bytes)).weightsSha256())
                .isEqualTo(untrained(1).weightsSha256());
        assertThatThrownBy(() -> PointerNetwork.load(new ByteArrayInputStream(bytes, 0, bytes.length - 1)))
                .isInstanceOf(IOException.class);
        bytes[bytes.length - 1] ^= 1;
        assertThatThrownBy(() -> PointerNetwork.load(new ByteArrayInputStream(bytes)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("digest");
    }

    @Test
    void aBatchPastTheMemoryIsRefusedAtOnce() {
        PointerLearner learner = new PointerLearner(untrained(1), SETTINGS, 1, ENGINE);
        assertThatThrownBy(() -> learner.prepare(new Basket(5000, 5000, 1), 8)).hasMessageContaining("fewer rollouts");
    }
}
