package dev.gannet.envs.exploration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.Episode;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.Rays;
import dev.gannet.envs.sensing.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;

class ObserverTest {
    @Test
    void theFanImageIsGreyWhenNewWhiteWhenExploredAndBlackFromAWallOn() {
        BitGrid open = BitGrid.of(100, 100, (x, y) -> x < 60 || y < 45);
        Chart chart = new Chart(100, 100);
        chart.clear();
        View view = Rays.fan(25, 120).newView();
        FanImage fan = new FanImage(chart, view, 25, 120);
        Pose pose = Pose.of(50.5, 50.5, 0);
        view.look(open, 50, 50, 0);

        fan.beforeCharting(pose);
        float[] first = fan.observe(pose, 0);
        chart.record(view);
        fan.beforeCharting(pose);
        float[] second = fan.observe(pose, 0);

        // Straight ahead the wall is 9.5 cells off: 12 of the 32 ranges. The left edge passes north of it.
        int lastBeforeWall = (31 - 11) * 32 + 16;
        assertThat(first[lastBeforeWall]).isEqualTo(FanImage.GREY);
        assertThat(second[lastBeforeWall]).isEqualTo(1);
        assertThat(first[lastBeforeWall - 32]).isZero();
        assertThat(first[16]).isZero();
        assertThat(second[3 * 32 + 2]).isEqualTo(1);
    }

    @Test
    void unseenAreaDrainsRoundAWallAndNotThroughIt() {
        Blocks blocks = new Blocks(120, 120);
        blocks.clear();
        Arrays.fill(blocks.unseen, (byte) 0);
        // Dead ahead, behind a wall whose only gap is far to the right.
        blocks.unseen[blocks.at(100, 15)] = 36;
        for (int y = 0; y < 100; y += Blocks.SIDE) {
            blocks.walled[blocks.at(66, y)] = true;
        }
        Pose pose = Pose.of(63, 15, 0);
        float[] values = new float[Drainage.VALUES];
        Drainage drainage = new Drainage(blocks);
        drainage.measure(pose, values, 0);
        // 6 blocks across and twice 15 along, less the 4 inside the ring.
        assertThat(values[Drainage.SECTORS + 3]).isCloseTo((float) (36 * Math.pow(0.96, 32)), within(1e-3f));
        assertThat(values[Drainage.SECTORS]).isZero();

        for (int y = 100; y < 120; y++) {
            blocks.walled[blocks.at(66, y)] = true;
        }
        Arrays.fill(values, 0);
        drainage.measure(pose, values, 0);
        assertThat(values).containsOnly(0);
    }

    @Property(seed = "1", tries = 10)
    void blocksCountWhatTheChartHolds(@ForAll long seed) {
        TerrainExploration flight = TerrainExploration.builder().stepLimit(60).build();
        Episode.play(flight, Baseline.random(), seed);
        Chart chart = flight.chart();
        byte[] unseen = new byte[chart.blocks.unseen.length];
        for (int y = 0; y < 200; y++) {
            for (int x = 0; x < 200; x++) {
                if (chart.unseen.has(x, y)) {
                    unseen[chart.blocks.at(x, y)]++;
                } else if (!chart.free.has(x, y)) {
                    assertThat(chart.blocks.walled[chart.blocks.at(x, y)]).isTrue();
                }
            }
        }
        assertThat(chart.blocks.unseen).isEqualTo(unseen);
    }

    @Property(seed = "1", tries = 12)
    void terrainOutOfSensorRangeChangesNeitherObservationNorMaskNorBaseline(
            @ForAll @LongRange(max = 1000) long seed, @ForAll TerrainExploration.Sight sight) {
        OccupancyGrid map = Terrain.STANDARD.generate(seed);
        ExplorationBuilder builder =
                TerrainExploration.builder().sight(sight).handOverSteps(1).stepLimit(40);
        TerrainExploration flight = builder.map(map).build();
        List<Object> shown = record(flight, seed);
        var trail = flight.trail();
        OccupancyGrid walledIn = OccupancyGrid.of(
                200,
                200,
                (x, y) -> map.blocked(x, y)
                        || IntStream.range(0, trail.size())
                                .allMatch(point ->
                                        Math.abs(trail.x(point) - x) > 28 || Math.abs(trail.y(point) - y) > 28));

        assertThat(walledIn.freeCells()).isLessThan(map.freeCells());
        assertThat(record(builder.map(walledIn).build(), seed)).isEqualTo(shown);
    }

    private static List<Object> record(TerrainExploration flight, long seed) {
        List<Object> shown = new ArrayList<>();
        Episode.play(
                flight,
                (environment, unused) -> {
                    Controller planner = new FrontierPilot(environment, Frontier.LOOKAHEAD);
                    return observation -> {
                        int turn = planner.act(observation);
                        shown.add(List.of(
                                Arrays.toString(observation.part(0)), Arrays.toString(observation.mask()), turn));
                        return turn;
                    };
                },
                seed);
        return shown;
    }
}
