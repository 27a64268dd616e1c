package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PolygonPlannerTest {
    @TempDir
    Path folder;

    private PlannerBuilder on(double[]... polygons) throws IOException {
        return Planner.on(Fields.write(folder.resolve("field.geojson"), polygons));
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
        List<Line2D> legs = new ArrayList<>();
        Point last = null;
        for (JsonNode item : new ObjectMapper().readTree(Files.readString(plan)).at("/mission/items")) {
            if (item.get("frame").asInt() == 3) {
                Point at = Fields.EARTH.toMetres(new LatLon(
                        item.at("/params/4").asDouble(), item.at("/params/5").asDouble()));
                if (last != null && last.distanceTo(at) > 0) {
                    legs.add(new Line2D.Double(last.x(), last.y(), at.x(), at.y()));
                }
                last = at;
            }
        }
        return legs;
    }

    @Test
    void lanesRunAlongASlantedStripAndOverlapAddsOne() throws IOException {
        Planner strip = on(new double[] {0, 0, 600, 800, 536, 848, -64, 48}).read();
        Plan plan = strip.cover(CoverOptions.builder().swathMetres(40).build());
        assertThat(plan.length()).isCloseTo(2040, within(2.0));
        assertThat(plan.notes().get(0)).contains("37 degrees");
        assertThat(strip.cover(CoverOptions.builder()
                                .swathMetres(40)
                                .overlapShare(0.5)
                                .build())
                        .length())
                .isCloseTo(3040, within(3.0));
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
