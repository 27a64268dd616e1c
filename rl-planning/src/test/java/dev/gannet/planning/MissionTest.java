package dev.gannet.planning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MissionTest {
    private static final Point HOME = new Point(0, 0);

    @TempDir
    Path folder;

    private Airspace withZone(double clearance) throws IOException {
        Path zone = Fields.write(folder.resolve("zone.geojson"), Fields.box(300, -400, 500, 400));
        return Airspace.around(Fields.EARTH, List.of(zone), clearance);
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
                .isBetween(1200.0, 1202.0);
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
        Airspace air = Airspace.around(Fields.EARTH, List.of(Fields.write(folder.resolve("many.geojson"), boxes)), 8);
        List<Point> points = Stream.generate(() -> new Point(random.nextInt(1000), random.nextInt(1000)))
                .limit(25)
                .toList();
        double[][] lengths = air.lengths(points);
        for (int i = 0; i < lengths.length; i++) {
            for (int j = 0; j < i; j++) {
                Optional<Track> route = air.route(points.get(j), points.get(i));
                route.ifPresent(track -> Validator.checkLegs(air, track));
                assertThat(lengths[i][j])
                        .isCloseTo(route.map(Track::metres).orElse(Double.POSITIVE_INFINITY), within(1e-6));
            }
        }
    }

    @Test
    void theValidatorRefusesWhatNoPlannerShouldMake() throws IOException {
        Airspace air = withZone(20);
        Flight flight = fromHome().batteryMinutes(5).build();
        record Case(String cause, Track track) {
            Case(String cause, Point... points) {
                this(cause, Track.of(points));
            }
        }
        for (Case bad : List.of(
                new Case("touches", HOME, new Point(800, 0), HOME),
                new Case("touches", HOME, new Point(281, 0), HOME),
                new Case("battery", HOME, new Point(-1100, 0), HOME),
                new Case("at home", HOME, new Point(100, 0)))) {
            assertThatThrownBy(() -> new Mission(air, flight, List.of(new Sortie(1, 1, bad.track, 0))))
                    .hasMessageContaining(bad.cause);
        }
    }

    @Test
    void aBatterySplitsAtStops() {
        Flight flight = Flight.builder()
                .turnSeconds(0)
                .batteryMinutes(2)
                .reserveShare(0.25)
                .build();
        List<Point> stops = List.of(new Point(100, 0), new Point(400, 0), new Point(-300, 0), new Point(0, 440));
        Mission mission = Mission.through(Airspace.unbounded(), flight, HOME, stops);
        assertThat(mission.sorties()).extracting(Sortie::seconds).containsExactly(80.0, 60.0, 88.0);
        assertThatThrownBy(() -> Mission.through(Airspace.unbounded(), flight, HOME, List.of(new Point(460, 0))))
                .hasMessageContaining("flying to 460,0 and home takes 1.5 min");
    }

    @Test
    void theFilesLeadHomeRoundTheZoneAndFenceIt() throws IOException {
        Flight flight = fromHome().triggerMetres(25).build();
        Mission mission = Mission.through(
                withZone(5), flight, HOME, List.of(new Point(800, 0), new Point(850, 0), new Point(900, 0)));
        Path out = folder.resolve("out");
        assertThat(mission.write(out))
                .extracting(file -> file.getFileName().toString())
                .containsExactly("path.csv", "path.geojson", "mission.plan", "mission.waypoints");

        JsonNode plan = new ObjectMapper().readTree(out.resolve("mission.plan").toFile());
        JsonNode items = plan.at("/mission/items");
        assertThat(String.join(" ", items.findValuesAsText("command"))).matches("22 178 16 206( 16){8,} 206 20");
        assertThat(plan.at("/geoFence/polygons/0/inclusion").asBoolean(true)).isFalse();
        assertThat(plan.at("/geoFence/polygons/0/polygon")).hasSize(4);

        List<String> rows = Files.readAllLines(out.resolve("mission.waypoints"));
        assertThat(rows)
                .hasSize(items.size() + 2)
                .startsWith(
                        "QGC WPL 110",
                        "0\t1\t0\t16\t0\t0\t0\t0\t47.4\t8.5\t0\t1",
                        "1\t0\t3\t22\t0\t0\t0\t0\t47.4\t8.5\t30\t1");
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
    void aSwappedHomeIsRefused() throws IOException {
        Flight flight =
                Flight.builder().home(new LatLon(8.5, 47.4)).altitudeMetres(30).build();
        Airspace air = withZone(5);
        assertThatThrownBy(() -> Mission.through(air, flight, HOME, List.of(new Point(100, 0))))
                .hasMessageContaining("swapped");
        assertThatThrownBy(() -> Flight.builder().altitudeMetres(30).build()).hasMessageContaining("--home");
    }
}
