package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Policy;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.checkpoint.CheckpointFile;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that format 1 left half done. Every later release must open them, so never write these files anew. */
class OldFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"dqn", "pqn", "ppo", "sac", "tabular-q"})
    void theCheckpointHoldsThePolicyThatWasSavedWithIt(String algorithm) throws IOException, URISyntaxException {
        RunFolder folder = new RunFolder(
                Path.of(getClass().getResource("/format-1/" + algorithm).toURI()));
        Setup setup = Setup.of(folder.recipe());
        Workflow.Learner learner = setup.newLearner(1, false);
        Training training = new Training(setup, folder.recipe().tree(), learner, folder, 1);

        CheckpointFile.restore(training, folder.checkpoint());

        assertThat(learner.steps()).isPositive().isEqualTo(training.steps());
        assertThat(learner.snapshot().weightsSha256())
                .isEqualTo(Policy.load(folder.policy(Setup.Kept.LAST)).weightsSha256());
        learner.train(training.steps() + 32, new TrainingListener() {});
        assertThat(learner.steps()).isEqualTo(training.steps() + 32);
    }
}
