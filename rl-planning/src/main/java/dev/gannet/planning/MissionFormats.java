package dev.gannet.planning;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;

/** The texts of the files that ground stations and map viewers open. */
final class MissionFormats {
    private static final int PX4 = 12;
    private static final int MULTIROTOR = 2;
    private static final int ABOVE_HOME = 1;

    private MissionFormats() {}

    /** A QGroundControl {@code .plan}, with the zones as exclusion fences. */
    static String plan(List<MissionItem> items, Flight flight, double homeElevationMetres, List<Zone> fences) {
        ObjectNode plan = JsonNodeFactory.instance.objectNode().put("fileType", "Plan");
        ObjectNode fence = plan.putObject("geoFence");
        fence.putArray("circles");
        ArrayNode polygons = fence.putArray("polygons");
        fence.put("version", 2);
        for (Zone zone : fences) {
            ObjectNode polygon = polygons.addObject().put("inclusion", false);
            ArrayNode corners = polygon.putArray("polygon");
            wound(zone, false).forEach(corner -> latitudeFirst(corners.addArray(), corner));
            polygon.put("version", 1);
        }
        ObjectNode mission = plan.put("groundStation", "QGroundControl")
                .putObject("mission")
                .put("cruiseSpeed", flight.speedMetresPerSecond())
                .put("firmwareType", PX4)
                .put("globalPlanAltitudeMode", ABOVE_HOME)
                .put("hoverSpeed", flight.speedMetresPerSecond());
        ArrayNode list = mission.putArray("items");
        items.forEach(item -> fill(list.addObject(), list.size(), item, flight.altitudeMetres()));
        latitudeFirst(mission.putArray("plannedHomePosition"), flight.home().orElseThrow())
                .add(homeElevationMetres);
        mission.put("vehicleType", MULTIROTOR).put("version", 2);
        ObjectNode rally = plan.putObject("rallyPoints");
        rally.putArray("points");
        rally.put("version", 2);
        return plan.put("version", 1).toPrettyString() + "\n";
    }

    private static void fill(ObjectNode node, int number, MissionItem item, double altitude) {
        if (item.place().isPresent()) {
            node.putNull("AMSLAltAboveTerrain").put("Altitude", altitude).put("AltitudeMode", ABOVE_HOME);
        }
        ArrayNode parameters = node.put("autoContinue", true)
                .put("command", item.command())
                .put("doJumpId", number)
                .put("frame", item.frame())
                .putArray("params")
                .add(item.first())
                .add(item.second())
                .add(item.third());
        item.place()
                .ifPresentOrElse(
                        // A null yaw leaves the heading to the autopilot.
                        place -> latitudeFirst(parameters.addNull(), place).add(altitude),
                        () -> parameters.add(0).add(0).add(0).add(0));
        node.put("type", "SimpleItem");
    }

    /** A {@code QGC WPL 110} list. Row 0 is home, as ArduPilot expects. */
    static String waypoints(List<MissionItem> items, Flight flight, double homeElevationMetres) {
        LatLon home = flight.home().orElseThrow();
        StringBuilder text = new StringBuilder("QGC WPL 110\n");
        text.append(row(
                0, 1, 0, MissionItem.WAYPOINT, 0, 0, 0, 0, home.latitude(), home.longitude(), homeElevationMetres, 1));
        for (int i = 0; i < items.size(); i++) {
            MissionItem item = items.get(i);
            LatLon place = item.place().orElse(new LatLon(0, 0));
            double altitude = item.place().isPresent() ? flight.altitudeMetres() : 0;
            text.append(row(
                    i + 1,
                    0,
                    item.frame(),
                    item.command(),
                    item.first(),
                    item.second(),
                    item.third(),
                    0,
                    place.latitude(),
                    place.longitude(),
                    altitude,
                    1));
        }
        return text.toString();
    }

    private static String row(double... fields) {
        return DoubleStream.of(fields).mapToObj(PathCsv::number).collect(Collectors.joining("\t", "", "\n"));
    }

    /** A line for each sortie, and a polygon for each forbidden zone. */
    static String geoJson(List<Sortie> sorties, Flight flight, Projection projection, List<Zone> zones) {
        ObjectNode collection = JsonNodeFactory.instance.objectNode().put("type", "FeatureCollection");
        ArrayNode features = collection.putArray("features");
        for (Sortie sortie : sorties) {
            ObjectNode feature = features.addObject().put("type", "Feature");
            ObjectNode properties = feature.putObject("properties")
                    .put("vehicle", sortie.vehicle())
                    .put("sortie", sortie.number())
                    .put("metres", sortie.track().metres())
                    .put("seconds", sortie.seconds());
            flight.home().ifPresent(home -> properties.put("metresAboveHome", flight.altitudeMetres()));
            ArrayNode line =
                    feature.putObject("geometry").put("type", "LineString").putArray("coordinates");
            Track track = sortie.track().merged();
            // A line needs two positions, even if they are the same.
            for (int i = 0; i < Math.max(2, track.size()); i++) {
                longitudeFirst(line.addArray(), projection.toEarth(track.point(i % track.size())));
            }
        }
        for (Zone zone : zones) {
            ObjectNode feature = features.addObject().put("type", "Feature");
            feature.putObject("properties")
                    .put("name", zone.name())
                    .put("role", zone.role().description());
            ArrayNode ring = feature.putObject("geometry")
                    .put("type", "Polygon")
                    .putArray("coordinates")
                    .addArray();
            wound(zone, true).forEach(corner -> longitudeFirst(ring.addArray(), corner));
            ring.add(ring.get(0));
        }
        return collection + "\n";
    }

    /** QGroundControl's polygons run clockwise, and GeoJSON's the other way. */
    private static List<LatLon> wound(Zone zone, boolean anticlockwise) {
        List<LatLon> corners = new ArrayList<>(zone.outline());
        Coordinate[] ring = new Coordinate[corners.size() + 1];
        for (int i = 0; i < ring.length; i++) {
            LatLon corner = corners.get(i % corners.size());
            ring[i] = new Coordinate(
                    Math.IEEEremainder(corner.longitude() - corners.get(0).longitude(), 360), corner.latitude());
        }
        if (Orientation.isCCW(ring) != anticlockwise) {
            Collections.reverse(corners);
        }
        return corners;
    }

    private static ArrayNode latitudeFirst(ArrayNode array, LatLon place) {
        return array.add(PathCsv.rounded(place.latitude())).add(PathCsv.rounded(place.longitude()));
    }

    private static void longitudeFirst(ArrayNode array, LatLon place) {
        array.add(PathCsv.rounded(place.longitude())).add(PathCsv.rounded(place.latitude()));
    }
}
