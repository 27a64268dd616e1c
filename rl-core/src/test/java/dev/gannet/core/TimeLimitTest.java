package dev.gannet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TimeLimitTest {
    private static final class EndsAtThree implements Environment {
        private int count;

        @Override
        public Spec spec() {
            return Spec.vector(1, 1);
        }

        @Override
        public Observation reset(long seed) {
            count = 0;
            return Observation.of(0);
        }

        @Override
        public Step step(int action) {
            count++;
            return new Step(Observation.of(count), 10.0 * count, count == 3, false, 0.5);
        }

        @Override
        public Map<String, Double> metrics() {
            return Map.of("count", (double) count);
        }
    }

    @Test
    void truncatesEveryEpisodeAtTheLimitAndKeepsTheRestOfTheStep() {
        Environment limited = TimeLimit.of(2, new EndsAtThree());
        for (int episode = 0; episode < 2; episode++) {
            limited.reset(episode);
            assertThat(limited.step(0).ended()).isFalse();
            Step last = limited.step(0);
            assertThat(last).isEqualTo(new Step(last.observation(), 20, false, true, 0.5));
            assertThat(last.observation().part(0)).containsExactly(2);
            assertThat(limited.metrics()).isEqualTo(Map.of("count", 2.0));
        }
    }

    @Test
    void aTaskThatEndsOnTheLastStepIsStillTerminated() {
        Environment limited = TimeLimit.of(3, new EndsAtThree());
        limited.reset(0);
        limited.step(0);
        limited.step(0);
        assertThat(limited.step(0).terminated()).isTrue();
    }

    @Test
    void refusesALimitOfZero() {
        assertThatThrownBy(() -> TimeLimit.of(0, new EndsAtThree()))
                .hasMessage("limitSteps must be at least 1, but is 0");
    }
}
