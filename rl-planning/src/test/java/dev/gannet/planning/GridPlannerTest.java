package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.navigation.Voxel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GridPlannerTest {
    private static final CoverOptions DEFAULTS = CoverOptions.builder().build();

    @TempDir
    Path folder;

    private Path map(String name, String... rows) throws IOException {
        return Files.writeString(
                folder.resolve(name),
                "type octile\nheight " + rows.length + "\nwidth " + rows[0].length() + "\nmap\n"
                        + String.join("\n", rows));
    }

    private List<String> rows(Plan plan) throws IOException {
        return Files.readAllLines(
                plan.write(Files.createTempDirectory(folder, "plan")).get(0));
    }

    @Test
    void theLargestRegionIsCoveredAndTheRestCounted() throws IOException {
        Planner planner = Planner.on(map("a.map", ".@..", "@@@.")).read();
        Plan plan = planner.cover(DEFAULTS);
        assertThat(plan.coverage()).contains(new Coverage(3, 3, 1, 0));
        assertThat(rows(plan)).containsExactly("x,y", "2,0", "3,0", "3,1");
        assertThat(rows(planner.cover(CoverOptions.builder()
                        .start(new Point(0, 0))
                        .returnToStart(true)
                        .build())))
                .containsExactly("x,y", "0,0");
        assertThatThrownBy(() -> planner.route(new Point(0, 0), new Point(3, 1), RouteMethod.OPTIMAL))
                .hasMessageContaining("no path leads from 0,0 to 3,1");
        assertThatThrownBy(() -> planner.route(new Point(1, 0), new Point(3, 1), RouteMethod.OPTIMAL))
                .hasMessageContaining("the start 1,0 is in blocked");
        assertThatThrownBy(() -> planner.route(new Point(2, 0), new Point(4, 1), RouteMethod.OPTIMAL))
                .hasMessageContaining("the goal 4,1 is outside");
    }

    @Test
    void vehiclesAndBatteriesShareTheCells() throws IOException {
        Path map = map("a.map", "........", "..@.....", "........", ".....@..", "........", "........");
        Flight flight = Flight.builder()
                .speedMetresPerSecond(1)
                .turnSeconds(0)
                .batteryMinutes(0.5)
                .reserveShare(0)
                .build();
        Plan plan = Planner.on(map)
                .flight(flight)
                .read()
                .cover(CoverOptions.builder().vehicles(2).build());
        assertThat(plan.mission().sorties()).extracting(Sortie::vehicle).contains(1, 2);
        for (Sortie sortie : plan.mission().sorties()) {
            assertThat(sortie.track().metres())
                    .isEqualTo(sortie.track().size() - 1)
                    .isLessThanOrEqualTo(30);
            assertThat(List.of(sortie.track().point(0), sortie.track().end())).containsOnly(new Point(0.5, 0.5));
        }
        assertThat(new HashSet<>(rows(plan))).hasSize(1 + 46);

        List<Sortie> shares = Planner.on(map)
                .read()
                .cover(CoverOptions.builder().vehicles(3).build())
                .mission()
                .sorties();
        assertThat(shares)
                .hasSize(3)
                .allSatisfy(share -> assertThat(share.seconds())
                        .isLessThan(1.4 * shares.get(0).seconds()));
    }

    @Test
    void aRosPathIsInMetresAndAMaskForbids() throws IOException {
        Files.writeString(folder.resolve("a.pgm"), "P2 3 2 255\n254 254 254\n254 254 254\n");
        Path map = Files.writeString(
                folder.resolve("a.yaml"),
                "image: a.pgm\nresolution: 0.5\norigin: [1, 2, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n");
        Plan plan = Planner.on(map)
                .clearanceMetres(0)
                .noFly(map("mask.map", "...", ".@."))
                .read()
                .route(new Point(1.25, 2.1), new Point(2.25, 2.25), RouteMethod.OPTIMAL);
        assertThat(rows(plan)).containsExactly("x,y", "1.25,2.1", "1.25,2.75", "2.25,2.75", "2.25,2.25");
        assertThat(plan.length()).isEqualTo(2.15);
    }

    @Test
    void aRouteThroughVoxelsCutsNoCorner() throws IOException {
        Planner planner = Planner.on(Files.writeString(folder.resolve("a.3dmap"), "voxel 2 2 2\n1 0 0\n"))
                .read();
        Plan plan = planner.route(new Point(0, 0, 0), new Point(1, 1, 1), RouteMethod.OPTIMAL);
        assertThat(plan.length()).isCloseTo(1 + Math.sqrt(2), within(1e-8));
        assertThat(rows(plan)).hasSize(4).startsWith("x,y,z", "0,0,0").endsWith("1,1,1");
        assertThat(rows(planner.cover(DEFAULTS))).hasSize(5).startsWith("x,y,z", "0,0,1");
    }

    @Test
    void aMissionOverAnElevationGridFollowsItAndAvoidsZones() throws IOException {
        Path terrain = Files.writeString(folder.resolve("a.asc"), """
                ncols 4 nrows 3 xllcorner 8.5 yllcorner 47.4 cellsize 0.001
                500 500 539 540
                500 600 500 500
                500 500 500 500
                """);
        Flight.Builder flight =
                Flight.builder().home(new LatLon(47.4004, 8.5004)).altitudeMetres(50);
        Plan plan = Planner.on(terrain)
                .flight(flight.build())
                .noFly(Fields.write(folder.resolve("z.geojson"), Fields.box(250, 20, 280, 60)))
                .read()
                .cover(DEFAULTS);
        assertThat(plan.mission().leastHeightMetres().orElseThrow()).isGreaterThan(44);
        assertThat(plan.mission().greatestHeightMetres().orElseThrow()).isLessThan(56);
        assertThat(plan.coverage().orElseThrow().share()).isGreaterThan(0.95);
        assertThat(Planner.on(terrain)
                        .cutAtMetres(530)
                        .read()
                        .cover(DEFAULTS)
                        .coverage()
                        .orElseThrow()
                        .share())
                .isEqualTo(9 / 12.0);
        Path out = folder.resolve("out");
        plan.write(out);
        assertThat(Files.readAllLines(out.resolve("mission.waypoints")))
                .contains(
                        "0\t1\t0\t16\t0\t0\t0\t0\t47.4004\t8.5004\t500\t1",
                        "1\t0\t3\t22\t0\t0\t0\tNaN\t47.4004\t8.5004\t50\t1");

        assertThatThrownBy(() -> Planner.on(terrain)
                        .flight(flight.home(new LatLon(8.5004, 47.4004)).build())
                        .read())
                .hasMessageContaining("swapped");
        assertThatThrownBy(() -> Planner.on(terrain)
                        .flight(flight.home(new LatLon(47.399, 8.5)).build())
                        .read())
                .hasMessageContaining("unknown ground");
    }

    @Test
    void theShippedPoliciesCoverAndRoute() throws IOException {
        Planner planner = Planner.on(map("a.map", "......", "..@@..", "......")).read();
        assertThat(new HashSet<>(rows(planner.cover(
                        CoverOptions.builder().method(CoverMethod.LEARNED).build()))))
                .hasSize(1 + 16);
        assertThat(rows(planner.route(new Point(0, 1), new Point(5, 1), RouteMethod.LEARNED)))
                .startsWith("x,y", "0,1")
                .endsWith("5,1");
        List<Voxel> wandering = IntStream.of(0, 1, 2, 1, 0, 1, 2, 3)
                .mapToObj(x -> new Voxel(x, 0, 0))
                .toList();
        assertThat(ShippedPolicies.withoutLoops(wandering)).extracting(Voxel::x).containsExactly(0, 1, 2, 3);
    }

    @Test
    void settingsThatDoNotApplyAreRefused() throws IOException {
        Path map = map("a.map", "..");
        Flight mission =
                Flight.builder().home(new LatLon(1, 2)).altitudeMetres(30).build();
        assertThatThrownBy(() -> Planner.on(map).flight(mission).read()).hasMessageContaining("no position on Earth");
        assertThatThrownBy(() -> Planner.on(map).cutAtMetres(5).read()).hasMessageContaining("no altitude");
        assertThatThrownBy(() -> Planner.on(map).cellMetres(0.3).read()).hasMessageContaining("--pixel");
        assertThatThrownBy(() -> Planner.on(map).clearanceMetres(3).read().cover(DEFAULTS))
                .hasMessageContaining("no cell");
        assertThatThrownBy(() -> Planner.on(map)
                        .read()
                        .cover(CoverOptions.builder().swathMetres(5).build()))
                .hasMessageContaining("--pixel");
    }
}
