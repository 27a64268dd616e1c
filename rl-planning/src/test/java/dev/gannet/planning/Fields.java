package dev.gannet.planning;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/** GeoJSON files drawn in metres east and north of one place. */
final class Fields {
    static final Projection EARTH = Projection.around(new LatLon(47.4, 8.5));

    private Fields() {}

    static LatLon place(double east, double north) {
        return EARTH.toEarth(new Point(east, north));
    }

    static double[] box(double west, double south, double east, double north) {
        return new double[] {west, south, east, south, east, north, west, north};
    }

    static Path write(Path file, double[]... polygons) throws IOException {
        StringJoiner features = new StringJoiner(",", "{\"type\":\"FeatureCollection\",\"features\":[", "]}");
        for (double[] polygon : polygons) {
            StringJoiner ring = new StringJoiner(",");
            for (int i = 0; i <= polygon.length; i += 2) {
                LatLon corner = place(polygon[i % polygon.length], polygon[(i + 1) % polygon.length]);
                ring.add("[" + corner.longitude() + "," + corner.latitude() + "]");
            }
            features.add("{\"type\":\"Feature\",\"properties\":{\"name\":\"=a \\\"b\\\" <c>\"},"
                    + "\"geometry\":{\"type\":\"Polygon\",\"coordinates\":[[" + ring + "]]}}");
        }
        return Files.writeString(file, features.toString());
    }
}
