package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** GeoJSON, as in RFC 7946. */
final class GeoJsonFormat {
    /** Older files may name another system, whose numbers can look like degrees. */
    private static final Pattern WGS_84 = Pattern.compile("CRS:?84|\\b(4326|4979)\\b", Pattern.CASE_INSENSITIVE);

    private final Shapes shapes = new Shapes();

    private GeoJsonFormat() {}

    static Shapes read(Path file) throws IOException {
        JsonNode root = Documents.tree(file, new JsonFactory());
        JsonNode system = Documents.member(root, "crs");
        Checks.that(
                !system.isObject() || WGS_84.matcher(system.toString()).find(),
                "its coordinates are in %s: export them as WGS 84 (EPSG:4326)",
                quoted(system.path("properties").path("name").asText("another system")));
        GeoJsonFormat reader = new GeoJsonFormat();
        reader.add(root, "");
        return reader.shapes;
    }

    private void add(JsonNode node, String name) {
        String type = Documents.member(node, "type").asText("");
        JsonNode coordinates = Documents.member(node, "coordinates");
        switch (type.toLowerCase(Locale.ROOT)) {
            case "featurecollection" ->
                list(Documents.member(node, "features"), "features").forEach(item -> add(item, name));
            case "geometrycollection" ->
                list(Documents.member(node, "geometries"), "geometries").forEach(item -> add(item, name));
            case "feature" -> {
                JsonNode geometry = Documents.member(node, "geometry");
                Checks.that(!geometry.isMissingNode(), "a Feature has no geometry");
                if (!geometry.isNull()) {
                    add(
                            geometry,
                            Documents.member(Documents.member(node, "properties"), "name")
                                    .asText(""));
                }
            }
            case "polygon" -> addPolygon(coordinates, name);
            case "multipolygon" -> list(coordinates, "coordinates").forEach(polygon -> addPolygon(polygon, name));
            case "linestring" -> shapes.addLine(name, line(coordinates));
            case "multilinestring" ->
                list(coordinates, "coordinates").forEach(line -> shapes.addLine(name, line(line)));
            case "point" -> shapes.addLine(name, List.of(corner(coordinates)));
            case "multipoint" -> line(coordinates).forEach(point -> shapes.addLine(name, List.of(point)));
            case "" -> throw new IllegalArgumentException("this is not GeoJSON: an object has no \"type\"");
            default -> throw Checks.failure("%s is not a GeoJSON type", quoted(type));
        }
    }

    private void addPolygon(JsonNode coordinates, String name) {
        List<List<LatLon>> rings = new ArrayList<>();
        list(coordinates, "a polygon's coordinates").forEach(ring -> rings.add(line(ring)));
        shapes.addPolygon(name, rings);
    }

    private List<LatLon> line(JsonNode positions) {
        List<LatLon> line = new ArrayList<>();
        list(positions, "a ring or line").forEach(position -> line.add(corner(position)));
        return line;
    }

    private LatLon corner(JsonNode position) {
        if (!position.path(0).isNumber() || !position.path(1).isNumber() || position.size() > 4) {
            throw Checks.failure("a position must be [longitude, latitude], but is %s", quoted(position.toString()));
        }
        return shapes.corner(position.path(0).asDouble(), position.path(1).asDouble());
    }

    private static JsonNode list(JsonNode node, String what) {
        if (!node.isArray()) {
            throw Checks.failure(
                    "%s must be a list, but is %s", what, node.isMissingNode() ? "missing" : quoted(node.toString()));
        }
        return node;
    }
}
