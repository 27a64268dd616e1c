package dev.gannet.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class EvaluationTest {
    /** One step, which pays by the seed. */
    private static final class Lottery implements Environment {
        private long seed;

        @Override
        public Spec spec() {
            return Spec.vector(1, 2);
        }

        @Override
        public Observation reset(long value) {
            seed = value;
            return Observation.of(0);
        }

        @Override
        public Step step(int action) {
            return new Step(Observation.of(0), (double) (seed % 4), true, false);
        }

        @Override
        public Map<String, Double> metrics() {
            return seed % 4 == 3 ? Map.of("jackpot", 7.0) : Map.of();
        }
    }

    @Test
    void givesStudentsInterval() {
        Scores scores = Evaluation.of(Lottery::new).episodes(4).run(Baseline.random());

        // Of 0, 1, 2 and 3: 3.1824 * 1.2910 / 2.
        assertThat(scores.mean("return")).isEqualTo(1.5);
        assertThat(scores.estimate("return").margin()).isCloseTo(2.0543, within(1e-4));
        assertThat(scores.estimate("jackpot")).isEqualTo(new Estimate(7, Double.NaN, 1));
        assertThatThrownBy(() -> scores.mean("luck")).hasMessageContaining("jackpot");
    }

    @Test
    void refusesToShareAnEnvironmentBetweenThreads() {
        Lottery only = new Lottery();
        assertThatThrownBy(() -> Evaluation.of(() -> only).threads(2).run(Baseline.random()))
                .hasMessageContaining("a new environment");
    }

    @Test
    void doesNotDependOnTheThreads() {
        Evaluation<Lottery> evaluation = Evaluation.of(Lottery::new).episodes(500);
        assertThat(evaluation.threads(3).run(Baseline.random())).isEqualTo(evaluation.run(Baseline.random()));
    }

    @Property(seed = "1")
    void neverScoresASeedThatTrainingCanUse(@ForAll long seed, @ForAll @IntRange(max = 999_999) int episode) {
        assertThat(Seeds.training(seed, episode)).isNegative();
        assertThat(Seeds.evaluation(seed, episode)).isNotNegative();
    }

    private static final class Treadmill implements Environment {
        @Override
        public Spec spec() {
            return Spec.vector(1, 1);
        }

        @Override
        public Observation reset(long seed) {
            return Observation.of(0);
        }

        @Override
        public Step step(int action) {
            return Step.of(Observation.of(0), 1);
        }
    }

    @Test
    void anEpisodeThatNeverEndsIsAnError() {
        assertThatThrownBy(() -> Evaluation.of(Treadmill::new).threads(2).run(Baseline.random()))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("Treadmill", "1,000,000 steps", "TimeLimit");
    }

    @Test
    void aTimeLimitMayBeLongerThanThat() {
        Evaluation<?> evaluation = Evaluation.of(() -> TimeLimit.of(1_000_001, new Treadmill()));

        assertThat(evaluation.episodes(1).run(Baseline.random()).mean("length")).isEqualTo(1_000_001);
    }
}
