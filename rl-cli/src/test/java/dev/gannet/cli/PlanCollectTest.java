package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.core.settings.Names;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.planning.collect.CollectMethod;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PlanCollectTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(
                folder.resolve("square.csv"), "name,x,y,prize\nbase,0,0,1\n=1+1,3,0,2\nfar,3,4,10\nnorth,0,4,3\n");
        Files.writeString(
                folder.resolve("matrix.tsp"),
                "TYPE: ATSP\nDIMENSION: 3\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: FULL_MATRIX\nEDGE_WEIGHT_SECTION\n0 9 1\n2 0 9\n9 3 0\nEOF\n");
        Files.writeString(folder.resolve("degrees.csv"), "X,Y\n7.5012,46.5034\n7.5131,46.4987\n");
        Files.writeString(folder.resolve("earth.csv"), "id,lat,lon\n1,0,10\n2,0,10.01\n3,0,10.005\n4,0.008,10\n");
        Files.writeString(folder.resolve("zone.geojson"), """
                {"type": "Polygon", "coordinates": [[[10.004, -0.003], [10.006, -0.003], [10.006, 0.003], [10.004, 0.003]]]}""");
    }

    /** Words that end like a file are files in the folder. */
    private int collect(String line) {
        Stream<String> words = Stream.of(("plan collect " + line + " --seconds 0.2 --json").split(" ", -1))
                .map(word -> word.matches(".*\\.[a-z]+") ? folder.resolve(word).toString() : word);
        Stream<String> all =
                Stream.concat(words, Stream.of("--out", folder.resolve("out").toString()));
        return Gannet.run(new PrintWriter(out), new PrintWriter(err), all.toArray(String[]::new));
    }

    private JsonNode result(String line) throws IOException {
        assertThat(collect(line)).as(err::toString).isZero();
        return new ObjectMapper().readTree(out.toString());
    }

    @Test
    void aBudgetSkipsSitesWhoseNamesStayTextAndNoPlanIsOverwritten() throws IOException {
        JsonNode result = result("square.csv --budget 12");
        assertThat(Stream.of("method", "score", "cost", "skipped")
                        .map(key -> result.get(key).toString()))
                .containsExactly("\"search\"", "14", "12", "[\"=1+1\"]");
        assertThat(Files.readAllLines(folder.resolve("out/tour.csv")))
                .startsWith("id,stop,prize", "base,0,1")
                .endsWith("'=1+1,,2");
        assertThat(Files.readAllLines(folder.resolve("out/path.csv")))
                .hasSize(5)
                .startsWith("x,y", "0,0")
                .endsWith("0,0");
        assertThat(folder.resolve("out/path.png")).isNotEmptyFile();
        assertThat(collect("square.csv")).isEqualTo(2);
    }

    @ParameterizedTest
    @EnumSource(CollectMethod.class)
    void everyMethodVisitsAllFromTheNamedDepot(CollectMethod method) throws IOException {
        JsonNode result = result("square.csv --depot far --method " + Names.of(method));
        assertThat(result.get("tour"))
                .hasSize(4)
                .first()
                .extracting(JsonNode::asText)
                .isEqualTo("far");
        assertThat(result.get("cost").asDouble()).isEqualTo(14);
    }

    @Test
    void aShareCountsTheSitesBesidesTheDepot() throws IOException {
        assertThat(result("square.csv --share 0.3").get("tour").toString()).isEqualTo("[\"base\",\"=1+1\"]");
    }

    @Test
    void aBudgetOfNothingStaysAtTheDepot() throws IOException {
        assertThat(result("earth.csv --budget 0 --home 0,10 --altitude 30")
                        .get("tour")
                        .toString())
                .isEqualTo("[1]");
    }

    @Test
    void aMatrixIsFlownTheCheapWayRound() throws IOException {
        assertThat(result("matrix.tsp").get("tour").toString()).isEqualTo("[1,3,2]");
        assertThat(Files.readAllLines(folder.resolve("out/path.csv"))).containsExactly("id", "1", "3", "2", "1");
    }

    @Test
    void sitesAcrossTheGlobeGetTrueLengthsAndNoMission() throws IOException {
        Files.writeString(folder.resolve("globe.csv"), "lat,lon\n0,0\n0,60\n60,30\n");
        assertThat(collect("globe.csv --battery 20")).isEqualTo(2);
        assertThat(err.toString()).contains("site 2", "300 km");
        JsonNode result = result("globe.csv");
        assertThat(result.get("flightSeconds").asDouble())
                .isEqualTo(result.get("cost").asDouble() / 10 + 20);
        assertThat(Files.readAllLines(folder.resolve("out/path.csv"))).contains("60,0", "30,60");
    }

    @Test
    void theBudgetPaysForTheWayAroundAZone() throws IOException {
        // Straight, sites 2 and 4 would take 3,420 m.
        JsonNode result = result("earth.csv --no-fly zone.geojson --budget 3450");
        assertThat(result.get("tour").toString()).isEqualTo("[1,4]");
        assertThat(result.get("unreachable").toString()).isEqualTo("[3]");
        assertThat(result.get("cost").asDouble())
                .isCloseTo(2 * new LatLon(0, 10).metresTo(new LatLon(0.008, 10)), within(0.01));
    }

    @Test
    void theBudgetPaysForTheWayFromHome() throws IOException {
        JsonNode result = result("earth.csv --depot 1 --home -0.002,10 --altitude 30 --budget 2300 --hover 3");
        assertThat(result.get("score").asInt()).isEqualTo(2);
        assertThat(result.get("flightMetres").asDouble()).isLessThan(2300);
    }

    @Test
    void aBatterySplitsTheTourIntoFencedMissions() throws IOException {
        JsonNode result = result("earth.csv --no-fly zone.geojson --home 0,10 --altitude 30 --battery 7");
        assertThat(result.get("sorties"))
                .hasSize(2)
                .allMatch(sortie -> sortie.get("seconds").asDouble() <= 7 * 60 * 0.8);
        assertThat(folder.resolve("out/mission-02.plan")).content().contains("\"inclusion\" : false");
    }

    @ParameterizedTest
    @CsvSource({
        "square.csv --budget 5 --share 0.5, not both",
        "square.csv --budget -1, negative",
        "square.csv --share 50, at most 1",
        "square.csv --depot nowhere, no site has the id",
        "square.csv --method serch, did you mean",
        "square.csv --no-fly zone.geojson, latitude",
        "matrix.tsp --battery 10, sorties",
        "matrix.tsp --method network, positions",
        "earth.csv --depot 3 --no-fly zone.geojson, depot lies in a forbidden zone",
        "'earth.csv --home 10,0 --altitude 30', swapped",
        "zone.geojson, neither",
        "degrees.csv, look like degrees",
        "earth.csv --terrain none.asc, needs --home",
        "missing.csv, no such file"
    })
    void badInputWritesNothing(String line, String cause) {
        assertThat(collect(line)).isEqualTo(2);
        assertThat(err.toString()).contains(cause);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
