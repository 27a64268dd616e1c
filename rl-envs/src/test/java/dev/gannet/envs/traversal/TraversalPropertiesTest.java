package dev.gannet.envs.traversal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.Episode;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class TraversalPropertiesTest {
    private static final Task<AuvTraversal> ROUGH = AuvTraversal.builder()
            .scene(Scene.RANDOM)
            .currentMetres(0.4)
            .gustMetres(0.2)
            .masked(false)
            .task();
    private static final Task<AuvTraversal> CALM =
            AuvTraversal.builder().scene(Scene.RANDOM).task();

    @Property(seed = "1", tries = 30)
    void neverEntersAnObstacleAndCoverageNeverFalls(@ForAll long seed) {
        AuvTraversal auv = ROUGH.newEnvironment();
        double[] coverage = {0};
        Episode.play(auv, Baseline.random(), seed, () -> {
            assertThat(auv.voyage().coverage()).isBetween(coverage[0], 1.0);
            coverage[0] = auv.voyage().coverage();
        });
        Trail path = auv.trail();
        for (int index = 1; index < path.size(); index++) {
            for (double share = 0; share <= 1; share += 0.125) {
                double x = path.x(index - 1) + share * (path.x(index) - path.x(index - 1));
                double y = path.y(index - 1) + share * (path.y(index) - path.y(index - 1));
                assertThat(auv.voyage().open.has((int) Math.floor(2 * x), (int) Math.floor(2 * y)))
                        .isTrue();
            }
        }
    }

    @Property(seed = "1", tries = 20)
    void turnsStayWithinTheLimit(@ForAll long seed) {
        AuvTraversal auv = CALM.newEnvironment();
        int collisions = Episode.play(auv, Baseline.random(), seed)
                .metrics()
                .get("collisions")
                .intValue();
        Trail path = auv.trail();
        int stops = 0;
        double before = Double.NaN;
        for (int index = 1; index < path.size(); index++) {
            double dx = path.x(index) - path.x(index - 1);
            double dy = path.y(index) - path.y(index - 1);
            double course = dx == 0 && dy == 0 ? Double.NaN : Math.atan2(dy, dx);
            stops += Double.isNaN(course) ? 1 : 0;
            if (!Double.isNaN(course + before)) {
                assertThat(Math.hypot(dx, dy)).isCloseTo(1.5, within(1e-9));
                assertThat(Math.abs(Math.IEEEremainder(course - before, 2 * Math.PI)))
                        .isLessThan(Math.PI / 4 + 1e-9);
            }
            before = course;
        }
        assertThat(stops).isEqualTo(collisions);
    }

    @Property(seed = "1", tries = 10)
    void noRayPassesAWallAndTheChartHoldsOnlyWhatWasSensed(@ForAll long seed) {
        AuvTraversal auv = ROUGH.newEnvironment();
        auv.reset(seed);
        Voyage voyage = auv.voyage();
        BitGrid before = new BitGrid(100, 100);
        SplittableRandom random = new SplittableRandom(seed);
        for (int step = 0; step < 80; step++) {
            before.copyFrom(voyage.uncovered);
            auv.step(random.nextInt(5));
            double x = (int) voyage.x + 0.5;
            double y = (int) voyage.y + 0.5;
            assertNoCell((column, row) -> before.has(column, row)
                    && !voyage.uncovered.has(column, row)
                    && (Math.hypot(column + 0.5 - x, row + 0.5 - y) > 8
                            || !voyage.open.holdsSegment(x, y, column + 0.5, row + 0.5)));
        }
        Chart chart = auv.chart();
        assertNoCell((x, y) -> chart.blocked.has(x, y) && voyage.open.has(x, y));
        assertNoCell((x, y) -> chart.pending.has(x, y) == (covered(voyage, x, y) || chart.blocked.has(x, y)));
        // A known obstacle cell borders on covered water, or else on no cell that could be water.
        assertNoCell((x, y) -> chart.blocked.has(x, y)
                && neighbours(x, y, (column, row) -> covered(voyage, column, row)) == 0
                && neighbours(x, y, voyage.open::has) > 0);
        assertThat(chart.pendingTally.total()).isEqualTo(chart.pending.count());
    }

    @Property(seed = "1", tries = 20)
    void theReturnDependsOnlyOnWhatIsCoveredSoNoCyclePays(@ForAll long seed) {
        AuvTraversal auv = AuvTraversal.builder()
                .rewards(new TraversalRewards(3, 0, 0, 0, 0, 0, 0, -5, 7))
                .masked(false)
                .build();
        auv.reset(seed);
        double atStart = potential(auv.voyage());
        SplittableRandom random = new SplittableRandom(seed);
        double sum = 0;
        for (int step = 0; step < 200; step++) {
            sum += auv.step(random.nextInt(5)).reward();
        }
        assertThat(sum).isCloseTo(potential(auv.voyage()) - atStart, within(1e-6));
    }

    @Property(seed = "1", tries = 20)
    void aStepThatCoversNothingCosts(@ForAll long seed, @ForAll boolean paper) {
        AuvTraversal auv = AuvTraversal.builder()
                .rewards(paper ? TraversalRewards.PAPER : TraversalRewards.SHAPED)
                .build();
        auv.reset(seed);
        int idleSteps = 0;
        for (int step = 0; step < 40; step++) {
            double before = auv.voyage().coverage();
            Step result = auv.step(4);
            if (auv.voyage().coverage() == before) {
                assertThat(result.reward()).isNegative();
                idleSteps++;
            }
        }
        assertThat(idleSteps).isPositive();
    }

    @Property(seed = "1", tries = 20)
    void theFeaturesForetellAStepExactlyInOpenWater(@ForAll long seed) {
        // With these rewards a step earns the features' own units: 24 cells of area, and 12 sides of perimeter.
        AuvTraversal auv = AuvTraversal.builder()
                .scene(Scene.OPEN)
                .currentMetres(0.3)
                .rewards(new TraversalRewards(4.0 / 24, 0, 0, 0, 0, 0, 0, -2.0 / 12, 2.0 / 12))
                .build();
        Observation seen = auv.reset(seed);
        var controller = Baseline.random().start(auv, seed);
        for (int step = 0; step < 100; step++) {
            int action = controller.act(seen);
            Step result = auv.step(action);
            assertThat(result.reward())
                    .isCloseTo(seen.part(0)[2 * action] + seen.part(0)[2 * action + 1], within(1e-5));
            seen = result.observation();
        }
    }

    @Property(seed = "1", tries = 100)
    void randomScenesAreConnectedAndDiffer(@ForAll long seed) {
        AuvTraversal auv = CALM.newEnvironment();
        auv.reset(seed);
        BitGrid open = auv.voyage().open;
        assertThat(open.count()).isLessThan(10_000);
        assertThat(OccupancyGrid.of(100, 100, (x, y) -> !open.has(x, y))
                        .largestRegion()
                        .freeCells())
                .isEqualTo(open.count());
        auv.reset(seed + 1);
        assertThat(BitGrid.of(
                                100,
                                100,
                                (x, y) -> open.has(x, y) != auv.voyage().open.has(x, y))
                        .count())
                .isPositive();
    }

    private static double potential(Voyage voyage) {
        double potential = 0;
        for (int y = 0; y < 100; y++) {
            for (int x = 0; x < 100; x++) {
                if (covered(voyage, x, y)) {
                    potential += 3 * 0.25
                            - 5 * 0.5 * neighbours(x, y, voyage.uncovered::has)
                            + 7 * 0.5 * (4 - neighbours(x, y, voyage.open::has));
                }
            }
        }
        return potential;
    }

    private static boolean covered(Voyage voyage, int x, int y) {
        return voyage.open.has(x, y) && !voyage.uncovered.has(x, y);
    }

    private static int neighbours(int x, int y, BitGrid.CellTest test) {
        return (test.test(x + 1, y) ? 1 : 0)
                + (test.test(x - 1, y) ? 1 : 0)
                + (test.test(x, y + 1) ? 1 : 0)
                + (test.test(x, y - 1) ? 1 : 0);
    }

    private static void assertNoCell(BitGrid.CellTest wrong) {
        assertThat(BitGrid.of(100, 100, wrong).count()).isZero();
    }
}
