package dev.gannet.envs.traversal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Observation;
import dev.gannet.core.Scores;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class AuvTraversalTest {
    private static TraversalBuilder openWater(double east, double north, double degrees) {
        return AuvTraversal.builder().scene(Scene.OPEN).start(east, north, degrees);
    }

    @Test
    void passesTheChecker() {
        EnvironmentChecker.check(
                AuvTraversal.builder().currentMetres(0.3).gustMetres(0.1).task()::newEnvironment);
        EnvironmentChecker.check(AuvTraversal.builder()
                .observeMaps(20, 24)
                .masked(false)
                .charted(true)
                .task()::newEnvironment);
    }

    @Test
    void paysThePapersRewardForAStraightStep() {
        // A disc of radius 2 cells has rows of 1, 3, 5, 3 and 1, and a perimeter of 20 sides. Moved by 3 cells it
        // overlaps the first in 2 cells, and the two together have a perimeter of 2 * (8 + 5) + 4 = 30.
        AuvTraversal auv = openWater(25.25, 25.25, 0)
                .sonarMetres(1)
                .rewards(TraversalRewards.PAPER)
                .build();
        auv.reset(0);
        assertThat(auv.step(2).reward()).isCloseTo(-1 + 0.15 * 11 * 0.25 - 0.6 * 10 * 0.5, within(1e-12));
        assertThat(auv.metrics()).containsEntry("coverage", 24 / 1e4).containsEntry("metres", 1.5);
    }

    @Test
    void aCollisionKeepsThePlaceAndMakesTheTurn() {
        AuvTraversal auv = openWater(49.5, 25, 0)
                .masked(false)
                .rewards(TraversalRewards.PAPER)
                .build();
        auv.reset(0);
        assertThat(auv.step(4).reward()).isEqualTo(-1 - 5 - 2 - 0.75);
        assertThat(auv.step(3).reward()).isEqualTo(-1 - 5 - 1 - 0.75);
        assertThat(auv.step(3).ended()).isFalse();
        assertThat(auv.trail().x(3)).isCloseTo(49.5, within(1e-9));
        assertThat(auv.trail().y(3)).isCloseTo(26.5, within(1e-9));
        assertThat(auv.metrics()).containsEntry("collisions", 2.0).containsEntry("turns", 3.0);
    }

    @Test
    void theMaskTurnsAwayFromAWallInTime() {
        // 1.3 m from the wall only a sharp turn, which gains 1.06 m, fits.
        assertThat(openWater(48.7, 25, 0).build().reset(0).mask()).containsExactly(true, false, false, false, true);
    }

    @Test
    void theStepLimitTruncatesAndSuccessTerminates() {
        AuvTraversal brief = openWater(25, 25, 0).stepLimit(1).build();
        brief.reset(0);
        assertThat(brief.step(2)).extracting(Step::terminated, Step::truncated).containsExactly(false, true);
        assertThat(brief.metrics()).doesNotContainKey("successMetres");
        AuvTraversal easy =
                openWater(25, 25, 0).stepLimit(1).targetCoverage(0.024).build();
        easy.reset(0);
        assertThat(easy.step(2)).extracting(Step::terminated, Step::truncated).containsExactly(true, false);
    }

    @Test
    void scenesHaveTheirStatedShapes() {
        assertThat(10_000 - water(Scene.CIRCLE).count()).isCloseTo((int) (Math.PI * 16 * 16), within(10));
        assertThat(10_000 - water(Scene.SEVERAL).count()).isCloseTo((int) (5 * Math.PI * 8 * 8), within(40));
        BitGrid cup = water(Scene.U_SHAPE);
        assertThat(10_000 - cup.count()).isEqualTo(48 * 44 - 40 * 40);
        assertThat(cup.holdsSegment(50, 50, 50, 99)).isTrue();
        assertThat(cup.holdsSegment(50, 50, 50, 1)).isFalse();
    }

    private static BitGrid water(Scene scene) {
        AuvTraversal auv = AuvTraversal.builder().scene(scene).build();
        auv.reset(0);
        return auv.voyage().open;
    }

    @Test
    void anObstacleOutOfRangeChangesNothingUnlessItIsCharted() {
        OccupancyGrid empty = OccupancyGrid.of(80, 80, (x, y) -> false).withCellMetres(0.5);
        OccupancyGrid rock = OccupancyGrid.of(80, 80, (x, y) -> x >= 51 && x < 60 && y >= 30 && y < 50)
                .withCellMetres(0.5);
        for (boolean maps : new boolean[] {false, true}) {
            assertThat(firstSight(rock, maps, false))
                    .usingRecursiveComparison()
                    .isEqualTo(firstSight(empty, maps, false));
            assertThat(firstSight(rock, maps, true).part(0))
                    .isNotEqualTo(firstSight(empty, maps, true).part(0));
        }
    }

    private static Observation firstSight(OccupancyGrid map, boolean maps, boolean charted) {
        TraversalBuilder builder =
                AuvTraversal.builder().map(map).start(20, 20, 0).charted(charted);
        return (maps ? builder.observeMaps(20, 24) : builder).build().reset(0);
    }

    @Test
    void theLocalMapTurnsWithTheAuv() {
        // Facing north 1 m from the eastern edge, which is therefore to starboard: 2 of the 8 rows are beyond it.
        float[] local =
                openWater(49, 25, 90).observeMaps(10, 8).build().reset(0).part(1);
        for (int cell = 0; cell < 64; cell++) {
            assertThat(local[2 * cell + 1]).isEqualTo(cell < 16 ? 1 : 0);
        }
    }

    @Test
    void theWayToAPatchGoesRoundAKnownWall() {
        // All is covered but a patch just east of a wall, whose only gap is at its northern end.
        BitGrid open = BitGrid.of(60, 60, (x, y) -> x != 30 || y >= 55);
        Vehicle vehicle = new Vehicle(3, 8, 0);
        Voyage voyage = new Voyage(open, vehicle, new Start(20.5, 10.5, 0, 0, 0), 1);
        Chart chart = new Chart(60, 60, 1, 1);
        chart.begin(voyage, true);
        chart.pending.copyFrom(BitGrid.of(60, 60, (x, y) -> x >= 33 && x <= 35 && y >= 9 && y <= 11));
        Surroundings near = new Surroundings(vehicle);
        near.update(chart, 20, 10);
        PatchFinder patches = new PatchFinder(chart);
        patches.update(near, voyage);
        assertThat(patches.distance).isEqualTo(1 + 14 + 2 * 45);
        assertThat(patches.aimY).isGreaterThan(22);
    }

    @ParameterizedTest
    @EnumSource(value = Scene.class, names = "MIXED", mode = EnumSource.Mode.EXCLUDE)
    void backAndForthCoversEveryScene(Scene scene) {
        Task<AuvTraversal> task = AuvTraversal.builder().scene(scene).task();
        Scores scores = Evaluation.of(task::newEnvironment).episodes(3).run(AuvTraversal.backAndForth());
        assertThat(scores.mean("cleanSuccess")).isEqualTo(1);
        assertThat(scores.mean("metres")).isBetween(270.0, 450.0);
    }

    @Test
    void theGreedyRuleCoversWhatRandomTurnsDoNot() {
        Task<AuvTraversal> task = AuvTraversal.builder().task();
        Evaluation<AuvTraversal> evaluation =
                Evaluation.of(task::newEnvironment).episodes(10);
        assertThat(evaluation.run(task.baselines().get("greedy")).mean("coverage"))
                .isGreaterThan(0.98);
        assertThat(evaluation.run(Baseline.random()).mean("coverage")).isLessThan(0.9);
    }

    @Test
    void anAuvThatOnlyCirclesIsLedThroughADoorToNewWater() {
        // A room of 5 by 5 m, which the first ping covers, with a door of 1.5 m to a hall.
        OccupancyGrid map = OccupancyGrid.of(
                        60, 30, (x, y) -> x < 10 ? y < 10 || y >= 20 : x < 20 && (y < 13 || y >= 16))
                .withCellMetres(0.5);
        AuvTraversal auv = AuvTraversal.builder()
                .map(map)
                .start(3.25, 5.7, 0)
                .charted(true)
                .stepLimit(Rescue.PATIENCE_STEPS + 30)
                .build();
        Baseline<AuvTraversal> circling = (environment, seed) -> seen ->
                IntStream.of(4, 3, 2, 1, 0).filter(seen::allows).findFirst().orElseThrow();
        Map<String, Double> metrics = Episode.play(auv, circling, 0).metrics();
        assertThat(metrics.get("rescuedSteps")).isBetween(5.0, 30.0);
        assertThat(metrics.get("collisions")).isZero();
        assertThat(auv.voyage().x).isGreaterThan(20);
    }

    @Test
    void anAuvInABlindAlleyIsLedOutOfIt() {
        // The alley is 1.5 m wide and 30 m long, and the AUV faces its end.
        OccupancyGrid map = OccupancyGrid.of(90, 30, (x, y) -> x < 60 && (y < 13 || y >= 16))
                .withCellMetres(0.5);
        BitGrid open = BitGrid.of(90, 30, map::free);
        Vehicle vehicle = new Vehicle(3, 8, 0);
        Voyage voyage = new Voyage(open, vehicle, new Start(4.5, 14.5, Math.PI, 0, 0), 1);
        Chart chart = new Chart(90, 30, 1, 1);
        chart.begin(voyage, true);
        Rescue rescue = new Rescue(vehicle, chart);
        voyage.idleStreak = Rescue.PATIENCE_STEPS;
        for (int action = rescue.action(voyage); action >= 0; action = rescue.action(voyage)) {
            voyage.advance(action, 0, 0);
            chart.record(voyage);
        }
        assertThat(voyage.x).isGreaterThan(55);
        assertThat(voyage.collisions).isBetween(1, 8);
    }

    @Test
    void theMaskDoesNotTrustASmallGapInAKnownWall() {
        AuvTraversal auv =
                AuvTraversal.builder().scene(Scene.U_SHAPE).start(18.25, 25, 90).build();
        auv.reset(0);
        // The western wall's face is column 29, of which rows 45 to 55 are known.
        assertThat(auv.chart().passable.has(29, 55)).isFalse();
        assertThat(auv.chart().passable.has(29, 59)).isTrue();
        assertThat(auv.chart().trusted.has(29, 59)).isFalse();
        assertThat(auv.chart().trusted.has(29, 60)).isTrue();
    }

    @Test
    void coversAUsersMapNamedInSettings(@TempDir Path folder) throws IOException {
        // The pool in the north-west corner is cut off, and so is not asked for.
        String rows = ".@" + ".".repeat(22) + "\n@@" + ".".repeat(22) + "\n" + (".".repeat(24) + "\n").repeat(14);
        Path file = Files.writeString(folder.resolve("bay.map"), "type octile\nheight 16\nwidth 24\nmap\n" + rows);
        Settings settings =
                Settings.of(Map.of("type", "auv-traversal", "map", file.toString(), "start", List.of(4, 4, 0)));
        AuvTraversal auv = (AuvTraversal) settings.create(Task.class, "").newEnvironment();
        settings.refuseUnknownKeys();
        assertThat(Episode.play(auv, AuvTraversal.backAndForth(), 1).metrics()).containsEntry("cleanSuccess", 1.0);
        assertThat(auv.voyage().open.count()).isEqualTo(4 * (16 * 24 - 4));
        assertThat(auv.voyage().open.has(0, 31)).isFalse();
        assertThat(auv.draw().getHeight()).isEqualTo(400);
    }

    @Test
    void refusesWhatCannotWork() {
        assertThatThrownBy(() -> AuvTraversal.builder().sonarMetres(13).build()).hasMessageContaining("sonarMetres");
        assertThatThrownBy(() -> AuvTraversal.builder().currentMetres(1.5).build())
                .hasMessageContaining("less than strideMetres");
        assertThatThrownBy(() -> openWater(25, 25, 0).scene(Scene.CIRCLE).build())
                .hasMessageContaining("not in the arena's open water");
        assertThatThrownBy(() -> AuvTraversal.builder()
                        .map(OccupancyGrid.parse("...", "..."))
                        .build())
                .hasMessageContaining("no room");
        assertThatThrownBy(() -> new TraversalRewards(1, 0.1, 0, 0, 0, 0, 0, 0, 0))
                .hasMessageContaining("rewards.step");
    }
}
