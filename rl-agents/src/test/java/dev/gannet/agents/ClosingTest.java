package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Baseline;
import dev.gannet.core.Environment;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import dev.gannet.core.TimeLimit;
import dev.gannet.core.Trainer;
import dev.gannet.nn.Mlp;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ClosingTest {
    private final List<Simulator> made = new ArrayList<>();

    /** Counts up, and remembers how many episodes it has had. */
    private final class Simulator implements Environment, Stateful, AutoCloseable {
        private final int failAt;
        private int closings;
        private int episodes;
        private int count;

        Simulator(int failAt) {
            this.failAt = failAt;
            made.add(this);
        }

        @Override
        public Spec spec() {
            return Spec.vector(2, 2);
        }

        @Override
        public Observation reset(long seed) {
            episodes++;
            count = 0;
            return Observation.of(count, episodes);
        }

        @Override
        public Step step(int action) {
            if (closings > 0 || ++count == failAt) {
                throw new IllegalStateException("the simulator is gone");
            }
            return new Step(Observation.of(count, episodes), action * count, count == 7, false);
        }

        @Override
        public void persist(Archive archive) {
            episodes = archive.value(episodes);
        }

        @Override
        public void close() throws IOException {
            closings++;
            if (failAt == 0) {
                throw new IOException("it does not close cleanly");
            }
        }
    }

    private static Agent agent() {
        Agent agent = Dqn.builder(Spec.vector(2, 2))
                .network(Mlp.of(4))
                .warmupSteps(10)
                .batchSize(4)
                .build();
        agent.planRun(100);
        return agent;
    }

    private Trainer trainer(Agent agent) {
        return Trainer.of(agent, () -> TimeLimit.of(50, new Simulator(-1))).environments(2);
    }

    @AfterEach
    void eachWasClosedOnce() {
        assertThat(made).isNotEmpty().allMatch(simulator -> simulator.closings == 1);
    }

    @Test
    void trainingCarriesOnInNewEnvironmentsAsIfTheOldHadStayedOpen() throws IOException {
        Agent unbroken = agent();
        trainer(unbroken).steps(100).run();

        Trainer first = trainer(agent());
        first.steps(14).run();
        first.steps(40).run();
        ByteArrayOutputStream saved = new ByteArrayOutputStream();
        Archive.save(first, saved);
        Agent restored = agent();
        Trainer second = trainer(restored);
        Archive.restore(second, new ByteArrayInputStream(saved.toByteArray()));
        second.steps(100).run();

        assertThat(restored.policy().weightsSha256())
                .isEqualTo(unbroken.policy().weightsSha256());
    }

    @Test
    void aFailureClosesThemToo() {
        assertThatThrownBy(() ->
                        Trainer.of(agent(), () -> new Simulator(3)).steps(10).run())
                .hasMessage("the simulator is gone");
        assertThatThrownBy(
                        () -> Evaluation.of(() -> new Simulator(3)).threads(2).run(Baseline.random()))
                .hasMessage("the simulator is gone");
        assertThatThrownBy(() -> Trainer.of(Dqn.builder(Spec.vector(3, 2)).build(), () -> new Simulator(-1))
                        .steps(10)
                        .run())
                .hasMessageContaining("was built for");
    }

    @Test
    void oneThatCannotBeClosedCostsNoScores() {
        assertThat(Evaluation.of(() -> new Simulator(0))
                        .episodes(3)
                        .threads(2)
                        .run(Baseline.random())
                        .mean("length"))
                .isEqualTo(7);
    }

    @Test
    void theCheckerClosesItsOwn() {
        EnvironmentChecker.check(() -> new Simulator(-1));
    }
}
