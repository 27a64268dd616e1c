package dev.gannet.envs.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.locationtech.jts.geom.Geometry;

class RolesTest {
    private static final String FIELD = Samples.feature("field", Samples.ring(0, 0, 10));

    @TempDir
    Path folder;

    private Path file(String... features) throws IOException {
        return Files.writeString(folder.resolve("r.geojson"), Samples.collection(features));
    }

    private static List<String> roles(Path file, String... areas) throws IOException {
        return MapFiles.areas(file, List.of(areas)).zones().stream()
                .map(zone -> zone.name() + " " + zone.role())
                .toList();
    }

    private static String shape(String properties, String type, String coordinates) {
        return "{\"type\":\"Feature\",\"properties\":{" + properties + "},\"geometry\":{\"type\":\"" + type
                + "\",\"coordinates\":" + coordinates + "}}";
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 8, 20})
    void aSecondUnmarkedPolygonIsNeverGuessed(int shift) throws IOException {
        Path file = file(FIELD, Samples.feature("Gefängnis", Samples.ring(shift, 0, 4)));
        assertThatThrownBy(() -> roles(file)).hasMessageContainingAll("#1 'field'", "#2 'Gefängnis'", "--area");
        assertThat(MapFiles.areas(file, List.of("FIELD")).forbidden())
                .extracting(Zone::name)
                .containsExactly("Gefängnis");
    }

    @Test
    void areasAreNamedByNameNumberOrAll() throws IOException {
        Path farm = file(
                Samples.feature("farm", Samples.ring(0, 0, 20)),
                Samples.feature("wheat", Samples.ring(1, 1, 8) + "," + Samples.ring(2, 2, 1)),
                Samples.feature("barley", Samples.ring(10, 1, 5)),
                Samples.feature("NFZ", Samples.ring(30, 0, 2)));
        assertThat(roles(farm, "wheat"))
                .containsExactly("farm AROUND", "wheat AREA", "wheat, hole 1 HOLE", "barley OTHER", "NFZ NAMED");
        assertThat(roles(farm, "1")).containsExactly("farm AREA", "wheat INSIDE", "barley INSIDE", "NFZ NAMED");
        assertThat(roles(farm, "all")).contains("farm AREA", "barley AREA", "NFZ NAMED");
        assertThatThrownBy(() -> roles(farm, "NFZ")).hasMessageContaining("marked as forbidden");
        assertThatThrownBy(() -> roles(farm, "oats")).hasMessageContainingAll("names no shape", "'barley'");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"name\":\"Do not fly\"",
                "\"name\":\"Flugverbotszone\"",
                "\"name\":\"Zone interdite\"",
                "\"name\":\"禁飞区\"",
                "\"type\":\"noFly\"",
                "\"restricted\":true",
                "\"restriction\":\"PROHIBITED\"",
                "\"allowed\":false",
                "\"drones_allowed\":\"no\"",
                "\"name\":\"Drones not permitted\""
            })
    void aMarkedPolygonIsForbiddenAndNeverCovered(String properties) throws IOException {
        String zone = shape(properties, "Polygon", "[" + Samples.ring(20, 0, 3) + "]");
        assertThat(MapFiles.areas(file(FIELD, zone), List.of()).zones())
                .extracting(Zone::role)
                .containsExactly(Zone.Role.AREA, Zone.Role.NAMED);
        assertThatThrownBy(() -> roles(file(zone))).hasMessageContaining("nothing is left");
    }

    @ParameterizedTest
    @ValueSource(strings = {"East field (unrestricted)", "not restricted", "Sperry Farm"})
    void aNameThatOnlySpeaksOfABanIsAnArea(String name) throws IOException {
        assertThat(roles(file(Samples.feature(name, Samples.ring(0, 0, 2))))).containsExactly(name + " AREA");
    }

    @Test
    void aDoubtfulPolygonMustBeNamed() throws IOException {
        Path file = file(Samples.feature("field with no-fly zones", Samples.ring(0, 0, 2)));
        assertThatThrownBy(() -> roles(file, "all")).hasMessageContaining("speaks of a ban");
        assertThat(roles(file, "1")).containsExactly("field with no-fly zones AREA");
    }

    @Test
    void linesAndPointsWithARadiusAreKeptClear() throws IOException {
        String cable =
                shape("\"name\":\"cable\"", "LineString", "[" + Samples.at(0, 5) + "," + Samples.at(10, 6) + "]");
        String mast = shape("\"name\":\"no-fly mast\",\"radius\":\"0.06 km\"", "Point", Samples.at(5, 2));
        List<Zone> zones = MapFiles.areas(
                        file(FIELD, cable, mast, shape("\"name\":\"gate\"", "Point", Samples.at(1, 1))), List.of())
                .zones();
        assertThat(zones)
                .extracting(Zone::role)
                .containsExactly(Zone.Role.AREA, Zone.Role.LINE, Zone.Role.NAMED, Zone.Role.IGNORED);
        Geometry circle = zones.get(2).shape(Projection.around(new LatLon(47.002, 8.005)));
        assertThat(circle.getBoundary().distance(circle.getCentroid())).isBetween(59.999, 61.0);
        assertThatThrownBy(() -> roles(file(FIELD, shape("\"name\":\"no-fly\"", "Point", Samples.at(5, 2)))))
                .hasMessageContaining("unknown size");
    }

    @Test
    void allLeavesOutCirclesAndAnAirspaceAroundTheAreaForbidsIt() throws IOException {
        assertThat(roles(
                        file(FIELD, shape("\"name\":\"mast\",\"Sicherheitsradius\":60", "Point", Samples.at(5, 5))),
                        "all"))
                .containsExactly("field AREA", "mast INSIDE");
        assertThat(roles(file(FIELD, Samples.feature("Bern CTR", Samples.ring(-5, -5, 30))), "field"))
                .containsExactly("field AREA", "Bern CTR OTHER");
    }

    @Test
    void aClosedLineKeepsItsRadiusAndALabelIsNoZone() throws IOException {
        Projection earth = Projection.around(new LatLon(47, 8));
        Zone fence = MapFiles.noFlyZones(file(shape("\"radius\":50", "LineString", Samples.ring(0, 0, 2))))
                .get(0);
        assertThat(fence.shape(earth).getEnvelopeInternal().getMinY()).isBetween(-51.0, -50.0);
        assertThat(
                        MapFiles.noFlyZones(
                                Files.writeString(
                                        folder.resolve("l.kml"),
                                        "<kml><Placemark><MultiGeometry><Point><coordinates>8.001,47.001</coordinates></Point><Polygon><outerBoundaryIs><LinearRing>"
                                                + "<coordinates>8,47 8.01,47 8,47.01 8,47</coordinates></LinearRing></outerBoundaryIs></Polygon></MultiGeometry></Placemark></kml>")))
                .hasSize(1);
    }

    @Test
    void aFolderMarksWhatItHoldsHoweverMuchIsEscaped() throws IOException {
        String polygon =
                "<Polygon><outerBoundaryIs><LinearRing><coordinates>8,47 8.01,47 8,47.01 8,47</coordinates></LinearRing></outerBoundaryIs></Polygon>";
        Path file = Files.writeString(
                folder.resolve("f.kml"),
                "<kml><Document><Placemark><name>a</name><description>" + "&lt;b&gt;".repeat(110_000) + "</description>"
                        + polygon + "</Placemark><Folder><name>No-fly zones</name><Folder><Placemark><name>b</name>"
                        + polygon.replace("8", "9") + "</Placemark></Folder></Folder></Document></kml>");
        assertThat(roles(file)).containsExactly("a AREA", "b NAMED");
    }

    @Test
    void aSimulatedWorldIsTheOutermostPolygons() throws IOException {
        PolygonMap world = (PolygonMap) MapFiles.read(
                file(
                        Samples.feature("mast", Samples.ring(5, 5, 1)),
                        FIELD,
                        Samples.feature("", Samples.ring(12, 0, 3))),
                MapOptions.DEFAULTS);
        assertThat(world.zones())
                .extracting(Zone::role)
                .containsExactly(Zone.Role.INSIDE, Zone.Role.AREA, Zone.Role.AREA);
    }
}
