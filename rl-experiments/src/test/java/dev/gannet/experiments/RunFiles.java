package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Compares the logs of runs, but for their times. */
final class RunFiles {
    private RunFiles() {}

    static List<String> withoutSeconds(Path csv) throws IOException {
        return Files.readAllLines(csv).stream()
                .map(line -> line.replaceFirst(",[^,]*", ""))
                .toList();
    }

    static void assertSameLogs(Path run, Path expected) throws IOException {
        for (String log : List.of("metrics.csv", "validation.csv")) {
            assertThat(withoutSeconds(run.resolve(log))).isEqualTo(withoutSeconds(expected.resolve(log)));
        }
        assertThat(run.resolve("best.policy")).hasSameBinaryContentAs(expected.resolve("best.policy"));
        assertThat(eventBytes(run)).isEqualTo(eventBytes(expected));
    }

    private static List<Long> eventBytes(Path run) throws IOException {
        try (Stream<Path> paths = Files.walk(run.resolve("tensorboard"))) {
            return paths.filter(Files::isRegularFile)
                    .sorted()
                    .map(file -> file.toFile().length())
                    .toList();
        }
    }
}
