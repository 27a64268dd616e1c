package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Spec;
import dev.gannet.core.replay.ReplayBatch;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.ReplayLayout;
import dev.gannet.core.replay.UniformReplay;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One transition, which takes action 0, worked by hand. */
class TargetRulesTest {
    private static final float[] JUNK = {77, 99};

    @SuppressWarnings("ArrayRecordComponent")
    private record Values(float[] targetNow, float[] targetNext, float[] onlineNext) implements Backup.Outputs {}

    private static float[] targets(TargetRule rule, float reward, float discount, Values values, boolean... legalNext) {
        ReplayBuffer buffer =
                UniformReplay.of(1).create(ReplayLayout.of(Spec.vector(1, 2).withMask(), 1));
        ReplayBuffer.Writer writer = buffer.newWriter();
        writer.begin(new float[1], new boolean[] {true, true});
        writer.add(0, reward, discount, true, new float[1], legalNext, new float[0]);
        ReplayBatch batch = new ReplayBatch(buffer.layout(), 1);
        buffer.sample(batch, 0);
        return new Backup(values, 1, 2, values.targetNext().length / 2, schedule -> schedule.at(0))
                .targets(batch, true, rule);
    }

    private static float[] of(float... values) {
        return values;
    }

    @Test
    void theDoubleTargetPicksWithTheOnlineNetwork() {
        Values values = new Values(JUNK, of(2, 10), of(3, 1));
        assertThat(targets(TargetRule.plain(), 0, 0.5f, values, true, true)).containsExactly(5);
        assertThat(targets(DoubleQ.target(), 0, 0.5f, values, true, true)).containsExactly(1);
    }

    @Test
    void everyRuleHeedsTheNextMaskAndSurvivesAnEmptyOne() {
        Values values = new Values(of(100, 0), of(1, 9), of(1, 9));
        for (TargetRule rule : List.of(TargetRule.plain(), DoubleQ.target(), Munchausen.of(DoubleQ.target()))) {
            assertThat(targets(rule, 0, 0.5f, values, true, false)).containsExactly(0.5f);
            assertThat(targets(rule, 1, 0, values, false, false)).containsExactly(1);
        }
    }

    @Test
    void munchausenNeitherOverflowsNorClipsLate() {
        assertThat(munchausen(of(0, 0), of(1, 1), 0.99f)).isCloseTo(1.9918715f, within(1e-6f));
        assertThat(munchausen(of(0, 0), JUNK, 0)).isCloseTo(0.9812850f, within(1e-6f));
        assertThat(munchausen(of(0, 100), JUNK, 0)).isCloseTo(0.1f, within(1e-6f));
        assertThat(munchausen(of(0, 100), of(0, 100), 0.99f)).isCloseTo(99.1f, within(1e-5f));
    }

    private static float munchausen(float[] now, float[] next, float discount) {
        return targets(Munchausen.of(TargetRule.plain()), 1, discount, new Values(now, next, JUNK), true, true)[0];
    }

    @Test
    void munchausenOverDoubleTakesTheNextPolicyFromTheOnlineNetwork() {
        Values values = new Values(of(100, 0), of(2, 10), of(30, 1));
        assertThat(targets(Munchausen.of(DoubleQ.target()), 0, 0.5f, values, true, true))
                .containsExactly(1);
    }

    @Test
    void quantilesAreRankedByTheirMeanAndBackedUpEach() {
        Values values = new Values(JUNK, of(-10, 12, 2, 4), JUNK);
        assertThat(targets(TargetRule.plain(), 1, 0.5f, values, true, true)).containsExactly(2, 3);
    }

    @Test
    void aLearnedTemperatureMovesTowardsItsEntropyAndForcedMovesLeaveItAlone() {
        assertThat(learnedFrom(0.1, 4)).isCloseTo(Math.exp(0.1), within(1e-3));
        assertThat(learnedFrom(0.3, 4)).isCloseTo(Math.exp(-0.1), within(1e-3));
        assertThat(learnedFrom(0, 1)).isEqualTo(1);
    }

    private static double learnedFrom(double entropy, int legalActions) {
        Temperature.Live temperature = Temperature.learned(1, 0.25).learningRate(0.01).new Live();
        for (int update = 0; update < 10; update++) {
            temperature.observe(entropy, legalActions, schedule -> schedule.at(0));
            temperature.learn();
        }
        return temperature.value();
    }
}
