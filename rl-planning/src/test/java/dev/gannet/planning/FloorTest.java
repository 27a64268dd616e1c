package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/** A hall of 12 by 8 m with two racks, in pixels of 5 cm, inside unknown space. */
class FloorTest {
    private static final int SIDE = 300;

    @TempDir
    Path folder;

    private static boolean isFree(double x, double y, double degrees) {
        Point2D at = AffineTransform.getRotateInstance(Math.toRadians(degrees))
                .transform(new Point2D.Double(x - 7.5, y - 7.5), null);
        return Math.abs(at.getX()) < 6
                && Math.abs(at.getY()) < 4
                && !(Math.abs(at.getX()) < 4 && Math.abs(Math.abs(at.getY()) - 1.5) < 0.4);
    }

    private static List<Point> pixels(double degrees, boolean free) {
        return IntStream.range(0, SIDE * SIDE)
                .mapToObj(i -> new Point(0.05 * (i % SIDE + 0.5), 0.05 * (Math.floorDiv(i, SIDE) + 0.5)))
                .filter(at -> isFree(at.x(), at.y(), degrees) == free)
                .toList();
    }

    private PlannerBuilder hall(double degrees) throws IOException {
        StringJoiner image = new StringJoiner(" ", "P2 300 300 255\n", "\n");
        IntStream.range(0, SIDE * SIDE)
                .forEach(i -> image.add(
                        isFree(0.05 * (i % SIDE + 0.5), 15 - 0.05 * (Math.floorDiv(i, SIDE) + 0.5), degrees)
                                ? "254"
                                : "205"));
        return Planner.on(map("hall", image.toString(), 0.05, "0, 0"));
    }

    private Path map(String name, String image, double resolution, String origin) throws IOException {
        Files.writeString(folder.resolve(name + ".pgm"), image);
        return Files.writeString(
                folder.resolve(name + ".yaml"),
                "image: %s.pgm\nresolution: %s\norigin: [%s, 0]\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.25\n"
                        .formatted(name, resolution, origin));
    }

    /** From the written path to each point, in the map's frame. */
    private DoubleStream distances(Plan plan, List<Point> points) throws IOException {
        List<Point> path = Files.readAllLines(
                        plan.write(Files.createTempDirectory(folder, "plan")).get(0))
                .stream()
                .skip(1)
                .map(row -> row.split(",", -1))
                .map(row -> new Point(Double.parseDouble(row[0]), Double.parseDouble(row[1])))
                .toList();
        IndexedFacetDistance line = new IndexedFacetDistance(Geometries.line(Track.of(path)));
        return points.stream().mapToDouble(at -> line.distance(Geometries.leg(at, at)));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 0.3, 23", "1.2, 0.2, 61"})
    void aHallIsSweptAlikeAtAnyAngleAndTheShareIsTrue(double swath, double clearance, double degrees)
            throws IOException {
        CoverOptions options = CoverOptions.builder().swathMetres(swath).build();
        Plan straight = hall(0).clearanceMetres(clearance).read().cover(options);
        Plan turned = hall(degrees).clearanceMetres(clearance).read().cover(options);
        Coverage coverage = turned.coverage().orElseThrow();
        assertThat((double) coverage.covered() / coverage.cells()).isGreaterThan(0.97);
        assertThat(distances(turned, pixels(degrees, true))
                        .map(metres -> metres <= swath / 2 ? 1 : 0)
                        .average()
                        .orElseThrow())
                .isCloseTo(coverage.share(), within(0.001));
        assertThat(distances(turned, pixels(degrees, false)).min().orElseThrow())
                .isGreaterThanOrEqualTo(clearance + 0.025);
        assertThat(turned.length()).isCloseTo(straight.length(), withinPercentage(15));
        // Turned walls have steps, which take more corners to follow.
        assertThat((double) turned.mission().turns())
                .isCloseTo(straight.mission().turns(), withinPercentage(25));
    }

    @Test
    void aRouteIsTautKeepsARobotsRadiusAndObeysAMaskOfItsOwnSize() throws IOException {
        Plan plan = hall(0).noFly(map("mask", "P2 2 1 255\n0 0\n", 1.1, "6, 6.4"))
                .read()
                .route(new Point(2, 7), new Point(13, 7), RouteMethod.OPTIMAL);
        assertThat(plan.mission().turns()).isBetween(1, 4);
        assertThat(distances(plan, pixels(0, false)).min().orElseThrow()).isGreaterThanOrEqualTo(0.275);
        assertThat(distances(plan, List.of(new Point(6, 7.5), new Point(7, 7), new Point(8.2, 7.5)))
                        .min()
                        .orElseThrow())
                .isGreaterThanOrEqualTo(0.25);
    }

    @Test
    void aWayLeadsOutOfACrannyThatSmoothingCloses() {
        Geometry hook = Geometries.line(
                        Track.of(new Point(5, 9), new Point(5, 10.5), new Point(5.5, 10.5), new Point(5.5, 10.2)))
                .buffer(0.05, 1);
        Geometry floor = Geometries.union(List.of(Geometries.FACTORY.toGeometry(new Envelope(0, 10, 0, 10)), hook));
        FreeSpace space = new FreeSpace(Geometries.grown(floor, 1e-3), floor, 1);
        assertThat(space.route(new Point(5.5, 10.2), new Point(1, 1))
                        .orElseThrow()
                        .metres())
                .isBetween(10.8, 11.1);
    }

    @Test
    void robotsFromNeighbouringDocksShareAFloor() throws IOException {
        Plan plan = hall(0).read()
                .cover(CoverOptions.builder()
                        .swathMetres(1)
                        .starts(List.of(new Point(2, 4), new Point(3, 4)))
                        .separationMetres(0.6)
                        .build());
        assertThat(plan.mission().sorties()).extracting(Sortie::vehicle).containsExactly(1, 2);
        assertThat(plan.coverage().orElseThrow().share()).isGreaterThan(0.95);
    }

    @Test
    void nav2GetsEachCornerWithTheYawThatLeavesIt() throws IOException {
        hall(0).read()
                .route(new Point(2.025, 5.025), new Point(2.025, 9.025), RouteMethod.OPTIMAL)
                .write(folder.resolve("out"));
        assertThat(Files.readAllLines(folder.resolve("out/waypoints.yaml")))
                .hasSize(9)
                .startsWith(
                        "waypoints:",
                        "  waypoint0:",
                        "    pose: [2.025000, 5.025000, 0.0]",
                        "    orientation: [0.707107, 0.0, 0.0, 0.707107]",
                        "    yaw: 1.570796");
    }

    @Test
    void aWalkOverCoarseCellsReportsTheShareOfTheFilesFloor() throws IOException {
        Plan plan = hall(0).cellMetres(1)
                .read()
                .cover(CoverOptions.builder()
                        .method(CoverMethod.FEWEST_NEIGHBOURS)
                        .build());
        assertThat(distances(plan, pixels(0, true))
                        .map(metres -> metres <= 0.5 ? 1 : 0)
                        .average()
                        .orElseThrow())
                .isLessThan(0.9)
                .isCloseTo(plan.coverage().orElseThrow().share(), within(0.001));
    }
}
