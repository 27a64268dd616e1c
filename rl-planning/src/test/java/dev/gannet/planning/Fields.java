package dev.gannet.planning;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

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

    static Flight.Builder from(double east, double north) {
        return Flight.builder().home(place(east, north)).altitudeMetres(60);
    }

    /** An elevation grid of about 23 by 33 m cells, which reaches 1.3 km and more each way. */
    static Path terrain(Path file, DoubleBinaryOperator height) throws IOException {
        StringJoiner text =
                new StringJoiner(" ", "ncols 120 nrows 120 xllcorner 8.482 yllcorner 47.382 cellsize 0.0003\n", "\n");
        for (int row = 0; row < 120; row++) {
            for (int column = 0; column < 120; column++) {
                Point at = EARTH.toMetres(new LatLon(47.418 - 0.0003 * (row + 0.5), 8.482 + 0.0003 * (column + 0.5)));
                text.add(String.format(Locale.ROOT, "%.2f", height.applyAsDouble(at.x(), at.y())));
            }
        }
        return Files.writeString(file, text.toString());
    }

    /** The places of a written mission in metres, with their heights above home. */
    static List<Point> waypoints(Path plan) throws IOException {
        List<Point> points = new ArrayList<>();
        for (JsonNode item : new ObjectMapper().readTree(Files.readString(plan)).at("/mission/items")) {
            if (item.get("frame").asInt() == 3) {
                Point at = EARTH.toMetres(new LatLon(
                        item.at("/params/4").asDouble(), item.at("/params/5").asDouble()));
                points.add(new Point(at.x(), at.y(), item.at("/params/6").asDouble()));
            }
        }
        return points;
    }

    /** A point for each metre or so of a line. */
    static List<Point> along(List<Point> line) {
        List<Point> points = new ArrayList<>();
        for (int i = 1; i < line.size(); i++) {
            double steps = Math.ceil(line.get(i - 1).distanceTo(line.get(i)));
            for (int step = 0; step < steps; step++) {
                points.add(line.get(i - 1).towards(line.get(i), step / steps));
            }
        }
        return points;
    }

    static double[] circle(double east, double north, double radius, int corners) {
        return IntStream.range(0, 2 * corners)
                .mapToDouble(i -> i % 2 == 0
                        ? east + radius * Math.cos(Math.PI * i / corners)
                        : north + radius * Math.sin(Math.PI * (i - 1) / corners))
                .toArray();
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
