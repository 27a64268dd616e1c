package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Choices;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import dev.gannet.nn.Mlp;
import dev.gannet.nn.SimdEngine;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;

class LossesTest {
    @Test
    void importanceWeightsReachTheLossButNotThePriority() {
        ValueLoss loss = new ValueLoss(Loss.SQUARED, 2, 2, 2, 1);
        int[] taken = {1, 0};
        int[] lengths = {1, 1};
        assertThat(loss.compute(new float[] {9, 1, 1, 9}, taken, new float[2], new float[] {1, 0.25f}, lengths))
                .isEqualTo(0.3125);
        assertThat(loss.gradients).containsExactly(0, 0.5f, 0.125f, 0);

        loss.compute(new float[] {9, 3, 3, 9}, taken, new float[2], new float[] {0.5f, 0.5f}, lengths);
        assertThat(loss.errors).containsExactly(3, 3);
    }

    @Test
    void paddingAddsNothing() {
        ValueLoss loss = new ValueLoss(Loss.SQUARED, 4, 4, 1, 1);
        double mean = loss.compute(
                new float[] {1, 3, 99, Float.NaN}, new int[4], new float[4], new float[] {1}, new int[] {2});
        assertThat(2 * mean).isEqualTo(5);
        assertThat(loss.gradients).containsExactly(0.5f, 1.5f, 0, 0);
    }

    @Test
    void huberIsLinearBeyondOne() {
        assertThat(List.of(Loss.HUBER.of(0.5f), Loss.HUBER.of(-3), Loss.HUBER.slope(-3)))
                .containsExactly(0.125f, 2.5f, -1f);
    }

    @Test
    void eachQuantileIsPulledByItsLevel() {
        ValueLoss loss = new ValueLoss(Loss.HUBER, 1, 1, 1, 2);
        // Both estimates lie 2 above one sample and 2 below the other; the levels are 1/4 and 3/4.
        assertThat(loss.compute(new float[] {0, 0}, new int[1], new float[] {-2, 2}, new float[] {1}, new int[] {1}))
                .isEqualTo(1.5);
        assertThat(loss.gradients).containsExactly(0.25f, -0.25f);
    }

    @Property(seed = "1", tries = 20)
    void theQuantileLossIsTheSumOverAllPairs(
            @ForAll Loss kind,
            @ForAll @IntRange(min = 1, max = 9) int rows,
            @ForAll @IntRange(min = 2, max = 12) int quantiles) {
        UniformRandomProvider random = Seeds.random(rows);
        float[] outputs = new float[rows * 3 * quantiles];
        float[] targets = new float[rows * quantiles];
        float[] weights = new float[rows];
        for (float[] values : List.of(outputs, targets, weights)) {
            for (int index = 0; index < values.length; index++) {
                values[index] = 3 * random.nextFloat();
            }
        }
        int[] taken = random.ints(rows, 0, 3).toArray();
        double total = 0;
        float[] gradients = new float[outputs.length];
        for (int pair = 0; pair < rows * quantiles * quantiles; pair++) {
            int row = pair / quantiles / quantiles;
            int quantile = pair / quantiles % quantiles;
            int at = (row * 3 + taken[row]) * quantiles + quantile;
            float error = outputs[at] - targets[row * quantiles + pair % quantiles];
            float level = (quantile + 0.5f) / quantiles;
            float share = (error < 0 ? level : 1 - level) * weights[row] / rows / quantiles;
            total += share * kind.of(error);
            gradients[at] += share * kind.slope(error);
        }
        ValueLoss loss = new ValueLoss(kind, rows, rows, 3, quantiles);
        int[] lengths = IntStream.generate(() -> 1).limit(rows).toArray();
        for (int round = 0; round < 2; round++) {
            assertThat(loss.compute(outputs, taken, targets, weights, lengths)).isCloseTo(total, within(1e-4));
            assertThat(loss.gradients).containsExactly(gradients, within(1e-5f));
        }
    }

    @Test
    void theDuelingMeanStaysWithinItsRow() {
        Graph graph = Dueling.of(Mlp.of()).graph(Spec.vector(2, 2), 2);
        // The advantages are the inputs, and the value is 0.
        Network network = SimdEngine.withThreads(1).build(graph, new float[] {1, 0, 0, 1, 0, 0, 0, 0, 0}, 1);
        float[] values = new float[4];
        network.forward(Batch.of(new float[] {1, 3, 10, 30}, 2), Network.Mode.ACT, values);
        assertThat(values).containsExactly(-1, 1, -10, 10);
    }

    @Test
    void ppoStopsPullingOnceTheRatioIsClipped() {
        float[] old = {0.25f, 0.75f};
        PolicyLoss.Terms terms = new PolicyLoss.Terms();
        terms.clipRange = 0.2;
        terms.share = 1;
        boolean[] legal = {true, true};
        float[] logits = new float[2];
        // The ratio is 2.
        assertThat(new PolicyLoss(2).apply(logits, legal, 0, 1, old, new float[2], 0, terms))
                .isEqualTo(-1.2);
        assertThat(logits).containsExactly(new float[] {0, 0}, within(0f));
        assertThat(new PolicyLoss(2).apply(logits, legal, 0, -1, old, new float[2], 0, terms))
                .isEqualTo(2);
        assertThat(logits).containsExactly(1, -1);
    }

    @Property(seed = "1")
    void ppoGradientMatchesFiniteDifferences(@ForAll long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        boolean[] legal = {true, true, false, true};
        Supplier<float[]> draw = () -> new float[] {random.nextFloat(), random.nextFloat(), 50, random.nextFloat()};
        float[] old = new float[4];
        float[] oldLogarithms = new float[4];
        new Choices(4).softmax(draw.get(), legal, 0, 1, old, oldLogarithms);
        PolicyLoss.Terms terms = new PolicyLoss.Terms();
        terms.clipRange = Double.POSITIVE_INFINITY;
        terms.divergenceWeight = 0.7;
        terms.entropyWeight = 0.3;
        terms.share = 0.5;
        Function<float[], Double> loss =
                at -> new PolicyLoss(4).apply(at, legal, 1, -1.5, old, oldLogarithms, 0, terms);
        float[] logits = draw.get();
        float[] gradient = logits.clone();
        double unused = loss.apply(gradient);
        for (int index = 0; index < 4; index++) {
            float[] up = logits.clone();
            float[] down = logits.clone();
            up[index] += 0.01f;
            down[index] -= 0.01f;
            assertThat((loss.apply(up) - loss.apply(down)) / 0.02).isCloseTo(gradient[index], within(1e-3));
        }
    }
}
