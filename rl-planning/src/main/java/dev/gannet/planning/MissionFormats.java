package dev.gannet.planning;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.fences.Fence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.locationtech.jts.algorithm.Orientation;

/** The texts of the files that ground stations open. */
final class MissionFormats {

    private static final int MULTIROTOR = 2;
    private static final int ABOVE_HOME = 1;

    private MissionFormats() {}

    /** A QGroundControl {@code .plan}, with its exclusion fences. */
    static String plan(List<MissionItem> items, Flight flight, double homeElevationMetres, List<Fence> fences) {
        ObjectNode plan = JsonNodeFactory.instance.objectNode().put("fileType", "Plan");
        ObjectNode fence = plan.putObject("geoFence");
        ArrayNode circles = fence.putArray("circles");
        ArrayNode polygons = fence.putArray("polygons");
        fence.put("version", 2);
        for (Fence each : fences) {
            ObjectNode node =
                    (each.radiusMetres() > 0 ? circles : polygons).addObject().put("inclusion", false);
            if (each.radiusMetres() > 0) {
                latitudeFirst(
                        node.putObject("circle")
                                .put("radius", each.radiusMetres())
                                .putArray("center"),
                        each.places().get(0));
            } else {
                ArrayNode corners = node.putArray("polygon");
                clockwise(each.places()).forEach(corner -> latitudeFirst(corners.addArray(), corner));
            }
            node.put("version", 1);
        }
        ObjectNode mission = plan.put("groundStation", "QGroundControl")
                .putObject("mission")
                .put("cruiseSpeed", flight.speedMetresPerSecond())
                .put("firmwareType", flight.autopilot().firmwareType)
                .put("globalPlanAltitudeMode", ABOVE_HOME)
                .put("hoverSpeed", flight.speedMetresPerSecond());
        ArrayNode list = mission.putArray("items");
        items.forEach(item -> fill(list.addObject(), list.size(), item));
        latitudeFirst(mission.putArray("plannedHomePosition"), home(items)).add(PathCsv.rounded(homeElevationMetres));
        mission.put("vehicleType", MULTIROTOR).put("version", 2);
        ObjectNode rally = plan.putObject("rallyPoints");
        rally.putArray("points");
        rally.put("version", 2);
        return plan.put("version", 1).toPrettyString() + "\n";
    }

    private static void fill(ObjectNode node, int number, MissionItem item) {
        double altitude = item.altitudeMetres();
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
        LatLon home = home(items);
        // To PX4 a yaw of 0 is north. ArduPilot ignores it, and its tools refuse NaN.
        double anyYaw = flight.autopilot() == Autopilot.PX4 ? Double.NaN : 0;
        StringBuilder text = new StringBuilder("QGC WPL 110\n");
        text.append(row(
                0, 1, 0, MissionItem.WAYPOINT, 0, 0, 0, 0, home.latitude(), home.longitude(), homeElevationMetres, 1));
        for (int i = 0; i < items.size(); i++) {
            MissionItem item = items.get(i);
            LatLon place = item.place().orElse(new LatLon(0, 0));

            text.append(row(
                    i + 1,
                    0,
                    item.frame(),
                    item.command(),
                    item.first(),
                    item.second(),
                    item.third(),
                    item.place().isPresent() ? anyYaw : 0,
                    place.latitude(),
                    place.longitude(),
                    item.altitudeMetres(),
                    1));
        }
        return text.toString();
    }

    private static String row(double... fields) {
        return DoubleStream.of(fields)
                .mapToObj(field -> Double.isNaN(field) ? "NaN" : PathCsv.number(field))
                .collect(Collectors.joining("\t", "", "\n"));
    }

    /** Where the take-off is. */
    private static LatLon home(List<MissionItem> items) {
        return items.get(0).place().orElseThrow();
    }

    private static List<LatLon> clockwise(List<LatLon> places) {
        List<LatLon> corners = new ArrayList<>(places);
        if (Orientation.isCCW(
                new Zone("", Zone.Role.NO_FLY, places).inDegrees(places.get(0)).getCoordinates())) {
            Collections.reverse(corners);
        }
        return corners;
    }

    private static ArrayNode latitudeFirst(ArrayNode array, LatLon place) {
        return array.add(PathCsv.rounded(place.latitude())).add(PathCsv.rounded(place.longitude()));
    }
}
