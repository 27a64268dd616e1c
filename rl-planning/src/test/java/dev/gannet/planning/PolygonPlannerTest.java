package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.geometry.Geometries;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.algorithm.Angle;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

class PolygonPlannerTest {
    @TempDir
    Path folder;

    private PlannerBuilder on(double[]... polygons) throws IOException {
        return Planner.on(Fields.write(folder.resolve("field.geojson"), polygons))
                .area("1");
    }

    private static Point typed(double east, double north) {
        return new Point(
                Fields.place(east, north).longitude(), Fields.place(east, north).latitude());
    }

    /** Judged only by the written missions, with AWT's geometry and not the planner's. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void aHundredHectaresWithTwoZonesAreCoveredInSortiesThatFit(int seed) throws IOException {
        Random random = new Random(seed);
        double[] field = new double[14];
        Path2D outline = new Path2D.Double();
        for (int i = 0; i < 7; i++) {
            double radius = 520 + 180 * random.nextDouble();
            field[2 * i] = radius * Math.cos(seed + i * 2 * Math.PI / 7);
            field[2 * i + 1] = radius * Math.sin(seed + i * 2 * Math.PI / 7);
            outline.append(new Line2D.Double(field[2 * i], field[2 * i + 1], field[2 * i], field[2 * i + 1]), true);
        }
        List<Rectangle2D> zones =
                List.of(new Rectangle2D.Double(-300, -250, 200, 170), new Rectangle2D.Double(100, 50, 700, 120));
        Flight flight = Flight.builder()
                .home(Fields.place(-600, -560))
                .altitudeMetres(60)
                .batteryMinutes(20)
                .build();
        Plan plan = on(field, Fields.box(-300, -250, -100, -80))
                .noFly(Fields.write(folder.resolve("zone.geojson"), Fields.box(100, 50, 800, 170)))
                .flight(flight)
                .read()
                .cover(CoverOptions.builder().swathMetres(40).build());

        List<Line2D> legs = new ArrayList<>();
        for (Path file : plan.write(folder.resolve("out"))) {
            if (file.toString().endsWith(".plan")) {
                List<Line2D> sortie = legs(file);
                assertThat(sortie.stream()
                                .mapToDouble(leg -> leg.getP1().distance(leg.getP2()))
                                .sum())
                        .isLessThan(10 * 16 * 60);
                assertThat(sortie.get(sortie.size() - 1).getP2().distance(-600, -560))
                        .isLessThan(0.01);
                legs.addAll(sortie);
            }
        }
        for (Rectangle2D zone : zones) {
            assertThat(legs).noneMatch(zone::intersectsLine);
            assertThat(legs).allMatch(leg -> leg.ptSegDist(zone.getX(), zone.getY()) >= 5);
        }
        int inside = 0;
        int covered = 0;
        while (inside < 10_000) {
            double x = 1400 * random.nextDouble() - 700;
            double y = 1400 * random.nextDouble() - 700;
            if (outline.contains(x, y) && zones.stream().noneMatch(zone -> zone.contains(x, y))) {
                inside++;
                covered += legs.stream().anyMatch(leg -> leg.ptSegDist(x, y) <= 20) ? 1 : 0;
            }
        }
        assertThat(plan.coverage().orElseThrow().share()).isBetween(0.995, covered / 10_000.0 + 0.001);
    }

    private static List<Line2D> legs(Path plan) throws IOException {
        List<Point> points = Fields.waypoints(plan);
        return IntStream.range(1, points.size())
                .filter(i -> !points.get(i).equals(points.get(i - 1)))
                .<Line2D>mapToObj(i -> new Line2D.Double(
                        points.get(i - 1).x(),
                        points.get(i - 1).y(),
                        points.get(i).x(),
                        points.get(i).y()))
                .toList();
    }

    @Test
    void lanesRunAlongASlantedStripAndOverlapAddsMore() throws IOException {
        Planner strip = on(new double[] {0, 0, 600, 800, 536, 848, -64, 48}).read();
        Plan plan = strip.cover(CoverOptions.builder().swathMetres(40).build());
        assertThat(plan.length()).isCloseTo(2040, within(2.0));
        assertThat(plan.notes()).anyMatch(note -> note.contains("37 degrees"));
        assertThat(strip.cover(CoverOptions.builder()
                                .swathMetres(40)
                                .overlapShare(0.5)
                                .build())
                        .length())
                .isBetween(5000.0, 5300.0);
        assertThat(strip.cover(CoverOptions.builder()
                                .swathMetres(40)
                                .bearingDegrees(90)
                                .build())
                        .mission()
                        .turns())
                .isGreaterThan(30);
    }

    @Test
    void groundThatZonesEncloseIsCounted() throws IOException {
        Path walls = Fields.write(
                folder.resolve("walls.geojson"),
                Fields.box(100, 100, 220, 110),
                Fields.box(100, 210, 220, 220),
                Fields.box(100, 100, 110, 220),
                Fields.box(210, 100, 220, 220));
        Plan plan = on(Fields.box(0, 0, 400, 400))
                .noFly(walls)
                .read()
                .cover(CoverOptions.builder().swathMetres(16).build());
        assertThat(plan.coverage().orElseThrow().unreachable()).isCloseTo(10_000, within(5L));
    }

    @Test
    void aGivenClearanceHoldsAtTheEdge() throws IOException {
        Plan plan = on(Fields.circle(0, 0, 150, 90))
                .clearanceMetres(8)
                .read()
                .cover(CoverOptions.builder().swathMetres(10).build());
        assertThat(plan.mission().sorties().get(0).track().points())
                .allMatch(point -> Math.hypot(point.x(), point.y()) <= 142);
        assertThat(plan.coverage().orElseThrow().share()).isCloseTo(147.0 * 147 / 150 / 150, within(0.01));
    }

    @Test
    void waysFromOutsideCrossAHardEdgeWhereItIsNearest() throws IOException {
        Track track = on(Fields.box(0, 0, 400, 300))
                .clearanceMetres(10)
                .flight(Fields.from(200, -50).build())
                .read()
                .cover(CoverOptions.builder().swathMetres(40).build())
                .mission()
                .sorties()
                .get(0)
                .track();
        assertThat(List.of(track.point(1), track.point(track.size() - 2)))
                .allMatch(gate -> Math.abs(gate.distanceTo(track.point(0)) - 60.5) < 0.5);
    }

    @Test
    void anOverlapHoldsUpToTheEdge() throws IOException {
        Track track = on(Fields.box(-150, -75, 150, 75))
                .read()
                .cover(CoverOptions.builder().swathMetres(90).overlapShare(0.7).build())
                .mission()
                .sorties()
                .get(0)
                .track();
        List<Geometry> legs = IntStream.range(1, track.size())
                .filter(track::isWork)
                .mapToObj(i -> Geometries.leg(track.point(i - 1), track.point(i)))
                .toList();
        for (Point edge : Fields.along(List.of(
                new Point(-149, -74),
                new Point(149, -74),
                new Point(149, 74),
                new Point(-149, 74),
                new Point(-149, -74)))) {
            assertThat(legs)
                    .filteredOn(leg -> leg.distance(Geometries.leg(edge, edge)) <= 45)
                    .hasSizeGreaterThan(2);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyCornerCanBeRoundedAtTheRadius(boolean hardEdge) throws IOException {
        PlannerBuilder field = on(Fields.box(0, 0, 700, 500), Fields.box(300, 200, 380, 260))
                .flight(Fields.from(-50, -50).batteryMinutes(20).build());
        Plan plan = (hardEdge ? field.clearanceMetres(5) : field)
                .read()
                .cover(CoverOptions.builder()
                        .swathMetres(30)
                        .turnRadiusMetres(40)
                        .build());
        assertThat(plan.coverage().orElseThrow().share()).isGreaterThan(0.97);
        assertThat(plan.mission().sorties()).hasSizeGreaterThan(1).allSatisfy(sortie -> {
            Coordinate[] at = Geometries.line(sortie.track()).getCoordinates();
            IntToDoubleFunction tangent = i -> i == 0 || i == at.length - 1
                    ? 0
                    : 40 / Math.tan(Angle.angleBetween(at[i - 1], at[i], at[i + 1]) / 2);
            for (int i = 1; i < at.length; i++) {
                assertThat(tangent.applyAsDouble(i - 1) + tangent.applyAsDouble(i))
                        .isLessThan(at[i].distance(at[i - 1]) + 1e-3);
            }
        });
    }

    @Test
    void vehiclesNeverMeetWheneverTheyStart() throws IOException {
        PlannerBuilder field = on(Fields.box(0, 0, 400, 300));
        List<LatLon> homes = List.of(Fields.place(100, -30), Fields.place(115, -30), Fields.place(130, -32));
        Plan plan = field.flight(Fields.from(0, 0).homes(homes).build())
                .read()
                .cover(CoverOptions.builder()
                        .swathMetres(30)
                        .separationMetres(10)
                        .build());
        List<Sortie> sorties = plan.mission().sorties();
        assertThat(sorties).extracting(Sortie::vehicle).containsExactly(1, 2, 3);
        for (int i = 0; i < 3; i++) {
            assertThat(Geometries.line(sorties.get(i).track())
                            .distance(Geometries.line(sorties.get((i + 1) % 3).track())))
                    .isGreaterThanOrEqualTo(10);
            assertThat(sorties.get(i).seconds())
                    .isLessThan(0.42 * plan.mission().seconds());
        }
        assertThat(plan.coverage().orElseThrow().share()).isGreaterThan(0.99);
        Planner shared = field.flight(Fields.from(0, -30).build()).read();
        assertThatThrownBy(() -> shared.cover(CoverOptions.builder().vehicles(2).build()))
                .hasMessageContaining("once for each");
        assertThat(shared.cover(CoverOptions.builder()
                                .vehicles(2)
                                .separationMetres(0)
                                .build())
                        .mission()
                        .notes())
                .anyMatch(note -> note.contains("may cross"));
    }

    @Test
    void hillsAreFollowedWithFewWaypointsAndClimbsTakeTime() throws IOException {
        DoubleBinaryOperator hills = (east, north) -> 500 + 0.3 * east + 40 * Math.sin(north / 120);
        PlannerBuilder field =
                on(Fields.box(0, 0, 600, 600)).flight(Fields.from(-200, -100).build());
        CoverOptions options =
                CoverOptions.builder().swathMetres(60).bearingDegrees(90).build();
        Mission level = field.read().cover(options).mission();
        Mission followed = field.terrain(Fields.terrain(folder.resolve("hills.asc"), hills))
                .read()
                .cover(options)
                .mission();
        followed.write(folder.resolve("out"));
        List<Point> waypoints = Fields.waypoints(folder.resolve("out/mission.plan"));
        DoubleSummaryStatistics heights = Fields.along(waypoints).stream()
                .mapToDouble(at -> hills.applyAsDouble(-200, -100) + at.z() - hills.applyAsDouble(at.x(), at.y()))
                .summaryStatistics();
        assertThat(heights.getMin())
                .isGreaterThan(54)
                .isCloseTo(followed.leastHeightMetres().orElseThrow(), within(1.0));
        assertThat(heights.getMax())
                .isLessThan(66)
                .isCloseTo(followed.greatestHeightMetres().orElseThrow(), within(1.0));
        assertThat(waypoints).hasSizeLessThan(45);
        // Five lanes come down 180 m at 1.5 m/s, and five go up at 2.5 m/s, where each took 60 s.
        assertThat(followed.seconds() - level.seconds()).isGreaterThan(5 * 59 + 5 * 11);
        assertThat(level.notes()).anyMatch(note -> note.contains("is level"));
        assertThatThrownBy(
                        () -> field.flight(Fields.from(-3000, 0).build()).read().cover(options))
                .hasMessageContaining("unknown ground");
    }

    @Test
    void aRouteStaysInTheArea() throws IOException {
        Planner bent = on(new double[] {0, 0, 500, 0, 500, 500, 400, 500, 400, 100, 0, 100})
                .clearanceMetres(0)
                .read();
        assertThat(bent.route(typed(50, 50), typed(450, 450), RouteMethod.OPTIMAL)
                        .length())
                .isCloseTo(2 * Math.hypot(350, 50), within(1.0));
        assertThatThrownBy(() -> bent.route(typed(50, 50), typed(50, 450), RouteMethod.OPTIMAL))
                .hasMessageContaining("outside the area");
        assertThatThrownBy(() -> bent.route(new Point(47.4, 8.5), typed(50, 50), RouteMethod.OPTIMAL))
                .hasMessageContaining("longitude,latitude");
    }

    @Test
    void aHomeThatIsFarOrForbiddenIsRefused() {
        double[][] field = {Fields.box(0, 0, 400, 400), Fields.box(100, 100, 200, 200)};
        Flight.Builder flight = Flight.builder().altitudeMetres(30);
        assertThatThrownBy(() -> on(field)
                        .flight(flight.home(new LatLon(8.5, 47.4)).build())
                        .read())
                .hasMessageContaining("swapped");
        assertThatThrownBy(() -> on(field)
                        .flight(flight.home(Fields.place(150, 150)).build())
                        .read())
                .hasMessageContaining("forbidden zone");
    }
}
