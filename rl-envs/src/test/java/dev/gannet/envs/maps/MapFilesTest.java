package dev.gannet.envs.maps;

import static dev.gannet.envs.maps.MapOptions.DEFAULTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.core.settings.Settings;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapFilesTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeSamples() throws IOException {
        Samples.writeAll(folder);
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private String grid(String name, String text) throws IOException {
        return MapFiles.grid(write(name, text), DEFAULTS).toString();
    }

    @Test
    void movingAiLettersAndVoxels() throws IOException {
        assertThat(grid("a.map", Samples.GRID)).isEqualTo("...#\n###.\n");
        VoxelGrid voxels = MapFiles.voxels(folder.resolve("a.3dmap"), DEFAULTS);
        assertThat(voxels.layer(0)).hasToString("#..\n...\n");
        assertThat(MapFiles.grid(folder.resolve("a.3dmap"), DEFAULTS.withAltitudeMetres(1)))
                .hasToString("...\n..#\n");
    }

    @Test
    void groundAtTheAltitudeOrOfUnknownHeightIsBlocked() throws IOException {
        Path file = folder.resolve("a.asc");
        assertThat(MapFiles.grid(file, DEFAULTS.withAltitudeMetres(150))).hasToString(".##\n#.#\n");
        assertThat(MapFiles.grid(file, DEFAULTS.withAltitudeMetres(201))).hasToString("..#\n..#\n");
        assertThat(MapFiles.grid(file, DEFAULTS.withAltitudeMetres(201).withClearanceMetres(1)))
                .hasToString(".##\n..#\n");
        Settings settings = Settings.of(Map.of("map", file.toString(), "mapAltitudeMetres", 101));
        assertThat(MapFiles.grid(settings).orElseThrow()).hasToString(".##\n###\n");
    }

    @Test
    void cellsInDegreesAreNarrowerThanTheyAreTall() throws IOException {
        RasterMap map = ((ElevationMap) MapFiles.read(folder.resolve("a.asc"), DEFAULTS)).cut(500);
        assertThat(map.grid().cellMetres()).isCloseTo(55.8, within(0.01));
        assertThat(map.cellHeightMetres()).isCloseTo(111.41, within(0.01));
        assertThat(map.projection().orElseThrow().toEarth(map.centre(0, 0))).hasToString("60.001500,8.000500");
        write("a.prj", "PROJCS[\"local\",GEOGCS[\"WGS 84\"]]");
        assertThatThrownBy(() -> MapFiles.terrain(folder.resolve("a.asc"))).hasMessageContaining("reproject");
    }

    @Test
    void anElevationGridBecomesColumns() throws IOException {
        Path file = write("m.asc", "ncols 2 nrows 1 xllcorner 0 yllcorner 0 cellsize 10 \n5 21\n");
        VoxelGrid voxels = MapFiles.voxels(file, DEFAULTS);
        assertThat(List.of(voxels.layer(0), voxels.layer(1), voxels.layer(2))).hasToString("[.#\n, .#\n, ..\n]");
    }

    @Test
    void rosThresholdsAndModes() throws IOException {
        assertThat(grid("a.yaml", Samples.ROS)).isEqualTo(".##\n#..\n");
        assertThat(grid("a.yaml", Samples.ROS.replace("ascii", "binary"))).isEqualTo(".##\n#..\n");
        assertThat(grid("a.yaml", Samples.ROS.replace("0.196", "0.25"))).isEqualTo(".##\n#..\n");
        assertThat(grid("a.yaml", Samples.ROS.replace("negate: 0", "negate: true")))
                .isEqualTo("##.\n.##\n");
        assertThat(grid("a.yaml", Samples.ROS + "mode: raw")).isEqualTo("##.\n.##\n");
        assertThat(grid("a.yaml", Samples.ROS.replace("0.196", "0").replace("0.65", "1") + "mode: scale"))
                .isEqualTo(".##\n#..\n");
    }

    @Test
    void aRosOriginIsThePoseOfTheBottomLeftCorner() throws IOException {
        RasterMap level = (RasterMap) MapFiles.read(folder.resolve("a.yaml"), DEFAULTS);
        assertThat(level.toMap(level.centre(2, 0))).isEqualTo(new Point(2.25, 2.75));
        RasterMap turned = (RasterMap) MapFiles.read(
                write("t.yaml", Samples.ROS.replace("2, 0]", "2, " + Math.PI / 2 + "]")), DEFAULTS);
        assertThat(turned.toMap(turned.centre(2, 0)).distanceTo(new Point(0.25, 3.25)))
                .isLessThan(1e-12);
        assertThat(turned.toMetres(new Point(0.25, 3.25)).distanceTo(turned.centre(2, 0)))
                .isLessThan(1e-12);
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_BYTE_BINARY,
                BufferedImage.TYPE_BYTE_INDEXED,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_INT_ARGB
            })
    void everyKindOfPngReadsAlike(int type) throws IOException {
        assertThat(MapFiles.grid(Files.write(folder.resolve("k.png"), Samples.image(type, "png")), DEFAULTS))
                .hasToString(".#.\n");
    }

    @Test
    void greyAndTransparentPixelsAreNotFree() throws IOException {
        BufferedImage image = new BufferedImage(4, 1, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, 4, 1, new int[] {0xFFCECECE, 0xFFCDCDCD, 0x80FFFFFF, 0xFFFFFF00}, 0, 4);
        ImageIO.write(image, "png", folder.resolve("t.png").toFile());
        assertThat(MapFiles.grid(folder.resolve("t.png"), DEFAULTS)).hasToString(".###\n");
    }

    @Test
    void aPgmIsScaledByItsOwnMaximum() throws IOException {
        assertThat(grid("m.pgm", "P2 3 1 15\n15 7 0\n")).isEqualTo(".##\n");
        assertThat(grid("m.pgm", "P2 3 1 1000\n1000 255 0\n")).isEqualTo(".##\n");
        assertThat(grid("m.pgm", "P5 3 1 100\nd2\0")).isEqualTo(".##\n");
        assertThat(grid("m.pbm", "P1 3 1\n0 1 0\n")).isEqualTo(".#.\n");
    }

    @Test
    void kmlAndKmzEqualGeoJson() throws IOException {
        MapFile expected = MapFiles.read(folder.resolve("a.geojson"), DEFAULTS);
        assertThat(MapFiles.read(folder.resolve("a.kml"), DEFAULTS)).isEqualTo(expected);
        assertThat(MapFiles.read(folder.resolve("a.kmz"), DEFAULTS)).isEqualTo(expected);
        // 760 by 1,112 m. The hole spans 76 to 228 m east and 111 to 334 m north; the mast 380 to 456 and 556 to 667.
        assertThat(MapFiles.grid(folder.resolve("a.kml"), DEFAULTS.withCellMetres(150))
                        .toString())
                .endsWith("....\n#....\n#.##.\n#.##.\n#....\n##...\n##...\n");
    }

    @Test
    void filesAsPeopleSaveThemReadAlike() throws IOException {
        for (String name : List.of("a.map", "a.3dmap", "a.asc", "a.yaml", "a.geojson", "a.kml")) {
            String clean = Samples.texts().get(name);
            String expected = grid(name, clean);
            String upperName = "X" + name.toUpperCase(Locale.ROOT);
            assertThat(grid(upperName, "\uFEFF\r\n" + clean.replace("\n", " \r\n\r\n")))
                    .as(name)
                    .isEqualTo(expected);
            assertThat(grid(
                            upperName,
                            clean.toUpperCase(Locale.ROOT)
                                    .replace("ASCII.PGM", "ascii.pgm")
                                    .replaceFirst("<\\?.*\\?>", "")))
                    .as(name)
                    .isEqualTo(expected);
        }
        assertThat(grid("c.pgm", Samples.PICTURE.replace("\n", "\r\n\r\n"))).isEqualTo(".##\n#..\n");
        assertThat(grid("c.asc", Samples.ELEVATION.replace('.', ','))).isEqualTo(grid("a.asc", Samples.ELEVATION));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            x.map     | type octile;height 1000000000;width 1000000000;map | past the limit
            x.3dmap   | voxel 1000000000 1000000000 1000000000             | past the limit
            x.3dmap   | voxel 2000 2000 2000                               | past the limit
            x.asc     | ncols 1e9;nrows 1e9;1                              | past the limit
            x.pgm     | P5 1000000000 1000000000 255;                      | past the limit
            x.pgm     | P5 9000 9000 255;a                                 | cut off
            x.pgm     | P2 2 2 255;1 2 3                                   | cut off
            x.asc     | ncols 9000;nrows 9000;1                            | cut off
            x.map     | type octile;height 2;width 2;map;..                | ends after 1 of its 2 rows
            x.map     | type octile;height 2;width 2;map;..;.x             | line 6: column 1 is 'x'
            x.map     | {}                                                 | a MovingAI map starts with
            x.3dmap   | voxel 2 2 2;1 1                                    | line 2: a voxel needs three numbers
            x.3dmap   | voxel 60 60 60;1 1 51;1 1 5                        | cut off within its last number
            x.asc     | ncols 2 nrows 1 xllcorner 0 yllcorner 0 cellsize 5;2545 25 | cut off within its last number
            x.3dmap   | voxel 2 2 2;1 1 2                                  | outside the map
            x.asc     | ncols 1 nrows 1 xllcorner 0 yllcorner 0 cellsize 5;1,250 | decimals or thousands
            x.png     | text                                               | not a PNG
            x.yaml    | steps: 5                                           | key 'image'
            x.yaml    | image: no.pgm;resolution: 0,05                     | decimal point
            x.geojson | {"type":"Polygon","coordinates":[[[0,0],[1         | cut off
            x.geojson | {"type":"Point","coordinates":[1,2]}               | no polygon
            x.geojson | {"type":"Point","coordinates":[500000,4000000]}    | WGS 84
            x.geojson | {"type":"Polygon","coordinates":[[[0,0],[1,1],[1,0],[0,1]]]} | crosses itself
            x.kml     | <!DOCTYPE kml [<!ENTITY a "b">]><kml/>             | DOCTYPE
            x.kml     | <kml><NetworkLink/></kml>                          | links to another document
            x.kmz     | <kml/>                                             | not a zip archive
            x.docx    | text                                               | does not end as a map's does
            x.map     | ``                                                 | empty
            """)
    void badFilesNameTheirCause(String name, String text, String cause) throws IOException {
        Path file = write(name, text.replace(';', '\n'));
        assertThatThrownBy(() -> MapFiles.read(file, DEFAULTS))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll(name, cause);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> grid("n.json", "[".repeat(100_000))).hasMessageContaining("limit");
        assertThatThrownBy(() -> grid("n.yaml", "[".repeat(100_000))).hasMessageContaining("limit");
        assertThatThrownBy(() -> grid("n.kml", "<a>".repeat(100_000))).hasMessageContaining("limit");
    }

    @Test
    void aDegreeAtTheEquatorHasItsKnownLength() {
        Projection projection = Projection.around(new LatLon(0, 179.5));
        Point east = projection.toMetres(new LatLon(0, -179.5));
        assertThat(east.distanceTo(new Point(111_319.49, 0))).isLessThan(0.01);
        assertThat(projection.toEarth(east).metresTo(new LatLon(0, -179.5))).isLessThan(1e-6);
    }
}
