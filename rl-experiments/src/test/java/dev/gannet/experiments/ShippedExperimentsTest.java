package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The files in the repository's {@code experiments} folder. Those in {@code common} are what the others extend. */
class ShippedExperimentsTest {
    private static final Path FOLDER = Path.of("..", "experiments");

    static List<Path> experiments() throws IOException {
        return filesIn(FOLDER);
    }

    static List<Path> commonSettings() throws IOException {
        return filesIn(FOLDER.resolve("common"));
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("experiments")
    void expandsToVariantsThatAllDiffer(Path file) throws IOException {
        Design design = Experiment.read(file).design();

        assertThat(design.description()).isNotBlank();
        assertThat(design.jobs(null)).isNotEmpty();
        assertThat(design.setups().values().stream().map(setup -> Setup.decisive(setup.tree())))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @MethodSource("commonSettings")
    void commonSettingsCanBeTrainedAsTheyAre(Path file) throws IOException {
        assertThat(Recipe.read(file).resolved().description()).isNotBlank();
    }
}
