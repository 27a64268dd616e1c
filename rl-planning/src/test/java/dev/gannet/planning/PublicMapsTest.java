package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks 40 problems of each scenario file, or as many as the property {@code gannet.problems} says. */
@EnabledIfEnvironmentVariable(named = "GANNET_PUBLIC_DATA", matches = ".+")
class PublicMapsTest {
    private static Path data(String name) {
        return Path.of(System.getenv("GANNET_PUBLIC_DATA"), name);
    }

    @ParameterizedTest
    @CsvSource({
        "movingai/random-32-32-10.map, movingai/random-32-32-10-random-1.scen",
        "movingai/game/arena.map, movingai/game/arena.map.scen",
        "movingai/maze512-32-9.map, movingai/maze512-32-9.map.scen",
        "voxel/Simple.3dmap, voxel/Simple.3dmap.3dscen",
        "voxel/Complex.3dmap, voxel/Complex.3dmap.3dscen"
    })
    void routesHaveThePublishedLengths(String map, String scenario) throws IOException {
        Planner planner = Planner.on(data(map)).read();
        boolean voxels = planner.hasHeights();
        List<String> lines = Files.readAllLines(data(scenario));
        int stride = Math.max(1, lines.size() / Integer.getInteger("gannet.problems", 40));
        for (int line = voxels ? 2 : 1; line < lines.size(); line += stride) {
            double[] n = Stream.of(lines.get(line).split("\\s+", -1))
                    .skip(voxels ? 0 : 4)
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Plan plan = voxels
                    ? planner.route(new Point(n[0], n[1], n[2]), new Point(n[3], n[4], n[5]), RouteMethod.OPTIMAL)
                    : planner.route(new Point(n[0], n[1]), new Point(n[2], n[3]), RouteMethod.OPTIMAL);
            assertThat(plan.length()).as(lines.get(line)).isCloseTo(n[voxels ? 6 : 4], within(1e-4));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"nav2/depot", "turtlebot3/map", "f1tenth-p2/columbia"})
    void aRobotSweepsWhatItCanOfRealFloors(String map) throws IOException {
        Coverage coverage = Planner.on(data("ros/" + map + ".yaml"))
                .read()
                .cover(CoverOptions.builder().build())
                .coverage()
                .orElseThrow();
        assertThat((double) coverage.covered() / coverage.cells()).isGreaterThan(0.97);
    }

    @Test
    void theDepotHasItsKnownPixels() throws IOException {
        assertThat(MapFiles.grid(data("ros/nav2/depot.yaml"), MapOptions.DEFAULTS)
                        .freeCells())
                .isEqualTo(170_587);
        assertThat(MapFiles.grid(data("ros/nav2/depot.pgm"), MapOptions.DEFAULTS)
                        .freeCells())
                .isEqualTo(170_587);
    }
}
