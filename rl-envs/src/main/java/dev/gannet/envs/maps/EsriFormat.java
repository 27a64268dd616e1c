package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** ESRI ASCII elevation grids. */
final class EsriFormat {
    private static final List<String> KEYS = List.of(
            "ncols",
            "nrows",
            "xllcorner",
            "yllcorner",
            "xllcenter",
            "yllcenter",
            "cellsize",
            "dx",
            "dy",
            "nodata_value");

    /** A cell below this is in degrees: no survey has cells under 2 cm, and no flight needs cells over 2 km. */
    private static final double LARGEST_CELL_DEGREES = 0.02;

    private final Words words;
    private final Map<String, Double> header = new HashMap<>();

    private EsriFormat(Words words) {
        this.words = words;
    }

    static ElevationMap read(Path file) throws IOException {
        try (Words words = new Words(file)) {
            return new EsriFormat(words).map(file);
        }
    }

    private ElevationMap map(Path file) throws IOException {
        readHeader();
        long width = count("ncols");
        long height = count("nrows");
        MapLimits.checkCells(width, height);
        Checks.that(
                width * height <= Files.size(file),
                "the file is too short for its %d by %d heights: it is cut off",
                width,
                height);
        double dx = Checks.positive("the cell size", value(header.containsKey("dx") ? "dx" : "cellsize"));
        double dy = Checks.positive("the cell size", value(header.containsKey("dy") ? "dy" : "cellsize"));
        double west = header.containsKey("xllcenter") ? value("xllcenter") - dx / 2 : value("xllcorner");
        double south = header.containsKey("yllcenter") ? value("yllcenter") - dy / 2 : value("yllcorner");
        double north = south + (double) height * dy;
        boolean onGlobe = Math.abs(west) <= 360 && south >= -90 && north <= 90 && (double) width * dx < 180;
        CoordinateSystem system = declared(file)
                .orElse(
                        onGlobe && dx < LARGEST_CELL_DEGREES
                                ? CoordinateSystem.WGS_84
                                : CoordinateSystem.unknown(
                                        false, "it is not in degrees, and no .prj file says where on Earth it lies"));
        return new ElevationMap((int) width, heights((int) (width * height)), system, new Point(west, north), dx, dy);
    }

    /** Leaves the words at the first height. */
    private void readHeader() throws IOException {
        while (Character.isLetter(words.expect("a height").text().charAt(0)) && !isNan()) {
            String key = words.lowerCase();
            if (!KEYS.contains(key)) {
                throw words.failure("%s is not a key of an ESRI ASCII grid, such as ncols", quoted(words.text()));
            }
            words.expect(key);
            if (header.put(key, isNan() && key.equals("nodata_value") ? Double.NaN : words.number(key)) != null) {
                throw words.failure("%s is given twice", key);
            }
        }
    }

    private float[] heights(int count) throws IOException {
        float noData = header.getOrDefault("nodata_value", -9999.0).floatValue();
        float[] metres = new float[count];

        for (int i = 0; i < count; i++) {
            if (i > 0 && !words.next()) {
                throw words.failure("the file ends after %d of its %d heights", i, count);
            }
            float value = isNan() ? Float.NaN : (float) words.number("a height");
            metres[i] = ElevationMap.known(value, noData);
            if (!Float.isNaN(metres[i]) && i > 0) {
                words.checkComplete(value, metres[i - 1]);
            }
        }
        if (words.next()) {
            throw words.failure("there are more than the header's %d heights", count);
        }

        return metres;
    }

    private static Optional<CoordinateSystem> declared(Path file) throws IOException {
        for (String extension : List.of(".prj", ".PRJ")) {
            Path sidecar =
                    file.resolveSibling(String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", extension));
            if (Files.isRegularFile(sidecar) && Files.size(sidecar) > 0) {
                return Optional.of(CoordinateSystem.ofText(Documents.text(sidecar)));
            }
        }
        return Optional.empty();
    }

    private boolean isNan() {
        return (words.text().charAt(0) == 'n' || words.text().charAt(0) == 'N')
                && words.lowerCase().equals("nan");
    }

    private long count(String key) {
        double value = value(key);
        Checks.that(value == Math.rint(value), "%s must be a whole number, but is %s", key, value);
        return (long) value;
    }

    private double value(String key) {
        Double value = header.get(key);
        if (value == null) {
            throw Checks.failure("the header has no %s", key);
        }
        return value;
    }
}
