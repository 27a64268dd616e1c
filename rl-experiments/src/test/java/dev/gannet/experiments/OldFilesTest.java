package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.TrainingListener;
import dev.gannet.core.checkpoint.CheckpointFile;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that release 0.1.0 wrote or read. Every later release must open them, so never write them anew. */
class OldFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"dqn", "pqn", "ppo", "sac", "tabular-q", "curriculum", "pointer"})
    void theCheckpointHoldsThePolicyThatWasSavedWithIt(String algorithm) throws IOException, URISyntaxException {
        RunFolder folder = new RunFolder(old(algorithm));
        Setup setup = Setup.of(folder.recipe());
        Workflow.Learner learner = setup.newLearner(1, false);
        Training training = new Training(setup, folder.recipe().tree(), learner, folder, 1);

        CheckpointFile.restore(training, folder.checkpoint());

        assertThat(learner.steps()).isPositive().isEqualTo(training.steps());
        assertThat(learner.snapshot().weightsSha256())
                .isEqualTo(Judge.load(setup, folder.policy(Setup.Kept.LAST)).weightsSha256());
        learner.train(training.steps() + 32, new TrainingListener() {});
        assertThat(learner.steps()).isEqualTo(training.steps() + 32);
    }

    /** They are the presets with every default written out. */
    @ParameterizedTest
    @MethodSource("settingsFiles")
    void everySettingIsStillReadAsItWasWritten(Path file) throws IOException {
        Recipe recipe = Recipe.read(file);
        Map<String, String> read = new HashMap<>();
        recipe.resolved().dotted().forEach((key, value) -> read.put(key, value.toString()));

        assertThat(Trees.flatten(recipe.tree()))
                .allSatisfy((key, value) -> assertThat(read).containsEntry(key, value.toString()));
    }

    static List<Path> settingsFiles() throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.list(old("settings"))) {
            return files.sorted().toList();
        }
    }

    @Test
    void aFinishedExperimentIsKeptAndItsRunsCanBeScoredAgain() throws IOException, URISyntaxException {
        Forecast forecast =
                Experiment.read(old("experiment.yaml")).in(old("experiment")).forecast();
        Path run = old("experiment/runs/plain/seed-1");

        assertThat(forecast.runs()).hasSize(1).allMatch(Forecast.Entry::done);
        assertThat(Run.resume(run).train().weightsSha256())
                .isEqualTo(Policies.load(run.toString()).weightsSha256());
        assertThat(Evaluator.of(run).run().metrics().get("return")).isPositive();
    }

    private static Path old(String name) throws URISyntaxException {
        return Path.of(OldFilesTest.class.getResource("/format-1/" + name).toURI());
    }
}
