package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gannet.core.checkpoint.Checkpoints;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Ends real processes in the middle of training. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java cannot ask a Windows process to stop in good order")
class StoppingTest {
    @TempDir
    Path folder;

    @Test
    @Timeout(300)
    void aRunThatIsStoppedAndThenKilledEndsLikeAnUnbrokenOne() throws Exception {
        Path settings = Files.writeString(folder.resolve("s.yaml"), """
                steps: 40_000
                environment: cartpole
                agent: {type: dqn, network: {type: mlp, widths: 16}}
                evaluation: {episodes: 1, baselines: []}
                validation.episodes: 0
                checkpoint.everySeconds: 3600
                """);
        Path run = folder.resolve("broken");
        Path whole = folder.resolve("whole");

        Process first = start("train", settings.toString(), "--out", run.toString());
        awaitRows(first, run, 10);
        assertThat(Invocation.of("train", "--resume", run).err()).contains("in use by another process");
        first.toHandle().destroy();
        first.waitFor();
        assertThat(run.resolve(Checkpoints.FILE_NAME)).exists();
        assertThat(run.resolve("last.policy")).exists();

        int rowsSaved = rows(run).size();
        Process second = start("train", "--resume", run.toString());
        awaitRows(second, run, rowsSaved + 3);
        second.destroyForcibly().waitFor();
        Invocation resumed = Invocation.of("train", "--resume", run, "--json");

        JsonNode unbroken =
                Invocation.of("train", settings, "--out", whole, "--json").json();
        assertThat(resumed.err()).containsPattern("Resuming .* at step [1-9]");
        assertThat(resumed.json().get("weightsSha256")).isEqualTo(unbroken.get("weightsSha256"));
        assertThat(rows(run)).isEqualTo(rows(whole));
    }

    private static Process start(Object... arguments) throws IOException {
        // Compiled, the run could end before it is stopped.
        return Invocation.start("-Xint", arguments);
    }

    private static void awaitRows(Process process, Path run, int count) throws IOException, InterruptedException {
        while (rows(run).size() < count) {
            if (!process.isAlive()) {
                throw new AssertionError(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
            }
            Thread.sleep(5);
        }
    }

    /** Without the seconds. */
    private static List<String> rows(Path run) throws IOException {
        Path log = run.resolve("metrics.csv");
        return Files.exists(log)
                ? Files.readAllLines(log).stream()
                        .map(line -> line.replaceFirst(",[^,]*", ""))
                        .toList()
                : List.of();
    }
}
