package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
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

class PlanCoverTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @BeforeEach
    void writeMaps() throws IOException {
        Files.writeString(folder.resolve("a.map"), "type octile\nheight 2\nwidth 4\nmap\n..@.\n..@@\n");
        Files.writeString(folder.resolve("cut.map"), "type octile\nheight 2\nwidth 4\nmap\n..@.\n");
        Files.writeString(folder.resolve("a.geojson"), """
                {"type": "Feature", "properties": {"name": "west\\u001b[2J"}, "geometry": {"type": "Polygon",
                 "coordinates": [[[-70.002, -33], [-70, -33], [-70, -33.002], [-70.002, -33.002]]]}}""");
    }

    /** The second word is a file in the folder. */
    private int plan(String line) {
        String[] words = ("plan " + line).split(" ", -1);
        words[2] = folder.resolve(words[2]).toString();
        Stream<String> all = Stream.concat(
                Stream.of(words), Stream.of("--out", folder.resolve("out").toString()));
        return Gannet.run(new PrintWriter(out), new PrintWriter(err), all.toArray(String[]::new));
    }

    @Test
    void coverPrintsItsFiguresAndKeepsAnEarlierPlan() throws IOException {
        assertThat(plan("cover a.map --start 1,1 --json")).isZero();
        JsonNode result = new ObjectMapper().readTree(out.toString());
        assertThat(Stream.of("method", "cells", "covered", "unreachable", "length", "turns")
                        .map(key -> result.get(key).asText()))
                .containsExactly("search", "4", "4", "1", "3", "2");
        assertThat(folder.resolve("out/path.png")).isNotEmptyFile();
        assertThat(plan("cover a.map")).isEqualTo(2);
        assertThat(Files.readAllLines(folder.resolve("out/path.csv")))
                .hasSize(5)
                .startsWith("x,y", "1,1");
    }

    @Test
    void routePrintsItsLength() {
        assertThat(plan("route a.map --from 0,0 --to 1,1")).isZero();
        assertThat(out.toString()).contains("optimal", "1.4142", "flight time");
    }

    @Test
    void aMissionSouthOfTheEquatorNamesEachPolygon() {
        assertThat(plan("cover a.geojson --home -33.001,-70.003 --altitude 40 --trigger 15"))
                .isZero();
        assertThat(out.toString()).contains("'west [2J' is an area");
        assertThat(folder.resolve("out/mission.plan")).content().contains("\"command\" : 206");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cover cut.map                                       | cut.map: line 5: the file ends after 1 of its 2 rows
            cover none.map                                      | none.map: there is no such file
            cover a.map --method serch                          | search
            cover a.map --start 1                               | --start must be X,Y
            cover a.map --speed NaN                             | the speed
            route a.map --from 0,0,0 --to 1,1                   | --from must be X,Y
            cover a.geojson --home -33,-70                      | --altitude
            cover a.geojson --altitude 40                       | --home
            cover a.geojson --home -70,-33 --altitude 40        | swapped
            cover a.geojson --home 120,-33 --altitude 40        | swapped
            cover a.geojson --area east                         | names no shape
            cover a.geojson --autopilot px5                     | did you mean
            cover a.geojson --separation 3                      | several vehicles
            cover a.map --terrain a.asc                         | is a grid
            cover a.geojson --battery 0.05                      | the battery is too small
            """)
    void badInputWritesNothing(String line, String cause) {
        assertThat(plan(line)).isEqualTo(2);
        assertThat(err.toString()).contains(cause).hasLineCount(1);
        assertThat(folder.resolve("out")).doesNotExist();
    }
}
