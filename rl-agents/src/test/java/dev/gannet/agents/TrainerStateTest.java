package dev.gannet.agents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Environment;
import dev.gannet.core.Episode;
import dev.gannet.core.Observation;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import dev.gannet.core.Trainer;
import dev.gannet.core.TrainingListener;
import dev.gannet.nn.Mlp;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The awkward moments at which a trainer can be saved. */
class TrainerStateTest {
    /** A corridor that pays a little more for every reset and step that it has ever seen. */
    private static final class Curriculum implements Environment, Stateful {
        private final Corridor corridor = new Corridor(false);
        private int calls;

        @Override
        public Spec spec() {
            return corridor.spec();
        }

        @Override
        public Observation reset(long seed) {
            calls++;
            return corridor.reset(seed);
        }

        @Override
        public Step step(int action) {
            Step step = corridor.step(action);
            return new Step(step.observation(), step.reward() + ++calls / 100.0, step.terminated(), step.truncated());
        }

        @Override
        public void persist(Archive archive) {
            calls = archive.value(calls);
        }
    }

    private static Agent agent() {
        return Ppo.builder(new Curriculum().spec())
                .network(Mlp.of(4))
                .environments(4)
                .rolloutSteps(4)
                .minibatchSize(16)
                .build();
    }

    private static void assertResumesTo(Agent unbroken, byte[] state) throws IOException {
        Agent agent = agent();
        Trainer trainer = Trainer.of(agent, Curriculum::new).steps(400);
        Archive.restore(trainer, new ByteArrayInputStream(state));
        trainer.run();
        assertThat(agent.policy().weightsSha256()).isEqualTo(unbroken.policy().weightsSha256());
    }

    @Test
    void fromAListenerAtAnEpisodesEndInEnvironmentsThatRemember() throws IOException {
        Agent agent = agent();
        Trainer trainer = Trainer.of(agent, Curriculum::new).steps(400);
        List<byte[]> states = new ArrayList<>();
        trainer.listener(new TrainingListener() {
                    @Override
                    public void onEpisode(long steps, Episode episode) {
                        try {
                            states.add(AlgorithmsTest.state(trainer));
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    }
                })
                .run();
        for (byte[] state : states.subList(20, 30)) {
            assertResumesTo(agent, state);
        }
    }

    @Test
    void underASecondTrainer() throws IOException {
        Agent agent = agent();
        Trainer.of(agent, Curriculum::new).environments(3).steps(105).run();
        Trainer second = Trainer.of(agent, Curriculum::new).steps(213);
        second.run();
        byte[] state = AlgorithmsTest.state(second);
        second.steps(400).run();
        assertResumesTo(agent, state);
    }

    @Test
    void aWarmStartedSacKeepsItsActorWhileTheCriticsCatchUp() {
        Spec spec = new Curriculum().spec();
        Policy trained = agent().policy();
        Agent sac = Sac.builder(spec).network(Mlp.of(4)).warmupSteps(0).build();
        sac.startFrom(trained);
        Trainer.of(sac, Curriculum::new).steps(400).run();
        assertThat(sac.diagnostics()).containsEntry("updates", 50.0);
        assertThat(sac.policy().weightsSha256()).isEqualTo(trained.weightsSha256());
    }
}
