package dev.gannet.envs.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.EnvironmentChecker;
import dev.gannet.core.Episode;
import dev.gannet.core.Observation;
import dev.gannet.core.Step;
import dev.gannet.envs.coverage.GridCoverage.Mask;
import dev.gannet.envs.coverage.GridCoverage.View;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.maps.OccupancyGrid;
import java.awt.image.BufferedImage;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GridCoverageTest {
    private static final int UP = 0;
    private static final int RIGHT = 1;
    private static final int DOWN = 2;
    private static final int LEFT = 3;

    private static CoverageBuilder on(String... rows) {
        return GridCoverage.builder().map(OccupancyGrid.parse(rows)).start(0, 0).view(View.PLANES);
    }

    private static List<Step> play(GridCoverage environment, int... actions) {
        environment.reset(0);
        return IntStream.of(actions).mapToObj(environment::step).toList();
    }

    @Test
    void anEpisodeWorkedByHand() {
        GridCoverage environment = on("...", "##.").mask(Mask.NONE).build();
        List<Step> steps = play(environment, UP, DOWN, RIGHT, LEFT, RIGHT, RIGHT, RIGHT, DOWN);
        assertThat(steps).extracting(Step::reward).containsExactly(-20.0, -20.0, 1.0, -1.0, -1.0, 1.25, -19.75, 21.0);
        assertThat(steps).filteredOn(Step::ended).containsExactly(steps.get(7)).allMatch(Step::terminated);
        assertThat(environment.metrics())
                .isEqualTo(Map.of(
                        "coverage", 1.0,
                        "repeatRate", 0.25,
                        "collisions", 1.0,
                        "outOfBounds", 2.0,
                        "turns", 5.0,
                        "success", 1.0));
        assertThat(List.of(environment.x(), environment.y())).containsExactly(2, 1);
    }

    @Test
    void everyRewardIsItsOwnConstant() {
        GridCoverage environment = on("...", "##.")
                .rewards(new CoverageRewards(1, 2, 4, 8, 16, 32))
                .build();
        assertThat(play(environment, UP, DOWN, RIGHT, LEFT, RIGHT, RIGHT, DOWN))
                .extracting(Step::reward)
                .containsExactly(8.0, 4.0, 1.0, 2.0, 2.0, 33.0, 17.0);
    }

    @Test
    void thePlanesAreOneHot() {
        assertThat(play(on("..", "#.").build(), RIGHT).get(0).observation().part(0))
                .containsExactly(0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0);
    }

    @Test
    void theCentredViewAndItsActionsTurnWithTheHeading() {
        GridCoverage environment =
                on("...", "#..").view(View.CENTRED).viewRadii(1, 1).build();
        Observation east = play(environment, RIGHT).get(0).observation();
        // Rows: ahead, level, behind. Each cell is uncovered, then blocked.
        assertThat(east.part(0)).containsExactly(0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1);
        assertThat(east.part(1)).containsExactly(0, 0, 0, 0, 85 / 255f, 0, 0, 0, 0);
        assertThat(east.mask()).containsExactly(true, true, false, false);
        environment.step(RIGHT);
        assertThat(List.of(environment.x(), environment.y())).containsExactly(1, 1);
    }

    @Test
    void masksWorkedByHand() {
        String[] rows = {"...", "..#", "..#"};
        int[] toDeadEnd = {RIGHT, RIGHT, LEFT, LEFT, RIGHT, RIGHT};
        assertThat(play(on(rows).mask(Mask.COLLISIONS).build(), RIGHT)
                        .get(0)
                        .observation()
                        .mask())
                .containsExactly(false, true, true, true);
        List<Step> steps = play(on(rows).build(), toDeadEnd);
        assertThat(steps.get(0).observation().mask()).containsExactly(false, true, true, false);
        assertThat(steps.get(5).observation().mask()).containsExactly(false, false, false, true);
    }

    @Test
    void stepLimitsAreThePapersOrFourTimesTheCells() {
        assertThat(Stream.of(
                                GridCoverage.builder(),
                                GridCoverage.builder().size(12),
                                GridCoverage.builder().size(15),
                                GridCoverage.builder().size(5, 4),
                                GridCoverage.builder().stepLimit(7),
                                on("...#."))
                        .map(builder ->
                                builder.view(View.PLANES).mask(Mask.NONE).build())
                        .map(environment -> Episode.play(environment, (unused, seed) -> observation -> UP, 1))
                        .map(episode -> episode.metrics().get("length")))
                .containsExactly(300.0, 350.0, 400.0, 72.0, 7.0, 12.0);
    }

    @Test
    void theStepLimitTruncates() {
        Step last = play(on("...").stepLimit(1).build(), RIGHT).get(0);
        assertThat(List.of(last.terminated(), last.truncated())).containsExactly(false, true);
    }

    @Test
    void onlyTheStartsRegionCountsAndRandomStartsLieInTheLargest() {
        GridCoverage chosen = on("..#...").build();
        assertThat(play(chosen, RIGHT).get(0).terminated()).isTrue();
        BufferedImage picture = chosen.draw();
        assertThat(IntStream.of(110, 210, 310).map(x -> picture.getRGB(x, 10)))
                .containsExactly(Palette.COVERED.getRGB(), Palette.OBSTACLE.getRGB(), Palette.UNKNOWN.getRGB());

        GridCoverage random =
                GridCoverage.builder().map(OccupancyGrid.parse("..#...")).build();
        Set<Integer> starts = new HashSet<>();
        for (int seed = 0; seed < 30; seed++) {
            random.reset(seed);
            starts.add(random.x());
        }
        assertThat(starts).containsExactlyInAnyOrder(3, 4, 5);
    }

    @Test
    void badStartsAreRefused() {
        assertThatThrownBy(on("#..")::build).hasMessage("the start 0,0 is blocked");
        assertThatThrownBy(on(".#.")::build).hasMessage("the start 0,0 has no free neighbour");
        assertThatThrownBy(on("...").start(3, 0)::build).hasMessage("the start 3,0 is outside the grid of 3x1 cells");
        assertThatThrownBy(GridCoverage.builder().map(OccupancyGrid.parse("#."))::build)
                .hasMessageContaining("nothing to cover");
    }

    @Test
    void everyViewAndMaskKeepsTheContract() {
        for (View view : View.values()) {
            for (Mask mask : Mask.values()) {
                CoverageBuilder builder =
                        GridCoverage.builder().size(6, 5).view(view).mask(mask);
                assertThatCode(() -> EnvironmentChecker.check(builder::build)).doesNotThrowAnyException();
            }
        }
    }
}
