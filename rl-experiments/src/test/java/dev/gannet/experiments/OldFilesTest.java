package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.TrainingListener;
import dev.gannet.core.checkpoint.CheckpointFile;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that release 0.1.0 wrote or read. Every later release must open them, so never write them anew. */
class OldFilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"dqn", "pqn", "ppo", "sac", "tabular-q", "curriculum", "pointer", "history"})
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

    @ParameterizedTest
    @MethodSource("settingsFiles")
    void aPresetHasTheAgentThatItHad(Path file) throws IOException {
        Recipe preset = Recipe.preset(file.getFileName().toString().replace(".yaml", ""));

        assertThat(preset.resolved().settings().get("agent"))
                .isEqualTo(Recipe.read(file).resolved().settings().get("agent"));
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

    @Test
    void anExperimentGoesOnWithItsOwnDefaultsInNewSeedsAndVariants(@TempDir Path folder)
            throws IOException, URISyntaxException {
        Experiment experiment = Experiment.read(old("experiment.yaml"))
                .variant("new", Map.of("agent.discount", 0.9))
                .in(copy("experiment", folder));

        assertThat(experiment.seeds(1, 2).run().failures()).isEmpty();
        assertThat(experiment.seeds(1, 2, 3).run().failures()).isEmpty();

        for (String run : List.of("plain/seed-2", "new/seed-3")) {
            assertThat(new RunFolder(folder.resolve("runs/" + run))
                            .recipe()
                            .resolved()
                            .dotted())
                    .containsEntry("agent.loss", "huber")
                    .containsEntry("agent.learningRate", 5e-4)
                    .containsEntry("agent.normalizeObservations", false);
        }
    }

    @Test
    void aStoppedRunIsCarriedOnAndThenTrainedFurther(@TempDir Path folder) throws IOException, URISyntaxException {
        long steps = Run.resume(copy("history", folder))
                .timeLimit(Duration.ZERO)
                .train()
                .steps();

        Run.resume(folder).steps(steps + 200).train();

        assertThat(steps).isGreaterThan(100);
        assertThat(Run.resume(folder).steps(steps + 400).train().steps()).isEqualTo(steps + 400);
    }

    @Test
    void settingsThatNameNoNetworkGetTheOneThatTheyHad(@TempDir Path folder) throws IOException, URISyntaxException {
        Map<String, Object> recorded = Trees.merge(
                Yaml.read(old("ppo/settings.yaml")), Trees.expand(Collections.singletonMap("agent.network", null)));
        Path file = Files.writeString(folder.resolve("settings.yaml"), Yaml.format(recorded));

        assertThat(Recipe.read(file).resolved().dotted())
                .containsEntry("agent.network.widths", List.of(64, 64))
                .containsEntry("agent.network.activation", "tanh")
                .containsEntry("agent.network.layerNorm", false)
                .containsEntry("agent.normalizeObservations", false);
    }

    private static Path copy(String name, Path folder) throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.walk(old(name))) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(old(name).relativize(file)));
            }
        }
        return folder;
    }

    private static Path old(String name) throws URISyntaxException {
        return Path.of(OldFilesTest.class.getResource("/format-1/" + name).toURI());
    }
}
