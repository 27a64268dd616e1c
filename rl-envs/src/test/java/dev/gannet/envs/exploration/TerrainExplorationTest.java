package dev.gannet.envs.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Episode;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Observation;
import dev.gannet.core.Scores;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.OccupancyGrid;
import java.awt.geom.Line2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TerrainExplorationTest {
    private static final OccupancyGrid PLAIN = OccupancyGrid.of(60, 60, (x, y) -> false);

    @ParameterizedTest
    @EnumSource
    void passesTheChecker(TerrainExploration.Sight sight) {
        ExplorationBuilder builder = TerrainExploration.builder().sight(sight).stepLimit(120);
        EnvironmentChecker.check(builder.handOverSteps(5)::build);
        EnvironmentChecker.check(builder.handOverSteps(0).masked(false)::build);
    }

    @Property(seed = "1", tries = 30)
    void thePathAvoidsTheTerrainAndKeepsItsStrideAndTurnLimit(@ForAll long seed, @ForAll boolean masked) {
        TerrainExploration flight =
                TerrainExploration.builder().masked(masked).stepLimit(150).build();
        Episode episode = Episode.play(flight, Baseline.random(), seed);
        OccupancyGrid map = Terrain.STANDARD.generate(seed);
        Trail trail = flight.trail();
        int moves = trail.size() - 1 - episode.metrics().get("collisions").intValue();
        double heading = 0;
        for (int move = 0; move < moves; move++) {
            double dx = trail.x(move + 1) - trail.x(move);
            double dy = trail.y(move + 1) - trail.y(move);
            assertThat(Math.hypot(dx, dy)).isCloseTo(4, within(1e-9));
            assertThat(crossesWall(map, trail.x(move), trail.y(move), trail.x(move + 1), trail.y(move + 1)))
                    .isFalse();
            if (move > 0) {
                assertThat(Math.cos(Math.atan2(dy, dx) - heading)).isGreaterThan(Math.cos(Math.toRadians(30.001)));
            }
            heading = Math.atan2(dy, dx);
        }
    }

    @Property(seed = "1", tries = 10)
    void eachNewCellLiesInTheFanWithNoWallBeforeIt(@ForAll long seed) {
        TerrainExploration flight = TerrainExploration.builder().stepLimit(25).build();
        OccupancyGrid map = Terrain.STANDARD.generate(seed);
        boolean[] seen = new boolean[40_000];
        Episode.play(flight, Baseline.random(), seed, () -> {
            Pose pose = flight.pose();
            for (int cell = 0; cell < seen.length; cell++) {
                int x = cell % 200;
                int y = cell / 200;
                if (!seen[cell] && flight.chart().free.has(x, y)) {
                    seen[cell] = true;
                    int dx = x - pose.column();
                    int dy = y - pose.row();
                    assertThat(Math.hypot(dx, dy)).isLessThanOrEqualTo(25);
                    assertThat(dx * pose.alongX() + dy * pose.alongY())
                            .isGreaterThanOrEqualTo(Math.hypot(dx, dy) * Math.cos(Math.toRadians(60.51)));
                    assertThat(crossesWall(map, pose.column() + 0.5, pose.row() + 0.5, x + 0.5, y + 0.5))
                            .isFalse();
                }
            }
        });
        assertThat(seen).contains(true);
    }

    @Property(seed = "1", tries = 20)
    void theExploredShareNeverFallsAndOnlyItsRiseIsPaid(@ForAll long seed) {
        TerrainExploration flight = TerrainExploration.builder().stepLimit(200).build();
        int freeCells = Terrain.STANDARD.generate(seed).freeCells();
        Observation observation = flight.reset(seed);
        Controller pilot = Baseline.<TerrainExploration>random().start(flight, seed);
        while (true) {
            double before = flight.explored();
            Step step = flight.step(pilot.act(observation));
            double after = flight.explored();
            assertThat(after).isBetween(before, 1.0);
            double earned = 0.01 * freeCells * (after - before);
            assertThat(step.reward()).isCloseTo(step.terminated() ? -10 : earned, within(1e-9));
            if (step.ended()) {
                return;
            }
            observation = step.observation();
        }
    }

    @Property(seed = "1", tries = 10)
    void theFrontierRewardAddsUpToTheFrontiersGrowth(
            @ForAll long seed, @ForAll @IntRange(min = 20, max = 45) int range) {
        TerrainExploration flight = TerrainExploration.builder()
                .view(range, 120)
                .cellReward(0)
                .collisionReward(0)
                .frontierReward(-1)
                .stepLimit(40)
                .build();
        flight.reset(seed);
        long first = frontierCells(flight.chart());
        double earned = Episode.play(flight, Baseline.random(), seed).totalReward();
        assertThat(earned).isEqualTo((double) (first - frontierCells(flight.chart())));
    }

    private static long frontierCells(Chart chart) {
        return IntStream.range(0, 40_000)
                .filter(cell -> {
                    int x = cell % 200;
                    int y = cell / 200;
                    return chart.unseen.has(x, y)
                            && (chart.free.has(x - 1, y)
                                    || chart.free.has(x + 1, y)
                                    || chart.free.has(x, y - 1)
                                    || chart.free.has(x, y + 1));
                })
                .count();
    }

    @Property(seed = "1", tries = 30)
    void aSecondLapEarnsNothing(@ForAll long seed, @ForAll boolean left) {
        TerrainExploration flight =
                TerrainExploration.builder().frontierReward(-0.04).build();
        flight.reset(seed);
        for (int move = 0; move < 36; move++) {
            Step step = flight.step(left ? 0 : 4);
            if (step.ended()) {
                return;
            }
            assertThat(move < 12 || step.reward() == 0).isTrue();
        }
    }

    @Property(seed = "1", tries = 20)
    void onceAWayToHoldIsKnownTheMaskNeverLosesIt(@ForAll long seed) {
        TerrainExploration flight = TerrainExploration.builder()
                .sight(TerrainExploration.Sight.FAN)
                .stepLimit(400)
                .build();
        boolean[] known = {false};
        Episode episode = Episode.play(flight, Baseline.random(), seed, () -> {
            assertThat(flight.canHold() || !known[0]).isTrue();
            known[0] = flight.canHold();
        });
        assertThat(episode.metrics().get("collisions")).isEqualTo(known[0] ? 0 : 1);
    }

    @Test
    void aCollisionEndsTheEpisodeAndItsShareStandsAtEveryMilestone() {
        TerrainExploration flight =
                TerrainExploration.builder().map(PLAIN).masked(false).build();
        Map<String, Double> metrics =
                Episode.play(flight, (environment, seed) -> observation -> 2, 1).metrics();
        assertThat(metrics.get("length")).isLessThan(23);
        assertThat(metrics)
                .containsEntry("collisions", 1.0)
                .containsEntry("explored200", flight.explored())
                .containsEntry("explored800", flight.explored())
                .containsEntry("rewardPerStep", metrics.get("return") / metrics.get("length"));
    }

    @Test
    void milestonesAreTheSharesAtTheirSteps() {
        TerrainExploration flight = TerrainExploration.builder().stepLimit(500).build();
        List<Double> shares = new ArrayList<>();
        Episode episode = Episode.play(flight, Baseline.random(), 4, () -> shares.add(flight.explored()));
        assertThat(episode.metrics())
                .containsEntry("length", 500.0)
                .containsEntry("explored200", shares.get(200))
                .containsEntry("explored400", shares.get(400))
                .doesNotContainKey("explored800");
    }

    @Test
    void nearestFrontierSeesNearlyAllOfTwoBasinsJoinedByAPass() {
        OccupancyGrid basins = OccupancyGrid.of(160, 70, (x, y) -> Math.abs(x - 80) < 3 && Math.abs(y - 20) > 6);
        Scores scores = Evaluation.of(TerrainExploration.builder().map(basins).stepLimit(300)::build)
                .episodes(5)
                .run(Frontier.NEAREST);
        assertThat(scores.mean("explored")).isGreaterThan(0.995);
    }

    @Test
    void theHandOverRescuesAPilotThatOnlyCircles() {
        Baseline<TerrainExploration> leftmost = (environment, seed) -> observation ->
                IntStream.range(0, 5).filter(observation::allows).findFirst().orElseThrow();
        ExplorationBuilder builder = TerrainExploration.builder().stepLimit(400);
        assertThat(Episode.play(builder.build(), leftmost, 4).metrics().get("explored"))
                .isLessThan(0.2);
        Map<String, Double> guided =
                Episode.play(builder.handOverSteps(3).build(), leftmost, 4).metrics();
        assertThat(guided.get("explored")).isGreaterThan(0.4);
        assertThat(guided.get("guidedShare")).isBetween(0.1, 0.9);
    }

    @Test
    void fliesOverASliceOfAnElevationGrid(@TempDir Path folder) throws IOException {
        // A slope that rises 10 m a column, so that the 40 western columns lie below 400 m.
        String row = IntStream.range(0, 60).mapToObj(x -> 10 * x + " ").collect(Collectors.joining()) + "\n";
        Path file = Files.writeString(
                folder.resolve("slope.asc"),
                "ncols 60\nnrows 50\nxllcorner 400000\nyllcorner 5000000\ncellsize 30\n" + row.repeat(50));
        TerrainExploration flight =
                (TerrainExploration) task(Map.of("map", file.toString(), "mapAltitudeMetres", 400, "stepLimit", 100))
                        .newEnvironment();
        Episode.play(flight, Frontier.NEAREST, 1);
        assertThat(flight.chart().freeCells()).isEqualTo(40 * 50);
        assertThat(flight.draw().getWidth()).isEqualTo(600);
    }

    @Test
    void trainingMayKeepToOneMapWhileEvaluationDoesNot() {
        Task<?> task = task(Map.of("trainingTerrainSeed", 7, "trainingStepLimit", 3));
        OccupancyGrid map = Terrain.STANDARD.generate(7);
        for (int seed = 0; seed < 3; seed++) {
            TerrainExploration training = (TerrainExploration) task.newTrainingEnvironment();
            TerrainExploration evaluation = (TerrainExploration) task.newEnvironment();
            assertThat(Episode.play(training, Baseline.random(), seed).metrics())
                    .containsEntry("length", 3.0);
            evaluation.reset(seed);
            assertThat(training.chart().freeCells() / training.explored()).isCloseTo(map.freeCells(), within(1e-6));
            assertThat(evaluation.chart().freeCells() / evaluation.explored())
                    .isCloseTo(Terrain.STANDARD.generate(seed).freeCells(), within(1e-6));
        }
    }

    @Test
    void refusesBadInputByName() {
        assertThatThrownBy(() -> task(Map.of("turns", 4))).hasMessageContaining("turns must be odd");
        assertThatThrownBy(() -> task(Map.of("blockedShare", 25))).hasMessageContaining("blockedShare");
        assertThatThrownBy(() -> task(Map.of("handOverSteps", 5, "masked", false)))
                .hasMessageContaining("handOverSteps");
        assertThatThrownBy(TerrainExploration.builder().map(OccupancyGrid.of(100, 10, (x, y) -> false))::build)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining("15.5 cells across");
        assertThatThrownBy(() -> TerrainExploration.builder().build().step(5)).hasMessageContaining("from 0 to 4");
    }

    private static Task<?> task(Map<String, ?> values) {
        return Settings.of(values).create(Task.class, "exploration");
    }

    private static boolean crossesWall(OccupancyGrid map, double fromX, double fromY, double toX, double toY) {
        Line2D line = new Line2D.Double(fromX, fromY, toX, toY);
        for (int y = (int) Math.floor(Math.min(fromY, toY)); y <= Math.max(fromY, toY); y++) {
            for (int x = (int) Math.floor(Math.min(fromX, toX)); x <= Math.max(fromX, toX); x++) {
                if (map.blocked(x, y) && line.intersects(x, y, 1, 1)) {
                    return true;
                }
            }
        }
        return false;
    }
}
