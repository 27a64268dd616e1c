package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** ESRI ASCII elevation grids. */
final class EsriFormat {
    private EsriFormat() {}

    static OccupancyGrid read(Path file, MapOptions options) throws IOException {
        try (Words words = new Words(file)) {
            Map<String, Double> header = new HashMap<>();
            while (Character.isLetter(words.expect("a height").text().charAt(0))) {
                String key = words.lowerCase();
                header.put(key, words.expect(key).number(key));
            }
            long width = header.getOrDefault("ncols", 0.0).longValue();
            long height = header.getOrDefault("nrows", 0.0).longValue();
            MapLimits.checkCells(width, height);
            double noData = header.getOrDefault("nodata_value", -9999.0);
            float[] metres = new float[(int) (width * height)];
            for (int i = 0; i < metres.length; i++) {
                double value = (i == 0 ? words : words.expect("a height")).number("a height");
                metres[i] = value == noData ? Float.NaN : (float) value;
            }
            double size = Checks.positive("cellsize", header.getOrDefault("cellsize", 0.0));
            ElevationMap map = new ElevationMap((int) width, (int) height, metres);
            return map.cut(options.altitudeMetres().orElseGet(map::defaultAltitudeMetres) - options.clearanceMetres())
                    .withCellMetres(size < 0.01 ? size * 111_000 : size);
        }
    }
}
