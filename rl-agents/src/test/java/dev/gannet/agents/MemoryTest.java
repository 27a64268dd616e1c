package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Agent;
import dev.gannet.core.Environment;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.Trainer;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.PrioritizedReplay;
import dev.gannet.nn.Mlp;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class MemoryTest {
    /** Shows a cue, then nothing for five steps, then asks for the cue back. */
    private static final class Recall implements Environment {
        private int cue;
        private int steps;

        @Override
        public Spec spec() {
            return Spec.vector(2, 2);
        }

        @Override
        public Observation reset(long seed) {
            cue = Seeds.random(seed).nextInt(2);
            steps = 0;
            return Observation.of(2 * cue - 1, 0);
        }

        @Override
        public Step step(int action) {
            boolean asked = ++steps == 7;
            return new Step(Observation.of(0, steps == 6 ? 1 : 0), asked && action == cue ? 1 : 0, asked, false);
        }
    }

    private static Policy train(UnaryOperator<Dqn.Builder> design) {
        Agent agent = design.apply(Dqn.builder(new Recall().spec()).network(Mlp.of(16)))
                .replay(NStep.of(2, PrioritizedReplay.of(5000)))
                .learningRate(0.005)
                .discount(0.9)
                .batchSize(16)
                .targetSyncUpdates(20)
                .build();
        Trainer.of(agent, Recall::new).environments(3).steps(5000).run();
        return agent.policy();
    }

    private static double score(Policy policy) {
        return Evaluation.of(Recall::new).episodes(200).run(policy).mean("return");
    }

    @Test
    void isSolvedWithRecurrenceAndNotWithout() {
        Policy recurrent = train(dqn -> dqn.network(Recurrent.lstm(Mlp.of(16), 16)));
        assertThat(score(recurrent)).isEqualTo(1);
        assertThat(score(train(dqn -> dqn))).isLessThan(0.6);
        assertThatThrownBy(() -> recurrent.act(Observation.of(0, 0))).hasMessageContaining("newEpisode()");
    }

    @Test
    void isSolvedWithALongEnoughFrameHistory() {
        assertThat(score(train(dqn -> dqn.frameHistory(7)))).isEqualTo(1);
    }
}
