package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** What the pilot should know before a mission is flown. */
final class Briefing {
    private Briefing() {}

    static List<String> of(Limits limits, List<Sortie> sorties, Function<Sortie, String> fileName) {
        Flight flight = limits.flight();
        Airspace airspace = limits.airspace();
        List<String> notes = new ArrayList<>();
        if (limits.separationMetres() == 0 && sorties.stream().anyMatch(sortie -> sortie.vehicle() > 1)) {
            notes.add("The vehicles have no separation, and their tracks may cross: keep them apart in time.");
        }
        Point corner = new Point(0, 0);
        if (airspace.rosMap()
                .filter(map -> map.toNav2(corner).distanceTo(map.toMap(corner)) > 1e-6)
                .isPresent()) {
            notes.add(
                    "The map's origin has a yaw, which Nav2 ignores: path.csv applies it, and waypoints.yaml does not.");
        }
        if (flight.home().isEmpty()) {
            airspace.projection()
                    .ifPresent(earth -> notes.add("For mission files, give --home LAT,LON and --altitude METRES."));
            return notes;
        }
        if (limits.relief().isEmpty()) {
            notes.add("The flight is level, " + PathCsv.number(flight.altitudeMetres())
                    + " m above home, whatever the ground does: --terrain FILE follows it.");
        }
        if (limits.relief().filter(relief -> !relief.isContinuous()).isPresent()) {
            notes.add(
                    "The list's heights are taken as the ground above sea level. Between the sites the ground is unknown, and may be higher: --terrain FILE follows it.");
        }
        notes.add("Arm each vehicle at its home: heights and the return refer to the place where it was armed.");
        if (flight.isSlowedByAutopilot()) {
            notes.add("The autopilot flies at most " + PathCsv.number(flight.speedMetresPerSecond())
                    + " m/s, so the plan is timed at that; if yours is set to more, give --top-speed.");
        }
        if (!airspace.fences().isEmpty()) {
            notes.add("Only the .plan files hold the fences"
                    + (flight.autopilot() == Autopilot.ARDUPILOT
                            ? ", and ArduPilot ignores them until FENCE_ENABLE is 1."
                            : "."));
        }
        PreparedGeometry zones = PreparedGeometryFactory.prepare(airspace.forbidden());
        for (Sortie sortie : sorties) {
            List<MissionItem> items =
                    MissionItem.of(sortie.track(), flight, airspace.projection().orElseThrow());
            Point home = sortie.track().point(0);
            // Between two waypoints the ways home fill a triangle.
            warn(
                            limits,
                            items,
                            (from, to) -> zones.intersects(
                                    Geometries.points(List.of(home, from, to)).convexHull()))
                    .ifPresent(where -> notes.add(
                            fileName.apply(sortie) + ": a straight failsafe return crosses a forbidden zone" + where));
            limits.relief()
                    .flatMap(relief -> warn(
                            limits,
                            items,
                            (from, to) -> !(relief.heights(Track.of(to, new Point(home.x(), home.y(), to.z())), home)
                                            .getMin()
                                    >= flight.altitudeMetres() / 4)))
                    .ifPresent(where -> notes.add(fileName.apply(sortie)
                            + ": a straight, level failsafe return meets high or unknown ground" + where));
        }
        return notes;
    }

    /** The stretches of waypoints, by their numbers in the files, whose legs pass a test. */
    private static Optional<String> warn(Limits limits, List<MissionItem> items, BiPredicate<Point, Point> risky) {
        Projection earth = limits.airspace().projection().orElseThrow();
        IntFunction<Point> point = item -> {
            Point flat = earth.toMetres(items.get(item).place().orElseThrow());
            return new Point(
                    flat.x(),
                    flat.y(),
                    items.get(item).altitudeMetres() - limits.flight().altitudeMetres());
        };
        int[] placed = IntStream.range(0, items.size())
                .filter(item -> items.get(item).place().isPresent())
                .toArray();
        BitSet legs = new BitSet();
        IntStream.range(1, placed.length)
                .filter(leg -> risky.test(point.apply(placed[leg - 1]), point.apply(placed[leg])))
                .forEach(legs::set);
        // A single safe leg between two risky ones is not worth telling.
        IntStream.range(2, placed.length - 1)
                .filter(leg -> legs.get(leg - 1) && legs.get(leg + 1))
                .forEach(legs::set);
        StringJoiner stretches = new StringJoiner(", ", " from waypoints ", ".");
        for (int first = legs.nextSetBit(0); first >= 0; first = legs.nextSetBit(legs.nextClearBit(first))) {
            stretches.add((placed[first - 1] + 1) + "-" + (placed[legs.nextClearBit(first) - 1] + 1));
        }
        return Optional.of(stretches.toString()).filter(unused -> !legs.isEmpty());
    }
}
