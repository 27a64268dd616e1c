package dev.gannet.envs.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Baseline;
import dev.gannet.core.Environment;
import dev.gannet.core.Episode;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.coverage.GridCoverage.View;
import dev.gannet.envs.maps.OccupancyGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoverageTaskTest {
    private static Task<?> task(Map<String, ?> values) {
        Settings settings = Settings.of(values);
        Task<?> task = settings.create(Task.class, "grid-coverage");
        settings.refuseUnknownKeys();
        return task;
    }

    private static List<Integer> columnsVisited(Baseline<GridCoverage> method, View view) {
        GridCoverage environment = GridCoverage.builder()
                .map(OccupancyGrid.parse("....."))
                .start(1, 0)
                .view(view)
                .build();
        List<Integer> columns = new ArrayList<>();
        Episode.play(environment, method, 0, () -> columns.add(environment.x()));
        return columns;
    }

    @ParameterizedTest
    @EnumSource
    void theBetterRulesClearTheDeadEndFirst(View view) {
        assertThat(columnsVisited(CoverageBaselines.nearestCell(), view)).containsExactly(1, 2, 3, 4, 3, 2, 1, 0);
        assertThat(columnsVisited(CoverageBaselines.fewestNeighbours(), view)).containsExactly(1, 0, 1, 2, 3, 4);
        assertThat(columnsVisited(CoverageBaselines.tidiestCell(), view)).containsExactly(1, 0, 1, 2, 3, 4);
    }

    @Test
    void theBaselinesCoverALargeWorld() {
        GridCoverage environment = GridCoverage.builder().size(300, 200).build();
        for (Baseline<GridCoverage> method : List.of(
                CoverageBaselines.nearestCell(),
                CoverageBaselines.fewestNeighbours(),
                CoverageBaselines.tidiestCell())) {
            assertThat(Episode.play(environment, method, 1).metrics())
                    .containsEntry("coverage", 1.0)
                    .containsEntry("collisions", 0.0);
            assertThat(environment.coveredCells()).isEqualTo(54_000);
        }
    }

    @Test
    void trainingRewardsChangeTrainingAlone() {
        Task<?> task = task(Map.of(
                "size",
                List.of(3, 2),
                "obstacleShare",
                0,
                "start",
                List.of(0, 0),
                "rewards",
                Map.of("newCell", 2, "offMap", -7),
                "trainingRewards",
                Map.of("newCell", 3),
                "trainingShaping",
                Map.of("edgeCost", 9, "pieceCost", 99, "deadEndCost", 0.25)));
        List<Double> rewards = new ArrayList<>();
        for (Environment environment : List.of(task.newEnvironment(), task.newTrainingEnvironment())) {
            environment.reset(0);
            rewards.add(environment.step(1).reward());
            rewards.add(environment.step(3).reward());
        }
        // The step leaves the edges and the one piece as they were, and makes a second dead end.
        assertThat(rewards).containsExactly(2.0, -7.0, 2.75, -7.0);
    }

    @Test
    void recordedSettingsFitAnotherMap(@TempDir Path folder) throws IOException {
        Settings standard = Settings.of(Map.of());
        Task<?> onRandomWorlds = standard.create(Task.class, "grid-coverage");
        assertThat(onRandomWorlds.published()).isNotEmpty();
        Map<String, Object> recorded = standard.resolved();
        String map = "type octile\nheight 1\nwidth 400\nmap\n" + ".".repeat(400) + "\n";
        recorded.put("map", Files.writeString(folder.resolve("long.map"), map).toString());
        Task<?> task = task(recorded);
        Environment environment = task.newEnvironment();
        assertThat(environment.spec()).isEqualTo(GridCoverage.standard().spec());
        assertThat(Episode.play(environment, Baseline.random(), 1).metrics()).containsEntry("coverage", 1.0);
        assertThat(task.published()).isEmpty();
    }

    @Test
    void badSettingsAreNamed() {
        assertThatThrownBy(() -> task(Map.of("size", 1))).hasMessage("size must be from 2 to 4096, but is 1");
        assertThatThrownBy(() -> task(Map.of("start", 3))).hasMessageContaining("start must be 'random' or [x, y]");
        assertThatThrownBy(() -> task(Map.of("mask", "colisions"))).hasMessageContaining("did you mean 'collisions'");
        assertThatThrownBy(() -> task(Map.of("rewards", Map.of("newCel", 1)))).hasMessageContaining("rewards.newCell");
    }
}
