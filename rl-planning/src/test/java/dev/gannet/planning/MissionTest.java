package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.geometry.Geometries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class MissionTest {
    private static final Point HOME = new Point(0, 0);

    @TempDir
    Path folder;

    private Airspace withZone(double clearance) throws IOException {
        Path zone = Fields.write(folder.resolve("zone.geojson"), Fields.box(300, -400, 500, 400));
        return Airspace.around(
                Fields.EARTH, List.of(zone), clearance, fromHome().build(), List.of(HOME));
    }

    private static Flight.Builder fromHome() {
        return Flight.builder().home(Fields.place(0, 0)).altitudeMetres(30);
    }

    @Test
    void timeIsClimbCruiseTurnsAndDescent() {
        Track track = Track.of(HOME, new Point(100, 0), new Point(200, 0), new Point(200, 100), new Point(300, 200));
        assertThat(fromHome().build().seconds(track)).isCloseTo(12 + 30 + 10 * Math.sqrt(2) + 2 + 1 + 20, within(1e-9));
        assertThat(track.turns()).isEqualTo(2);
        assertThat(track.merged().size()).isEqualTo(4);
    }

    @Test
    void aRouteGoesRoundAZone() throws IOException {
        assertThat(withZone(0).route(HOME, new Point(800, 0)).orElseThrow().metres())
                .isBetween(1204.0, 1212.0);
        assertThat(withZone(20).allows(new Point(290, 0))).isFalse();
        assertThat(withZone(20).route(HOME, new Point(400, 0))).isEmpty();
    }

    @Test
    void allLengthsAtOnceEqualEachRoutesOwn() throws IOException {
        Random random = new Random(1);
        double[][] boxes = Stream.generate(() -> random.ints(2, 0, 900).toArray())
                .limit(25)
                .map(at -> Fields.box(at[0], at[1], at[0] + 20 + random.nextInt(200), at[1] + 20 + random.nextInt(200)))
                .toArray(double[][]::new);
        Airspace air = Airspace.around(
                Fields.EARTH,
                List.of(Fields.write(folder.resolve("many.geojson"), boxes)),
                8,
                Flight.builder().build(),
                List.of());
        List<Point> points = Stream.generate(() -> new Point(random.nextInt(1000), random.nextInt(1000)))
                .limit(25)
                .toList();
        double[][] lengths = air.lengths(points);
        for (int i = 0; i < lengths.length; i++) {
            for (int j = 0; j < i; j++) {
                Optional<Track> route = air.route(points.get(j), points.get(i));
                route.ifPresent(track -> Validator.check(
                        Limits.of(air, Flight.builder().build(), Optional.empty()),
                        List.of(new Sortie(1, 1, track, 0))));
                assertThat(lengths[i][j])
                        .isCloseTo(route.map(Track::metres).orElse(Double.POSITIVE_INFINITY), within(1e-6));
            }
        }
    }

    @Test
    void aSteepLegTakesItsClimbAndAStopItsHover() {
        Track track = new Track.Builder(3)
                .add(HOME)
                .stopAt(new Point(10, 0, 30))
                .add(HOME)
                .build();
        assertThat(fromHome().hoverSeconds(4.5).build().seconds(track)).isCloseTo(32 + 12 + 2 + 5 + 20, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"PX4, 12, 12, 500", "ARDUPILOT, 3, 16, 650"})
    void theAutopilotDecidesFirmwareSpeedAndLength(Autopilot autopilot, int firmware, double speed, int items)
            throws IOException {
        Plan plan = Planner.on(Fields.write(folder.resolve("f.geojson"), Fields.box(0, 0, 400, 100)))
                .flight(fromHome().autopilot(autopilot).speedMetresPerSecond(16).build())
                .read()
                .cover(CoverOptions.builder().swathMetres(1).bearingDegrees(0).build());
        plan.write(folder.resolve("out"));
        JsonNode first = new ObjectMapper()
                .readTree(folder.resolve("out/mission-01.plan").toFile())
                .get("mission");
        assertThat(plan.mission().sorties()).hasSize(2);
        assertThat(first.get("items").size()).isBetween(items - 4, items - 1);
        assertThat(first.get("firmwareType").asInt()).isEqualTo(firmware);
        assertThat(first.at("/items/1/params/1").asDouble())
                .isEqualTo(speed)
                .isEqualTo(plan.mission().flight().speedMetresPerSecond());
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 25, 60})
    void fencesFitHoldTheirZonesAndAreNotBreached(int count) throws IOException {
        double[][] zones = IntStream.range(0, count)
                .mapToObj(i -> Fields.circle(90 + 130 * (i % 6), 90 + 80 * Math.floorDiv(i, 6), 12, 72))
                .toArray(double[][]::new);
        Plan plan = Planner.on(Fields.write(folder.resolve("f.geojson"), Fields.box(0, 0, 850, 900)))
                .noFly(Fields.write(folder.resolve("z.geojson"), zones))
                .flight(fromHome().build())
                .read()
                .cover(CoverOptions.builder().swathMetres(60).build());
        Path file = plan.write(folder.resolve("out")).stream()
                .filter(each -> each.toString().endsWith(".plan"))
                .findFirst()
                .orElseThrow();
        JsonNode fence = new ObjectMapper().readTree(file.toFile()).get("geoFence");
        List<Geometry> shapes = new ArrayList<>();
        fence.get("polygons")
                .forEach(polygon -> shapes.add(new Zone(
                                "",
                                Zone.Role.NO_FLY,
                                polygon.get("polygon")
                                        .valueStream()
                                        .map(MissionTest::place)
                                        .toList())
                        .shape(Fields.EARTH)));
        int points = shapes.stream().mapToInt(shape -> shape.getNumPoints() - 1).sum()
                + 2 * fence.get("circles").size();
        fence.get("circles")
                .forEach(circle ->
                        shapes.add(Geometries.points(List.of(Fields.EARTH.toMetres(place(circle.at("/circle/center")))))
                                .buffer(circle.at("/circle/radius").asDouble(), 64)));
        Geometry fenced = Geometries.union(shapes);
        assertThat(points).isBetween(40, 63);
        assertThat(plan.mission().zones())
                .filteredOn(zone -> zone.role().forbidden())
                .hasSize(count)
                .allMatch(zone -> fenced.covers(zone.shape(Fields.EARTH)));
        assertThat(fenced.distance(Geometries.line(Track.of(Fields.waypoints(file)))))
                .isGreaterThan(2);
        assertThat(plan.coverage().orElseThrow().share()).isGreaterThan(0.95);
    }

    private static LatLon place(JsonNode pair) {
        return new LatLon(pair.get(0).asDouble(), pair.get(1).asDouble());
    }

    @Test
    void aLineIsCutAtTheAntimeridian() throws IOException {
        Track track = Track.of(new Point(-100, 0), new Point(100, 0));
        String text = PathGeoJson.of(
                List.of(new Sortie(1, 1, track, 0)),
                Flight.builder().build(),
                Projection.around(new LatLon(0, 180)),
                List.of());
        assertThat(new ObjectMapper().readTree(text).at("/features/0/geometry/coordinates"))
                .hasToString("[[[179.99910168,0.0],[180.0,0.0]],[[-180.0,0.0],[-179.99910168,0.0]]]");
    }

    @Test
    void aFullDiskLeavesNoPartOfAPlan() throws IOException {
        PlanFiles files = new PlanFiles().text("path.csv", "x,y").add("mission.plan", sink -> {
            throw new IOException("No space left on device");
        });
        assertThatThrownBy(() -> files.write(folder.resolve("out")))
                .hasMessageContainingAll("nothing was written", "No space");
        assertThatThrownBy(() -> files.write(folder)).isInstanceOf(IOException.class);
        assertThat(folder).isEmptyDirectory();
    }

    @Property(seed = "1")
    void gallopingFindsWhatCountingUpDoes(@ForAll @IntRange(max = 40) int last, @ForAll @IntRange(max = 45) int limit) {
        assertThat(Gallop.lastPassing(0, last, at -> at <= limit)).isEqualTo(Math.min(last, limit));
    }

    @Test
    void theFilesLeadHomeRoundTheZoneAndFenceIt() throws IOException {
        Flight flight = fromHome().triggerMetres(25).build();
        Airspace air = withZone(5);
        Mission mission = Routes.mission(
                Limits.of(air, flight, Optional.empty()), Track.of(new Point(800, 0), new Point(900, 0)));
        assertThat(mission.notes())
                .anyMatch(note -> note.startsWith("Arm each"))
                .contains("mission: a straight failsafe return crosses a forbidden zone from waypoints 5-13.");
        Path out = folder.resolve("out");
        assertThat(mission.write(out))
                .extracting(file -> file.getFileName().toString())
                .containsExactly("path.csv", "path.geojson", "mission.plan", "mission.waypoints");

        JsonNode plan = new ObjectMapper().readTree(out.resolve("mission.plan").toFile());
        JsonNode items = plan.at("/mission/items");
        assertThat(String.join(" ", items.findValuesAsText("command")))
                .matches("22 178( 16){4,} 206 16 206( 16){3,} 20");
        assertThat(plan.at("/geoFence/polygons/0/inclusion").asBoolean(true)).isFalse();
        assertThat(plan.at("/geoFence/polygons/0/polygon")).hasSize(4);

        List<String> rows = Files.readAllLines(out.resolve("mission.waypoints"));
        assertThat(rows)
                .hasSize(items.size() + 2)
                .startsWith(
                        "QGC WPL 110",
                        "0\t1\t0\t16\t0\t0\t0\t0\t47.4\t8.5\t0\t1",
                        "1\t0\t3\t22\t0\t0\t0\tNaN\t47.4\t8.5\t30\t1");
        Track track = mission.sorties().get(0).track();
        int point = 0;
        for (int i = 0; i < items.size(); i++) {
            String[] fields = rows.get(i + 2).split("\t", -1);
            assertThat(fields).hasSize(12);
            assertThat(fields[3]).isEqualTo(items.at("/" + i + "/command").asText());
            if (fields[3].equals("16")) {
                LatLon place = new LatLon(
                        items.at("/" + i + "/params/4").asDouble(),
                        items.at("/" + i + "/params/5").asDouble());
                assertThat(place).isEqualTo(new LatLon(Double.parseDouble(fields[8]), Double.parseDouble(fields[9])));
                assertThat(Fields.EARTH.toMetres(place).distanceTo(track.point(point++)))
                        .isLessThan(0.002);
            }
        }
        assertThat(point).isEqualTo(track.size());

        JsonNode viewer =
                new ObjectMapper().readTree(out.resolve("path.geojson").toFile());
        assertThat(viewer.at("/features/0/geometry/coordinates/0")).hasToString("[8.5,47.4]");
        assertThat(viewer.at("/features/1/properties/name").asText()).isEqualTo("=a \"b\" <c>");
        assertThatThrownBy(() -> mission.write(out)).hasMessageContaining("already holds a plan");
    }

    @Test
    void aMissionNeedsAHome() {
        assertThatThrownBy(() -> Flight.builder().altitudeMetres(30).build()).hasMessageContaining("--home");
    }
}
