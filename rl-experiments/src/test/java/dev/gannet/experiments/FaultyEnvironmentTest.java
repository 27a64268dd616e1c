package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.agents.TabularQ;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Training episodes have three steps. What the others do is up to each test. */
@Timeout(60)
class FaultyEnvironmentTest {
    private final AtomicInteger open = new AtomicInteger();
    private volatile long mostSteps = Long.MAX_VALUE;
    private volatile IntPredicate ends = step -> step == 3;
    private int failingStep = -1;

    @TempDir
    Path folder;

    private final class Simulator implements Environment, AutoCloseable {
        private boolean training;
        private int step;

        Simulator() {
            open.incrementAndGet();
        }

        @Override
        public Spec spec() {
            return Spec.vector(1, 2);
        }

        @Override
        public Observation reset(long seed) {
            training = seed < 0;
            step = 0;
            return Observation.of(0);
        }

        @Override
        public Step step(int action) {
            if (training && --failingStep == 0) {
                throw new IllegalStateException("the simulator is gone");
            }
            step++;
            return new Step(Observation.of(step % 4), action, training ? step == 3 : ends.test(step), false);
        }

        @Override
        public long maxEpisodeSteps() {
            return mostSteps;
        }

        @Override
        public void close() {
            open.decrementAndGet();
        }
    }

    private Recipe recipe() {
        return Recipe.of(
                        (Task<Simulator>) Simulator::new,
                        (spec, seed, engine) -> TabularQ.builder(spec).build(),
                        100)
                .with(Map.of("validation.everySteps", 10, "evaluation.episodes", 2));
    }

    @AfterEach
    void allWereClosed() {
        assertThat(open).hasValue(0);
    }

    @Test
    void anEndlessEpisodeYieldsToTheTimeLimitAndItsValidationIsMadeUp() throws IOException {
        Path whole = folder.resolve("whole");
        Path broken = folder.resolve("broken");
        Run.of(recipe()).in(whole).train();
        ends = step -> false;

        Result stopped = Run.of(recipe())
                .in(broken)
                .threads(2)
                .timeLimit(Duration.ofSeconds(1))
                .train();

        assertThat(stopped.status()).isEqualTo(Result.Status.OUT_OF_TIME);
        assertThat(stopped.steps()).isEqualTo(10);
        assertThat(Policy.load(broken.resolve("last.policy")).weightsSha256()).isEqualTo(stopped.weightsSha256());
        ends = step -> step == 3;
        Run.resume(broken, recipe()).train();
        RunFiles.assertSameLogs(broken, whole);
    }

    @Test
    void anEpisodeThatPassesItsLimitCostsItsValidationButNotTheTraining() throws IOException {
        ends = step -> false;
        mostSteps = 50;

        assertThatThrownBy(() -> Run.of(recipe()).in(folder).train())
                .hasMessageContaining("has not ended after 50 steps");

        assertThat(Policy.load(folder.resolve("last.policy")).act(Observation.of(0)))
                .isEqualTo(1);
        assertThat(new RunFolder(folder).lastLogged("steps")).isEqualTo(100);
    }

    /** The type is one that could pass for a stop that was asked for. */
    @Test
    void aFailureInValidationLeavesACheckpoint() throws IOException {
        ends = step -> {
            throw new CancellationException("the simulator is gone");
        };

        assertThatThrownBy(() -> Run.of(recipe()).in(folder).train()).hasMessage("the simulator is gone");

        ends = step -> step == 3;
        assertThat(Run.resume(folder, recipe()).timeLimit(Duration.ZERO).train().steps())
                .isEqualTo(11);
    }

    @Test
    void aFailureInTrainingLeavesThePolicy() throws IOException {
        failingStep = 95;

        assertThatThrownBy(() -> Run.of(recipe()).in(folder).train()).hasMessage("the simulator is gone");

        assertThat(Policy.load(folder.resolve("last.policy")).act(Observation.of(0)))
                .isEqualTo(1);
    }
}
