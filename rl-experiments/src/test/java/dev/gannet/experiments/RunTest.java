package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RunTest {
    @TempDir
    Path folder;

    @Test
    void logsAtFixedStepsAndAtTheEnd() throws IOException {
        Result result = Run.of(RandomWalk.recipe(14).with("logEverySteps", 6))
                .in(folder)
                .train();

        // Episodes end at steps 3, 6, 9 and 12, with the step as their return. Two returns 3 apart give 1.5 t(1).
        assertThat(RunFiles.withoutSeconds(folder.resolve("metrics.csv")).stream()
                        .map(line -> line.replaceAll("19\\.059\\d+", "19.059")))
                .containsExactly(
                        "steps,episodes,return,returnMargin,length,weight,late",
                        "6,2,4.5,19.059,3,6,",
                        "12,4,10.5,19.059,3,12,1",
                        "14,4,,,,14,");
        assertThat(result.scores().rows())
                .extracting(Scoreboard.Row::name, row -> row.means().get("return"))
                .containsExactly(tuple("policy", 14.0), tuple("still", 0.0), tuple("paper", 7.5));
        assertThat(folder.resolve("learning-curve.png")).isNotEmptyFile();
        assertThat(folder.resolve("checkpoint.bin")).isNotEmptyFile();
        assertThat(Run.resume(folder).train()).isEqualTo(result);
    }

    @Test
    void aFinishedRunCanBeTrainedFurther() throws IOException {
        Recipe recipe = RandomWalk.recipe(20)
                .with(Map.of("workflow.noise", 1, "logEverySteps", 4, "validation.everySteps", 10));
        Path whole = folder.resolve("whole");
        Path longer = folder.resolve("longer");
        Result unbroken = Run.of(recipe.with("steps", 40)).in(whole).train();
        Run.of(recipe).in(longer).train();

        assertThatThrownBy(() -> Run.resume(longer).steps(10).train())
                .hasMessageContaining("has taken 20 steps already");
        assertThat(longer.resolve("result.json")).exists();
        assertThat(Run.resume(longer).steps(40).timeLimit(Duration.ZERO).train().steps())
                .isEqualTo(21);
        Result result = Run.resume(longer).train();

        assertThat(result.status()).isEqualTo(Result.Status.FINISHED);
        assertThat(result.weightsSha256()).isEqualTo(unbroken.weightsSha256());
        assertThat(RunFiles.withoutSeconds(longer.resolve("validation.csv")))
                .isEqualTo(RunFiles.withoutSeconds(whole.resolve("validation.csv")));
        assertThat(Series.read(longer.resolve("metrics.csv")).size()).isEqualTo(10);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFinishedRunThatLostItsResultIsOnlyScoredAgain(boolean hasCheckpoint) throws IOException {
        Result result = Run.of(RandomWalk.recipe(14)).in(folder).train();
        String log = Files.readString(folder.resolve("metrics.csv"));
        Files.delete(folder.resolve("result.json"));
        if (!hasCheckpoint) {
            Files.delete(folder.resolve("checkpoint.bin"));
            assertThatThrownBy(() -> Run.resume(folder).steps(20).train()).hasMessageContaining("--start-from");
        }

        Result again = Run.resume(folder).timeLimit(Duration.ZERO).train();

        assertThat(again)
                .extracting(Result::status, Result::steps, Result::weightsSha256, Result::scores)
                .containsExactly(Result.Status.FINISHED, 14L, "14.0", result.scores());
        assertThat(folder.resolve("metrics.csv")).hasContent(log);
    }

    @Test
    void aCheckpointThatIsNotToBeKeptLastsUntilTheRunHasFinished() throws IOException {
        Run.of(RandomWalk.recipe(14).with("checkpoint.keep", false))
                .in(folder)
                .timeLimit(Duration.ZERO)
                .train();
        assertThat(folder.resolve("checkpoint.bin")).exists();

        Run.resume(folder).train();

        assertThat(folder.resolve("checkpoint.bin")).doesNotExist();
    }

    @Test
    void aRunThatMustStartAgainKeepsWhatItHad() throws IOException {
        Run.of(RandomWalk.recipe(14)).in(folder).timeLimit(Duration.ZERO).train();
        byte[] policy = Files.readAllBytes(folder.resolve("last.policy"));
        Files.delete(folder.resolve("checkpoint.bin"));

        assertThat(Run.resume(folder).train().weightsSha256()).isEqualTo("14.0");
        assertThat(folder.resolve("earlier-1/last.policy")).hasBinaryContent(policy);
        assertThat(folder.resolve("earlier-1/metrics.csv")).isNotEmptyFile();
    }

    @Test
    void keepsTheBestPolicyBesideTheLast() throws IOException {
        Recipe recipe = RandomWalk.recipe(30)
                .with(Map.of("workflow.turnAt", 20, "validation.everySteps", 10, "evaluation.policy", "best"));

        Result result = Run.of(recipe).in(folder).train();

        assertThat(result.weightsSha256()).isEqualTo("10.0");
        assertThat(result.scores().metrics()).containsEntry("return", 20.0);
        assertThat(Evaluator.of(folder).with("evaluation.policy", "last").run().metrics())
                .containsEntry("return", 10.0);
    }

    @Test
    void rowsWrittenAfterTheLastCheckpointAreNeitherLostNorDoubled() throws IOException {
        Recipe recipe = RandomWalk.recipe(40)
                .with(Map.of("workflow.noise", 1, "logEverySteps", 4, "validation.everySteps", 10));
        Path whole = folder.resolve("whole");
        Path broken = folder.resolve("broken");
        Result unbroken = Run.of(recipe).in(whole).train();
        Result stopped = Run.of(recipe).in(broken).timeLimit(Duration.ZERO).train();
        assertThat(stopped.status()).isEqualTo(Result.Status.OUT_OF_TIME);
        assertThat(stopped.steps()).isEqualTo(1);
        // As after a kill: the log is ahead of the checkpoint, and ends in the middle of a row.
        Files.writeString(
                broken.resolve("metrics.csv"),
                Files.readString(whole.resolve("metrics.csv")).substring(0, 200));

        Result resumed = Run.resume(broken).train();

        assertThat(resumed.weightsSha256()).isEqualTo(unbroken.weightsSha256());
        RunFiles.assertSameLogs(broken, whole);
    }

    @Test
    void aWarmStartTakesTheWeightsAndThenNeedsThemNoMore() throws IOException {
        Path policy = Files.write(
                folder.resolve("old.policy"),
                ByteBuffer.allocate(8).putDouble(100).array());
        Path run = folder.resolve("run");
        Run.of(RandomWalk.recipe(5).with("startFrom", policy))
                .in(run)
                .timeLimit(Duration.ZERO)
                .train();
        Files.delete(policy);

        assertThat(Run.resume(run).train().weightsSha256()).isEqualTo("105.0");
    }

    @Test
    void resumingRefusesChangedSettingsAndAChangedMap() throws IOException {
        Path map = Files.writeString(folder.resolve("a.map"), "abc");
        Path run = folder.resolve("run");
        Run.of(RandomWalk.recipe(5).withMap(map))
                .in(run)
                .timeLimit(Duration.ZERO)
                .train();

        Files.writeString(map, "abd");
        assertThatThrownBy(() -> Run.resume(run).train()).hasMessageContaining("workflow.map was a file with checksum");
        Files.writeString(map, "abc");
        Path settings = run.resolve("settings.yaml");
        Files.writeString(settings, Files.readString(settings).replace("drift: 1.0", "drift: 2.0"));
        assertThatThrownBy(() -> Run.resume(run).train()).hasMessageContaining("workflow.drift was 1.0 and is now 2.0");
    }

    @Test
    void anEvaluationInAnotherWorldDerivesItsDefaultsAnew() throws IOException {
        Path run = folder.resolve("run");
        Run.of(RandomWalk.recipe(5)).in(run).train();

        Scoreboard scores = Evaluator.of(run)
                .map(Files.writeString(folder.resolve("a.map"), "abc"))
                .run();

        assertThat(scores.metrics()).containsEntry("return", 8.0);
        assertThat(scores.episodes()).isEqualTo(30);
        assertThatThrownBy(() -> Evaluator.of(run).with("agent.discount", 1).run())
                .hasMessageContaining("'agent'");
    }

    @Test
    void overwritesNothingAndLeavesNothingAfterBadInput() throws IOException {
        Path absent = folder.resolve("absent");
        for (String change : List.of("workflow.dirft=1", "engine=smid", "steps=0", "startFrom=no/such.policy")) {
            assertThatThrownBy(() -> Run.of(RandomWalk.recipe(5).set(List.of(change)))
                            .in(absent)
                            .train())
                    .isInstanceOfAny(IllegalArgumentException.class, IOException.class);
        }
        assertThat(absent).doesNotExist();

        for (String name : List.of("report.html", "settings.yaml")) {
            Path own = Files.writeString(folder.resolve(name), "mine");
            assertThatThrownBy(() -> Run.of(RandomWalk.recipe(5)).in(folder).train())
                    .hasMessageContaining("overwritten");
            assertThat(own).hasContent("mine");
        }
    }
}
