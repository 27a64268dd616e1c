package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Actor;
import dev.gannet.core.Agent;
import dev.gannet.core.AgentFactory;
import dev.gannet.core.Archive;
import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.core.Stateful;
import dev.gannet.core.Step;
import dev.gannet.core.checkpoint.Checkpoints;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Settings;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An agent that a simulation drives, with no trainer and no environment. */
class OwnLoopTest {
    @TempDir
    Path folder;

    /** A counter that pays for guessing its parity, in episodes of 7 steps. */
    private static final class Simulation implements Stateful {
        int clock;

        Observation look() {
            return Observation.of(clock % 2);
        }

        Step step(int action) {
            double reward = action == clock++ % 2 ? 1 : 0;
            return new Step(look(), reward, false, clock % 7 == 0);
        }

        @Override
        public void persist(Archive archive) {
            clock = archive.value(clock);
        }
    }

    @Test
    void tenStepsSavedAndTenMoreAreTwenty() throws IOException {
        Agent unbroken = run(folder.resolve("whole"), 20);
        Agent half = run(folder.resolve("halves"), 10);

        Agent resumed = run(folder.resolve("halves"), 20);

        assertThat(resumed.policy().weightsSha256())
                .isEqualTo(unbroken.policy().weightsSha256())
                .isNotEqualTo(half.policy().weightsSha256());
        assertThat(state(resumed))
                .as("targets, temperature, optimizer and replay")
                .isEqualTo(state(unbroken));
    }

    @Test
    void resumingDoesNotRestartExploration() throws IOException {
        run(folder, 50);

        assertThat(run(folder, 0).diagnostics()).containsEntry("epsilon", 0.5);
    }

    private static Agent run(Path folder, long steps) throws IOException {
        Map<String, Object> settings = Trees.group(Yaml.parse("agent", """
                warmupSteps: 4
                batchSize: 4
                trainEverySteps: 1
                targetSyncUpdates: 4
                epsilon: {from: 1, to: 0, steps: 100}
                network: {type: mlp, widths: 4}
                target: {type: munchausen, targetEntropy: 0.3}
                replay: {type: prioritized, capacity: 64}
                """));
        Agent agent = Settings.of(settings)
                .create(AgentFactory.class, "dqn")
                .create(Spec.vector(1, 2), 1, Engine.named("simd", 1));
        Actor actor = agent.newActor();
        Simulation simulation = new Simulation();
        try (Checkpoints checkpoints = Checkpoints.open(folder, agent, simulation)) {
            if (!checkpoints.resume()) {
                actor.begin(simulation.look());
            }
            while (agent.steps() < steps && !checkpoints.shouldStop()) {
                Step step = simulation.step(actor.act());
                actor.observe(step);
                if (step.ended()) {
                    actor.begin(simulation.look());
                }
            }
            checkpoints.save();
        }
        return agent;
    }

    private static byte[] state(Agent agent) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Archive.save(agent, bytes);
        return bytes.toByteArray();
    }
}
