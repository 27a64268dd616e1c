package dev.gannet.envs.tours;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.LatLon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteFileTest {
    @ParameterizedTest
    @CsvSource({"ground_elev_m, 100", "Höhe, 100", "altitude (ft), 30.48", "quota (m), 100"})
    void heightsAreKnownByManyNames(String column, double metres) {
        assertThat(SiteFile.parse("lat,lon," + column + "\n1,2,100\n1,3,n/a\n").elevations())
                .containsExactly(metres, Double.NaN);
        assertThat(SiteFile.parse("lat,lon,quota\n1,2,100\n").elevations()).isEmpty();
    }

    private static final String OPLIB = """
            NAME : tiny
            TYPE : OP
            DIMENSION: 3
            COST_LIMIT : 12
            EDGE_WEIGHT_TYPE : EUC_2D
            NODE_COORD_SECTION
            1 0 0
            3 3 4.0e0
            2 3 0
            NODE_SCORE_SECTION
            1 5
            2 6
            3 7
            DEPOT_SECTION
            2
            -1
            EOF
            """;
    private static final String MATRIX =
            "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EXPLICIT\nEDGE_WEIGHT_FORMAT: %s\nEDGE_WEIGHT_SECTION\n%s\nEOF\n";
    private static final String CSV = "id,x,y,prize\nA,0,0,\nB,1234.5,-2,3\n\"C, 2\",1.25,4,10\n";

    @TempDir
    Path folder;

    @Test
    void anOplibFileGivesItsDepotScoresAndLimit() {
        for (String text : List.of(
                OPLIB, "\uFEFF" + OPLIB.toLowerCase(Locale.ROOT).replace("\n", "\r\n\r\n"), OPLIB.replace(" ", "\t"))) {
            SiteFile file = SiteFile.parse(text);
            assertThat(file.ids()).containsExactly("2", "1", "3");
            assertThat(file.problem().sites()).containsExactly(new Site(3, 0, 6), new Site(0, 0, 5), new Site(3, 4, 7));
            assertThat(file.problem().goal()).isEqualTo(Goal.budget(12));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "EUC_2D, 0 0, 1.5 2, 3",
        "CEIL_2D, 0 0, 1 1, 2",
        "EUC_3D, 0 0 0, 2 3 6, 7",
        "MAN_2D, 0 0, 1.3 -1.3, 3",
        "MAN_3D, 0 0 0, 1 2 -3, 6",
        "MAX_2D, 0 0, 1 -2.6, 3",
        "MAX_3D, 0 0 0, 1 2 4.4, 4",
        "ATT, 0 0, 10 0, 4",
        "ATT, 0 0, 30 10, 10",
        "GEO, 0 0, 0 1.30, 167",
        "GEO, -0.30 5, 0.30 5, 112",
        "XRAY1, 350 0 0, 10 5 5, 2000",
        "XRAY2, 0 0 0, 5 9 2.3, 600",
        "XRAY2, 355 0 0, 5 9 2.3, 800",
        "XRAY2, 0 0 0, 5 9 11.5, 1000"
    })
    void everyWeightTypeHasTsplibsValue(String type, String first, String second, double distance) {
        String text =
                "DIMENSION: 2\nEDGE_WEIGHT_TYPE: " + type + "\nNODE_COORD_SECTION\n1 " + first + "\n2 " + second + "\n";
        assertThat(SiteFile.parse(text).problem().distances().between(0, 1)).isEqualTo(distance);
    }

    @ParameterizedTest
    @CsvSource({
        "FULL_MATRIX, 9 12 13 14 12 9 23 24 13 23 9 34 14 24 34 9",
        "UPPER_ROW, 12 13 14 23 24 34",
        "LOWER_ROW, 12 13 23 14 24 34",
        "UPPER_COL, 12 13 23 14 24 34",
        "LOWER_COL, 12 13 14 23 24 34",
        "UPPER_DIAG_ROW, 0 12 13 14 0 23 24 0 34 0",
        "LOWER_DIAG_ROW, 0 12 0 13 23 0 14 24 34 0",
        "UPPER_DIAG_COL, 0 12 0 13 23 0 14 24 34 0",
        "LOWER_DIAG_COL, 0 12 13 14 0 23 24 0 34 0"
    })
    void everyLayoutGivesTheSameMatrix(String layout, String weights) {
        Distances distances = SiteFile.parse(String.format(Locale.ROOT, MATRIX, layout, weights))
                .problem()
                .distances();
        for (int from = 1; from <= 4; from++) {
            for (int to = 1; to <= 4; to++) {
                assertThat(distances.between(from - 1, to - 1))
                        .isEqualTo(from == to ? 0 : 10 * Math.min(from, to) + Math.max(from, to));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CSV,
                "\uFEFFID , X (m), Y (m), Score\r\n\r\nA,0,0,0\r\n,,,\r\nB, \"1,234.5\",\u22122,3\r\n\"C, 2\",1.250,4,10",
                "Survey of \"May\n\nprize;y;x;name;remark\n;0;0;A\n3;-2;1.234,5;B;ok\n# moved\n10;4;1,250;C, 2;\n",
                "sep=\t\ry\tx\tid\tprize\r-2\t1 234,5\tB\t3\r0\t0\tA\t0\r4\t1,25\tC, 2\t1e1\r"
            })
    void aListAsPeopleSaveItGivesTheCleanOnesSites(String text) {
        SiteFile file = SiteFile.parse(text).withDepot("A");
        assertThat(file.ids()).containsExactly("A", "B", "C, 2");
        assertThat(file.problem().sites())
                .containsExactly(new Site(0, 0, 0), new Site(1234.5, -2, 3), new Site(1.25, 4, 10));
    }

    @Test
    void withNoIdsOrPrizesRowsAreNumberedAndCountAlike() {
        SiteFile file = SiteFile.parse("x,y,depot,priority\n0,0,,9\n1,1,yes,2\n");
        assertThat(file.ids()).containsExactly("2", "1");
        assertThat(file.problem().sites()).extracting(Site::prize).containsExactly(1.0, 1.0);
        assertThat(file.notes()).singleElement().asString().contains("'priority'", "count alike");
    }

    @Test
    void placesOnEarthMayHaveHemispheresAndCrossTheDateLine() {
        SiteFile file = SiteFile.parse("name;Longitude;Latitude\nmast;179,999° E;16,500 S\nDepot;-179,999;-16,5\n");
        assertThat(file.places()).containsExactly(new LatLon(-16.5, -179.999), new LatLon(-16.5, 179.999));
        assertThat(file.problem().distances().between(0, 1)).isCloseTo(213.5, within(0.1));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x;y/0;0/1,234;5/ | line 3: 'x' is '1,234', which may have decimals or thousands",
                "x;y/0;0/1.234;5/ | decimals or thousands",
                "x,y/0,0/1,5,2,5/ | line 3: there are 4 cells",
                "title/x,y/0,0//1,NaN/ | line 5: 'y' is 'NaN', which is not a number",
                "x,y,prize/0,0,0/1,1,/ | line 3: 'prize' is empty",
                "x,y,prize/0,0,0/1,1,-1/ | not from 0",
                "x,y,note/0,0,a/1,1 | the middle of a row",
                "x,y,score,value/0,0,1,1/ | mean the same",
                "id,x,y/a,0,0/a,1,1/ | line 3: 'a' is also",
                "id,x,y/a,1,1/Total,1,1/ | a row of sums",
                "lat,lon/120,45/ | not from -90 to 90",
                "lat,lon/-12 S,45/ | not from 0 to 90",
                "x,y/ | no sites",
                "1,2/3,4/ | header names the columns",
                "x,y/\"0,0/ | quotation mark",
                "DIMENSION: 1000000000/ | line 1: DIMENSION must be from 1 to 100000",
                "DIMENSION: 5001/EDGE_WEIGHT_FORMAT: UPPER_ROW/EDGE_WEIGHT_SECTION/ | at most 5000",
                "DIMENSION: 5000/EDGE_WEIGHT_FORMAT: UPPER_ROW/EDGE_WEIGHT_SECTION/1/ | too short",
                "DIMENSION: 2/EDGE_WEIGHT_TYPE: ATT/NODE_COORD_SECTION/1 0 0/EOF/ | ends after 1 nodes",
                "DIMENSION: 1/EDGE_WEIGHT_TYPE: ATT/NODE_COORD_SECTION/1 0 0/2 0 0/ | line 5: expected a keyword",
                "DIMENSION: 1/EDGE_WEIGHT_TYPE: ATT/NODE_COORD_SECTION/1 0 12 | cut short",
                "DIMENSION: 1/EDGE_WEIGHT_TYPE: SPECIAL/ | not supported",
                "TYPE: CVRP/DIMENSION: 1/ | not supported",
                "DIMENSION: 2/FIXED_EDGES_SECTION/1 2/-1/ | not a supported keyword"
            })
    void aBadFileIsRefusedWithItsNameAndTheCause(String lines, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("sites.txt"), lines.replace('/', '\n'));
        assertThatThrownBy(() -> SiteFile.read(file))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("sites.txt", cause);
    }

    @Test
    void anOplibFileCutBeforeItsLastScoreEndsIsNeverRead() {
        for (int length = 0; length <= OPLIB.indexOf("\nDEPOT"); length++) {
            String cut = OPLIB.substring(0, length);
            assertThatThrownBy(() -> SiteFile.parse(cut)).as(cut).isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Property(seed = "1", tries = 3000)
    void aDamagedFileIsReadOrRefusedAndNothingElse(@ForAll long seed, @ForAll @IntRange(max = 3) int kind) {
        UniformRandomProvider random = Seeds.random(seed);
        List<String> valid = List.of(
                OPLIB,
                CSV,
                String.format(Locale.ROOT, MATRIX, "UPPER_ROW", "1 2 3 4 5 6"),
                "lat;lon;depot\n1,5 N;2;x\n3;4;\n");
        String junk = "0123456789,;.:-e \"\n\r\t%#NS°\u0000\uFFFD";
        StringBuilder text = new StringBuilder(valid.get(kind));
        for (int damage = random.nextInt(4); damage >= 0 && !text.isEmpty(); damage--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + random.nextInt(random.nextBoolean() ? 2 : 30));
            String moved = text.substring(at, end);
            text.replace(
                    at,
                    end,
                    String.valueOf(junk.charAt(random.nextInt(junk.length()))).repeat(random.nextInt(3)));
            text.insert(random.nextInt(text.length() + 1), random.nextInt(4) == 0 ? moved : "");
        }
        try {
            assertThat(Heuristics.tsiligirides(SiteFile.parse(text.toString()).problem())
                            .length())
                    .isFinite();
        } catch (IllegalArgumentException e) {
            assertThat(e)
                    .isExactlyInstanceOf(IllegalArgumentException.class)
                    .message()
                    .isNotBlank();
        }
    }
}
