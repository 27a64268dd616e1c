package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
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
        reader.add(root, new Tags());
        return reader.shapes;
    }

    private void add(JsonNode node, Tags tags) {
        String type = Documents.member(node, "type").asText("");
        JsonNode coordinates = Documents.member(node, "coordinates");
        switch (type.toLowerCase(Locale.ROOT)) {
            case "featurecollection" -> {
                shapes.title(Documents.member(node, "name").asText(""));
                list(Documents.member(node, "features"), "features").forEach(item -> add(item, new Tags()));
            }
            case "geometrycollection" ->
                list(Documents.member(node, "geometries"), "geometries").forEach(item -> add(item, tags));
            case "feature" -> {
                JsonNode geometry = Documents.member(node, "geometry");
                Checks.that(!geometry.isMissingNode(), "a Feature has no geometry");
                if (!geometry.isNull()) {
                    Tags own = new Tags();
                    tag("", Documents.member(node, "properties"), own);
                    tag("id", Documents.member(node, "id"), own);
                    add(geometry, own);
                }
            }
            case "polygon" -> shapes.addPolygons(tags, List.of(rings(coordinates)));
            case "multipolygon" -> {
                List<List<List<LatLon>>> polygons = new ArrayList<>();
                list(coordinates, "coordinates").forEach(polygon -> polygons.add(rings(polygon)));
                shapes.addPolygons(tags, polygons);
            }
            case "linestring" -> shapes.addLine(tags, line(coordinates));
            case "multilinestring" ->
                list(coordinates, "coordinates").forEach(line -> shapes.addLine(tags, line(line)));
            case "point" -> {
                // Some writers put a circle's radius beside its centre.
                tag("radius", node.findPath("radius"), tags);
                shapes.addLine(tags, List.of(corner(coordinates)));
            }
            case "multipoint" -> line(coordinates).forEach(point -> shapes.addLine(tags, List.of(point)));
            case "" -> throw new IllegalArgumentException("this is not GeoJSON: an object has no \"type\"");
            default -> throw Checks.failure("%s is not a GeoJSON type", quoted(type));
        }
    }

    /** An object's own values come before those nested in it, so that its own name wins. */
    private static void tag(String key, JsonNode value, Tags tags) {
        if (value.isObject()) {
            value.properties().stream()
                    .sorted(Comparator.comparing(member -> member.getValue().isContainerNode()))
                    .forEach(member ->
                            tag(member.getKey().equals("value") ? key : member.getKey(), member.getValue(), tags));
        } else if (value.isArray()) {
            value.forEach(item -> tag(key, item, tags));
        } else {
            tags.add(key, value.asText(""));
        }
    }

    private List<List<LatLon>> rings(JsonNode coordinates) {
        List<List<LatLon>> rings = new ArrayList<>();
        list(coordinates, "a polygon's coordinates").forEach(ring -> rings.add(line(ring)));
        return rings;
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
