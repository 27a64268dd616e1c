package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeTest {
    @TempDir
    Path folder;

    @Test
    void groupsMergeUnlessTheirTypeChanges() throws IOException {
        write("base.yaml", """
                description: Not inherited.
                agent:
                  type: a
                  rate: 1
                  target: soft
                  network: {type: mlp, widths: [1, 2]}
                  replay: {type: ring, capacity: 9}
                  layers: [{width: 1}, {width: 2, bias: true}]
                """);
        Recipe recipe = Recipe.read(write("child.yaml", """
                extends: base.yaml
                agent.rate: null
                agent.target.alpha: 0.5
                agent.layers.1.width: 3
                agent:
                  network: {type: conv, size: 3}
                  replay: ring
                """));

        assertThat(recipe.tree()).isEqualTo(Yaml.parse("expected", """
                agent:
                  type: a
                  target: {type: soft, alpha: 0.5}
                  network: {type: conv, size: 3}
                  replay: {type: ring, capacity: 9}
                  layers: [{width: 1}, {width: 3, bias: true}]
                """));
    }

    @Test
    void anAssignmentSurvivesALaterChangeOfType() {
        Recipe recipe = Recipe.of("base", Map.of("agent", Map.of("type", "a", "old", 1)));

        for (String type : List.of("agent.type=b", "agent=b")) {
            assertThat(recipe.set(List.of("agent.rate=2", type, "agent.rate=3")).tree())
                    .isEqualTo(Map.of("agent", Map.of("type", "b", "rate", 3)));
        }
    }

    @Test
    void filesAreLookedForBesideTheFileThatNamesThem() throws IOException {
        Files.createDirectory(folder.resolve("maps"));
        write(
                "maps/base.yaml",
                "environment: {map: room.map, terrainFile: ../hill.asc, name: x.map, view.map: coarse}");

        assertThat(Trees.flatten(Recipe.read(write("child.yaml", "extends: maps/base.yaml"))
                        .tree()))
                .containsEntry(
                        "environment.map", folder.resolve("maps/room.map").toString())
                .containsEntry(
                        "environment.terrainFile", folder.resolve("hill.asc").toString())
                .containsEntry("environment.name", "x.map")
                .containsEntry("environment.view.map", "coarse");
    }

    @Test
    void filesAsEditorsSaveThemMeanTheSame() throws IOException {
        String text = "steps: 1_0\nworkflow:\n  type: walk\n  drift: 1e-3\nseed: 010\n";
        Recipe.Resolved clean = Recipe.read(write("a.yaml", text)).resolved();
        assertThat(clean.dotted())
                .containsEntry("steps", 10L)
                .containsEntry("seed", 10L)
                .containsEntry("workflow.drift", 0.001);

        String windows = "\uFEFF" + text.replace("\n", "\r\n");
        for (byte[] bytes :
                List.of(windows.getBytes(StandardCharsets.UTF_8), windows.getBytes(StandardCharsets.UTF_16LE))) {
            assertThat(Recipe.read(Files.write(folder.resolve("b.yaml"), bytes)).resolved())
                    .isEqualTo(clean);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            steps: 1;seed: 1;steps: 2                                | line 3: found duplicate key steps
            workflow: {drift: 1};workflow.drift: 2                   | workflow.drift is set twice
            steps: 1;worklow: walk                                   | did you mean 'workflow'?
            steps: 1;workflow: {type: walk, dirft: 1}                | did you mean 'workflow.drift'?
            steps: 1;workflow: wlak                                  | did you mean 'walk'?
            steps: 1;workflow: walk;evaluation: {baselines: [stil]}  | did you mean 'still'?
            steps: 1.5;workflow: walk                                | steps must be a whole number
            steps: 1;workflow: walk;seeds: [1, 2]                    | for the experiment command
            workflow: walk                                           | steps is missing
            steps: 1                                                 | environment.type is missing
            extends: bad.yaml                                        | extends itself
            steps: [1                                                | line 1
            just words                                               | key: value
            a: &a [*a]                                               | levels deep
            steps: !!java.io.File x                                  | line 1
            """)
    void badFilesAreRefusedWithTheirNameAndTheCause(String lines, String cause) throws IOException {
        Path file = write("bad.yaml", lines.replace(';', '\n'));

        assertThatThrownBy(() -> Recipe.read(file).resolved())
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("bad.yaml", cause);
    }

    @Test
    void aliasesThatMultiplyAreRefused() throws IOException {
        StringBuilder text = new StringBuilder("a0: &a0 [1, 1]\n");
        for (int level = 1; level < 40; level++) {
            text.append("a" + level + ": &a" + level + " [*a" + (level - 1) + ", *a" + (level - 1) + "]\n");
        }
        Path file = write("bad.yaml", text.toString());

        assertThatThrownBy(() -> Recipe.read(file)).hasMessageContaining("more than 100000 values");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }
}
