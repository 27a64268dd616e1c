package dev.gannet.envs.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import mil.nga.tiff.FieldTagType;
import mil.nga.tiff.FieldType;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.Rasters;
import mil.nga.tiff.TIFFImage;
import mil.nga.tiff.TiffWriter;
import mil.nga.tiff.util.TiffConstants;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

class TerrainFilesTest {
    private static final String GEOGRAPHIC =
            "GEOGCS[\"GCS\",DATUM[\"%s\",SPHEROID[\"s\",6378137.0,298.257223563]],PRIMEM[\"Greenwich\",0.0],UNIT[\"Degree\",0.0174532925199433]]";

    @TempDir
    Path folder;

    private ElevationMap grid(String header, String system) throws IOException {
        Files.writeString(folder.resolve("t.prj"), system);
        return MapFiles.terrain(
                Files.writeString(folder.resolve("t.asc"), "ncols 2 nrows 2 " + header + "\n100 200\n300 -9999\n"));
    }

    /** Two by two heights whose north-west corner is on the equator, at the middle of UTM zone 32. */
    static byte[] geoTiff(int epsg, int rasterType) throws IOException {
        Rasters heights = new Rasters(2, 2, 1, FieldType.FLOAT);
        for (int cell = 0; cell < 4; cell++) {
            heights.setFirstPixelSample(cell % 2, cell / 2, 100f * (cell + 1));
        }
        FileDirectory image = new FileDirectory();
        image.setImageWidth(2);
        image.setImageHeight(2);
        image.setBitsPerSample(32);
        image.setSamplesPerPixel(1);
        image.setRowsPerStrip(2);
        image.setCompression(TiffConstants.COMPRESSION_NO);
        image.setPlanarConfiguration(TiffConstants.PLANAR_CONFIGURATION_CHUNKY);
        image.setPhotometricInterpretation(TiffConstants.PHOTOMETRIC_INTERPRETATION_BLACK_IS_ZERO);
        image.setSampleFormat(TiffConstants.SAMPLE_FORMAT_FLOAT);
        image.setModelPixelScale(List.of(10.0, 10.0, 0.0));
        image.setModelTiepoint(List.of(0.0, 0.0, 0.0, 500_000.0, 0.0, 0.0));
        image.setUnsignedIntegerListEntryValue(
                FieldTagType.GeoKeyDirectory,
                List.of(1, 1, 0, 3, 1024, 0, 1, 1, 1025, 0, 1, rasterType, 3072, 0, 1, epsg));
        image.setWriteRasters(heights);
        return TiffWriter.writeTiffToBytes(new TIFFImage(image));
    }

    private Path tiff(int epsg, int rasterType) throws IOException {
        return Files.write(folder.resolve("t.tif"), geoTiff(epsg, rasterType));
    }

    @Test
    void groundIsBilinearBetweenCentresAndUnknownInAVoid() throws IOException {
        ElevationMap ground = grid("xllcorner 8 yllcorner 47 cellsize 0.001", GEOGRAPHIC.formatted("D_WGS_1984"));
        assertThat(ground.groundMetres(ground.earth().toMetres(new LatLon(47.0015, 8.00075))))
                .isCloseTo(125, within(1e-6));
        assertThat(ground.groundMetres(ground.earth().toMetres(new LatLon(47.0004, 8.0016))))
                .isNaN();
        assertThat(ground.coarsened(250).groundMetres(new Point(10, 10))).isCloseTo(300, within(1e-9));
    }

    @Test
    void aProjectedGridHasItsPlace() throws IOException {
        ElevationMap ground = grid(
                "xllcorner 500000 yllcorner -20 cellsize 10",
                "PROJCS[\"UTM 32N\"," + GEOGRAPHIC.formatted("D_ETRS_1989")
                        + ",PROJECTION[\"Transverse_Mercator\"],PARAMETER[\"False_Easting\",500000.0],PARAMETER[\"Central_Meridian\",9.0],PARAMETER[\"Scale_Factor\",0.9996],UNIT[\"Meter\",1.0]]");
        assertThat(ground.earth().toEarth(new Point(0, 0)).metresTo(new LatLon(0, 9)))
                .isLessThan(0.01);
        assertThat(ground.cellWidthMetres()).isCloseTo(10 / 0.9996, within(1e-4));
    }

    @Test
    void aGeoTiffIsPlacedByItsCornerOrItsFirstCentre() throws IOException {
        ElevationMap byCorner = MapFiles.terrain(tiff(32_632, 1));
        assertThat(byCorner.earth().toMetres(new LatLon(0, 9)).distanceTo(new Point(0, 0)))
                .isLessThan(0.01);
        assertThat(byCorner.groundMetres(new Point(10, 10))).isCloseTo(250, within(0.2));
        assertThat(MapFiles.terrain(tiff(32_632, 2))
                        .earth()
                        .toMetres(new LatLon(0, 9))
                        .distanceTo(new Point(5, 5)))
                .isLessThan(0.01);
    }

    @Test
    void whatCannotBePlacedOrReadIsRefused() throws IOException {
        assertThatThrownBy(() -> grid("xllcorner 139 yllcorner 35 cellsize 0.001", GEOGRAPHIC.formatted("D_Tokyo")))
                .hasMessageContainingAll("t.asc", "D_Tokyo");
        assertThatThrownBy(() -> MapFiles.terrain(tiff(3095, 1))).hasMessageContaining("datum");
        byte[] whole = Files.readAllBytes(tiff(32_632, 1));
        Path cut = Files.write(folder.resolve("cut.tif"), Arrays.copyOf(whole, whole.length - 9));
        assertThatThrownBy(() -> MapFiles.terrain(cut)).hasMessageContaining("cut off");
    }

    @Property(seed = "1", tries = 100)
    void outlinesHoldExactlyTheirCells(@ForAll long seed) {
        Random random = new Random(seed);
        RasterMap map = RasterMap.of(OccupancyGrid.of(9, 7, (x, y) -> random.nextInt(5) < 2));
        Geometry free = map.free();
        assertThat(free.isValid()).isTrue();
        assertThat(free.getArea() + map.blocked().getArea()).isCloseTo(63, within(0.05));
        for (int cell = 0; cell < 63; cell++) {
            assertThat(free.covers(free.getFactory()
                            .createPoint(new Coordinate(cell % 9 + 0.5, Math.floorDiv(cell, 9) + 0.5))))
                    .isEqualTo(map.grid().free(cell % 9, cell / 9));
        }
    }
}
