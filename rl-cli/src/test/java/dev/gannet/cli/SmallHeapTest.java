package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SmallHeapTest {
    @Test
    @Timeout(120)
    void runsThatFitTheHeapOnlyOneAtATimeAllFinish(@TempDir Path folder) throws Exception {
        // Each replay takes 108 MB.
        Path study = Files.writeString(folder.resolve("study.yaml"), """
                steps: 3000
                seeds: 3
                environment: cartpole
                agent: {type: dqn, replay: {type: uniform, capacity: 3e6}}
                evaluation: {episodes: 1, baselines: []}
                """);
        Process process =
                Invocation.start("-Xmx200m", "experiment", study, "--threads", 3, "--out", folder.resolve("out"));

        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(output).contains("The heap is too small", "3/3 ");
    }
}
