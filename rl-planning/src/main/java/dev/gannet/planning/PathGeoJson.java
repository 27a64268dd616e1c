package dev.gannet.planning;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.geom.util.GeometryFixer;

/** Writes {@code path.geojson}: a line for each sortie, and a polygon for each forbidden zone. */
final class PathGeoJson {
    private PathGeoJson() {}

    static String of(List<Sortie> sorties, Flight flight, Projection projection, List<Zone> zones) {
        ObjectNode collection = JsonNodeFactory.instance.objectNode().put("type", "FeatureCollection");
        ArrayNode features = collection.putArray("features");
        for (Sortie sortie : sorties) {
            ObjectNode feature = features.addObject().put("type", "Feature");
            ObjectNode properties = feature.putObject("properties")
                    .put("vehicle", sortie.vehicle())
                    .put("sortie", sortie.number())
                    .put("metres", sortie.track().metres())
                    .put("seconds", sortie.seconds());
            Track track = sortie.track().merged();
            if (flight.home().isPresent() && track.points().stream().allMatch(point -> point.z() == 0)) {
                properties.put("metresAboveHome", flight.altitudeMetres());
            } else if (flight.home().isPresent()) {
                properties.put("metresAboveGround", flight.altitudeMetres());
            }
            // A line needs two positions, even if they are the same.
            List<LatLon> places = IntStream.range(0, Math.max(2, track.size()))
                    .mapToObj(i -> projection.toEarth(track.point(i % track.size())))
                    .toList();
            geometry(feature, "LineString", cutLine(Zone.unwrapped(places, places.get(0))), PathGeoJson::positions);
        }
        for (Zone zone : zones) {
            ObjectNode feature = features.addObject().put("type", "Feature");
            feature.putObject("properties")
                    .put("name", zone.name())
                    .put("role", zone.role().description());
            geometry(
                    feature,
                    "Polygon",
                    cutPolygon(zone.inDegrees(zone.outline().get(0))),
                    (rings, ring) -> positions(rings.addArray(), ring));
        }
        return collection + "\n";
    }

    /** RFC 7946 has shapes cut at the antimeridian. */
    private static List<List<Coordinate>> cutLine(Coordinate[] line) {
        List<List<Coordinate>> parts = new ArrayList<>(List.of(new ArrayList<>(List.of(line[0]))));
        for (int i = 1; i < line.length; i++) {
            Coordinate from = line[i - 1];
            Coordinate to = line[i];
            if (laps(from.x) != laps(to.x)) {
                double meridian = 180 * (laps(from.x) + laps(to.x));
                double latitude = from.y + (to.y - from.y) * (meridian - from.x) / (to.x - from.x);
                parts.get(parts.size() - 1).add(new Coordinate(meridian - 360 * laps(from.x), latitude));
                parts.add(new ArrayList<>(List.of(new Coordinate(meridian - 360 * laps(to.x), latitude))));
            }
            parts.get(parts.size() - 1).add(new Coordinate(to.x - 360 * laps(to.x), to.y));
        }
        return parts;
    }

    /** Anticlockwise, as RFC 7946 asks. */
    private static List<List<Coordinate>> cutPolygon(Geometry polygon) {
        Geometry shape = GeometryFixer.fix(polygon);
        Geometry globe = Geometries.FACTORY.toGeometry(new Envelope(-180, 180, -90, 90));
        return IntStream.of(0, -360, 360)
                .mapToObj(shift -> Geometries.common(
                        AffineTransformation.translationInstance(shift, 0).transform(shape), globe))
                .flatMap(part -> Geometries.polygons(part).stream())
                .map(part -> List.of(
                        ((Polygon) part.norm()).getExteriorRing().reverse().getCoordinates()))
                .toList();
    }

    private static double laps(double longitude) {
        return Math.rint(longitude / 360);
    }

    private static void geometry(
            ObjectNode feature,
            String type,
            List<List<Coordinate>> parts,
            BiConsumer<ArrayNode, List<Coordinate>> fill) {
        boolean single = parts.size() == 1;
        ArrayNode coordinates = feature.putObject("geometry")
                .put("type", single ? type : "Multi" + type)
                .putArray("coordinates");
        parts.forEach(part -> fill.accept(single ? coordinates : coordinates.addArray(), part));
    }

    private static void positions(ArrayNode array, List<Coordinate> corners) {
        corners.forEach(
                corner -> array.addArray().add(PathCsv.rounded(corner.x)).add(PathCsv.rounded(corner.y)));
    }
}
