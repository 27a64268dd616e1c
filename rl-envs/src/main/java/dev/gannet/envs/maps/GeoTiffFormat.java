package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mil.nga.tiff.FieldTagType;
import mil.nga.tiff.FileDirectory;
import mil.nga.tiff.FileDirectoryEntry;
import mil.nga.tiff.Rasters;
import mil.nga.tiff.TiffReader;

/** GeoTIFF elevation grids: one band of heights, north up. */
final class GeoTiffFormat {
    private static final int MODEL_TYPE = 1024;
    private static final int RASTER_TYPE = 1025;
    private static final int GEOGRAPHIC_SYSTEM = 2048;
    private static final int PROJECTED_SYSTEM = 3072;
    private static final int VERTICAL_SYSTEM = 4096;
    private static final int VERTICAL_UNITS = 4099;
    private static final int GEOGRAPHIC = 2;
    private static final int PIXEL_IS_POINT = 2;
    private static final int METRES = 9001;

    /** NAVD88 and NGVD29 heights in feet. */
    private static final Set<Integer> VERTICAL_SYSTEMS_IN_FEET = Set.of(6360, 8228, 5702);

    private final FileDirectory image;
    private final Map<Integer, Integer> keys = new HashMap<>();

    private GeoTiffFormat(FileDirectory image) {
        this.image = image;
        List<Double> directory = numbers(FieldTagType.GeoKeyDirectory);
        // Four numbers for each key: its id, the tag that holds its value or 0 for none, a count, and the value.
        for (int i = 4; i + 3 < directory.size(); i += 4) {
            if (directory.get(i + 1) == 0) {
                keys.put(directory.get(i).intValue(), directory.get(i + 3).intValue());
            }
        }
    }

    /** Empty if the file is a picture: it has colours, or no position. */
    static Optional<ElevationMap> read(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Checks.that(
                bytes.length < 4 || bytes[2] + bytes[3] != 43,
                "this is a BigTIFF: save it as a plain one, as with gdal_translate -co BIGTIFF=NO");
        try {
            GeoTiffFormat tiff =
                    new GeoTiffFormat(TiffReader.readTiff(firstImageOnly(bytes)).getFileDirectory());
            boolean heights = tiff.image.getSamplesPerPixel() == 1
                    && tiff.image.get(FieldTagType.ColorMap) == null
                    && tiff.image.getMaxBitsPerSample() > 8
                    && !(tiff.numbers(FieldTagType.ModelTiepoint).isEmpty()
                            && tiff.numbers(FieldTagType.ModelTransformation).isEmpty());
            return heights ? Optional.of(tiff.map()) : Optional.empty();
        } catch (IllegalArgumentException e) {
            throw e;
        } catch (RuntimeException e) {
            // The decoder throws all kinds of exceptions at damaged files.
            throw new IllegalArgumentException(
                    "the TIFF is cut off or damaged, or packed with other than LZW, Deflate or PackBits", e);
        }
    }

    /** Ends the list of images after the first: the decoder would follow a damaged one round and round. */
    private static byte[] firstImageOnly(byte[] bytes) {
        ByteBuffer file =
                ByteBuffer.wrap(bytes).order(bytes[0] == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        int directory = file.getInt(4);
        return file.putInt(directory + 2 + 12 * file.getChar(directory), 0).array();
    }

    private ElevationMap map() {
        MapLimits.checkCells(
                image.getImageWidth().longValue(), image.getImageHeight().longValue());
        List<Double> matrix = numbers(FieldTagType.ModelTransformation);
        List<Double> tie = numbers(FieldTagType.ModelTiepoint);
        List<Double> scale = numbers(FieldTagType.ModelPixelScale);
        boolean tied = tie.size() == 6 && scale.size() >= 2;
        Checks.that(
                tied
                        ? scale.get(1) > 0
                        : matrix.size() == 16 && matrix.get(1) == 0 && matrix.get(4) == 0 && matrix.get(5) < 0,
                "its rows do not run from north to south: reproject it, as with gdalwarp");
        double dx = Checks.positive("the cell size", tied ? scale.get(0) : matrix.get(0));
        double dy = tied ? scale.get(1) : -matrix.get(5);
        double toCorner = keys.getOrDefault(RASTER_TYPE, 1) == PIXEL_IS_POINT ? 0.5 : 0;
        Point corner = new Point(
                (tied ? tie.get(3) - tie.get(0) * dx : matrix.get(3)) - toCorner * dx,
                (tied ? tie.get(4) + tie.get(1) * dy : matrix.get(7)) + toCorner * dy);
        boolean inDegrees = keys.getOrDefault(MODEL_TYPE, 0) == GEOGRAPHIC;
        CoordinateSystem system = CoordinateSystem.ofEpsg(
                keys.getOrDefault(inDegrees ? GEOGRAPHIC_SYSTEM : PROJECTED_SYSTEM, 0), inDegrees);
        return new ElevationMap(image.getImageWidth().intValue(), heights(), system, corner, dx, dy);
    }

    private float[] heights() {
        Checks.that(
                keys.getOrDefault(VERTICAL_UNITS, METRES) == METRES
                        && !VERTICAL_SYSTEMS_IN_FEET.contains(keys.getOrDefault(VERTICAL_SYSTEM, 0))
                        && !metadata("unittype").orElse("").matches("(?i).*(ft|foot|feet).*"),
                "its heights are not in metres: convert them");
        double factor = metadata("scale").map(Double::parseDouble).orElse(1.0);
        double offset = metadata("offset").map(Double::parseDouble).orElse(0.0);
        String none = text(FieldTagType.GDAL_NODATA).strip();
        float noData = none.matches(".*\\d.*") ? Float.parseFloat(none) : -9999;
        Rasters samples = image.readRasters();
        float[] metres = new float[samples.getNumPixels()];
        for (int i = 0; i < metres.length; i++) {
            float value = samples.getFirstPixelSample(i % samples.getWidth(), i / samples.getWidth())
                    .floatValue();
            metres[i] = value == noData ? Float.NaN : ElevationMap.known((float) (value * factor + offset), Float.NaN);
        }
        return metres;
    }

    /** What GDAL records of the band. */
    private Optional<String> metadata(String role) {
        return Pattern.compile("role=\"" + role + "\">([^<]*)<")
                .matcher(text(FieldTagType.GDAL_METADATA))
                .results()
                .map(found -> found.group(1))
                .findFirst();
    }

    private String text(FieldTagType tag) {
        return values(tag).map(String::valueOf).collect(Collectors.joining());
    }

    private List<Double> numbers(FieldTagType tag) {
        return values(tag).map(value -> ((Number) value).doubleValue()).toList();
    }

    private Stream<?> values(FieldTagType tag) {
        FileDirectoryEntry entry = image.get(tag);
        if (entry == null) {
            return Stream.empty();
        }
        return entry.getValues() instanceof List<?> list ? list.stream() : Stream.of(entry.getValues());
    }
}
