package dev.gannet.core;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EnvironmentCheckerTest {
    /** Counts to five from a seeded start. Each test breaks one of its hooks. */
    private static class Counter implements Environment {
        int count;
        float start;

        @Override
        public Spec spec() {
            return Spec.vector(2, 2).withMask();
        }

        @Override
        public Observation reset(long seed) {
            count = 0;
            start = start(seed);
            return Observation.of(values()).withMask(mask());
        }

        @Override
        public Step step(int action) {
            count++;
            return new Step(Observation.of(values()).withMask(mask()), reward(), terminated(), false);
        }

        float start(long seed) {
            return Seeds.random(seed).nextFloat();
        }

        float[] values() {
            return new float[] {start, count};
        }

        boolean[] mask() {
            return new boolean[] {count < 5, count % 2 == 0};
        }

        double reward() {
            return 1;
        }

        boolean terminated() {
            return count == 5;
        }
    }

    private static class Curriculum extends Counter {
        int episodes;

        @Override
        float start(long seed) {
            return episodes++;
        }
    }

    private static final class SavedCurriculum extends Curriculum implements Stateful {
        @Override
        public void persist(Archive archive) {
            episodes = archive.value(episodes);
        }
    }

    private static void assertNames(Supplier<Environment> environments, String... words) {
        assertThatThrownBy(() -> EnvironmentChecker.check(environments, 6, 50))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void passesSoundEnvironments() {
        assertThatCode(() -> {
                    EnvironmentChecker.check(Counter::new);
                    EnvironmentChecker.check(SavedCurriculum::new);
                    EnvironmentChecker.check(() -> TimeLimit.of(3, new SavedCurriculum()));
                })
                .doesNotThrowAnyException();
    }

    @Test
    void namesAWrongShape() {
        class Wrong extends Counter {
            @Override
            float[] values() {
                return new float[3];
            }
        }
        assertNames(Wrong::new, "Wrong, seed ", "reset: part 'state' has 3 values");
    }

    @Test
    void namesValuesThatAreNotFinite() {
        class InObservation extends Counter {
            @Override
            float[] values() {
                return new float[] {0, count == 3 ? Float.NaN : 0};
            }
        }
        class InReward extends Counter {
            @Override
            double reward() {
                return 1.0 / (count - 2);
            }
        }
        class InMetric extends Counter {
            @Override
            public Map<String, Double> metrics() {
                return Map.of("rate", Double.NaN);
            }
        }
        assertNames(InObservation::new, "step 3: part 'state' holds NaN at index 1");
        assertNames(InReward::new, "step 2: the reward is Infinity");
        assertNames(InMetric::new, "the metric 'rate' must be a finite number");
    }

    @Test
    void namesAMaskWithNoLegalAction() {
        class Stuck extends Counter {
            @Override
            boolean[] mask() {
                return new boolean[] {count != 4, false};
            }
        }
        assertNames(Stuck::new, "step 4: the mask has no legal action");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void namesReusedArrays(int buffers) {
        class Values extends Counter {
            final float[][] ring = new float[buffers][2];

            @Override
            float[] values() {
                ring[count % buffers][1] = count;
                return ring[count % buffers];
            }
        }
        class Masks extends Counter {
            final boolean[][] ring = new boolean[buffers][2];

            @Override
            boolean[] mask() {
                System.arraycopy(super.mask(), 0, ring[count % buffers], 0, 2);
                return ring[count % buffers];
            }
        }
        assertNames(Values::new, "part 'state' of an earlier observation has changed");
        assertNames(Masks::new, "the mask of an earlier observation has changed");
    }

    @Test
    void namesASeedThatDoesNotRepeat() {
        UniformRandomProvider shared = Seeds.random(1);
        class Unseeded extends Counter {
            @Override
            double reward() {
                return shared.nextDouble();
            }
        }
        assertNames(Unseeded::new, "step 1: two runs differ in the reward", "the seed does not repeat");
    }

    @Test
    void namesStateThatOutlivesAReset() {
        assertNames(Curriculum::new, "two runs differ in part 'state'", "reset must clear");
    }

    @Test
    void namesAnEpisodeThatNeverEnds() {
        class Endless extends Counter {
            @Override
            boolean[] mask() {
                return new boolean[] {true, true};
            }

            @Override
            boolean terminated() {
                return false;
            }
        }
        assertNames(Endless::new, "step 50: the episode has not ended", "TimeLimit");
    }

    @Test
    void triesNegativeSeeds() {
        class Indexed extends Counter {
            @Override
            float start(long seed) {
                float[] starts = new float[1000];
                return starts[(int) (seed % 1000)];
            }
        }
        assertNames(Indexed::new, "seed -", "it threw java.lang.ArrayIndexOutOfBoundsException");
    }

    @Test
    void namesASharedInstance() {
        Counter only = new Counter();
        assertNames(() -> only, "a new environment on every call");
    }
}
