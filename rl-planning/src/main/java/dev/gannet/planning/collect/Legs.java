package dev.gannet.planning.collect;

import dev.gannet.envs.maps.Point;
import dev.gannet.envs.tours.Distances;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Limits;
import dev.gannet.planning.Track;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What it takes to fly from one site to another and stop there. A leg is planned in full when it is first asked for. */
final class Legs {
    private static final int MOST_KEPT = 1_000_000;

    /** What a leg, or a whole sortie, uses up. */
    record Cost(double metres, double seconds, int waypoints) {
        static final Cost NONE = new Cost(0, 0, 0);

        Cost plus(Cost other) {
            return new Cost(metres + other.metres, seconds + other.seconds, waypoints + other.waypoints);
        }

        Cost minus(Cost other) {
            return new Cost(metres - other.metres, seconds - other.seconds, waypoints - other.waypoints);
        }
    }

    private final Limits limits;
    private final List<Point> points;
    private final int home;
    private final Distances distances;
    private final double takeOffSeconds;
    private final Map<Long, Cost> costs = new HashMap<>();

    /** Home is the first point, or one after those that have distances. */
    Legs(Limits limits, List<Point> points, int home, Distances distances) {
        this.limits = limits;
        this.points = points;
        this.home = home;
        this.distances = distances;
        takeOffSeconds = limits.flight().seconds(Track.of(points.get(home)));
    }

    int home() {
        return home;
    }

    /** A leg's length over flat ground, at no cost. */
    double estimateMetres(int from, int to) {
        return Math.max(from, to) < distances.size()
                ? distances.between(from, to)
                : points.get(from).distanceTo(points.get(to));
    }

    Cost between(int from, int to) {
        if (costs.size() > MOST_KEPT) {
            costs.clear();
        }
        // The odd factor spreads the keys' hashes.
        return from == to
                ? Cost.NONE
                : costs.computeIfAbsent(((long) from * points.size() + to) * 0x9E3779B97F4A7C15L, unused -> {
                    Track leg = flown(List.of(from, to));
                    Flight flight = limits.flight();
                    // With no stop, the turn at a site depends on the next leg, so it counts in full.
                    double turn = to != home && (flight.hoverSeconds() == 0 || leg.size() == 1)
                            ? flight.turnSeconds() + flight.hoverSeconds()
                            : 0;
                    return new Cost(
                            leg.metres(),
                            flight.seconds(leg) - takeOffSeconds + turn + 1e-6,
                            Math.max(1, limits.waypoints(leg)));
                });
    }

    /** Whether a sortie of this cost fits the battery and the autopilot. */
    boolean fits(Cost sortie) {
        return takeOffSeconds + sortie.seconds <= limits.flight().usableSeconds()
                && (limits.flight().home().isEmpty() || sortie.waypoints <= limits.mostWaypoints());
    }

    /** The flight through some sites, with a stop at each but home. */
    Track flown(List<Integer> sites) {
        Track.Builder flat = new Track.Builder(sites.size()).add(points.get(sites.get(0)));
        for (int i = 1; i < sites.size(); i++) {
            Point to = points.get(sites.get(i));
            flat.follow(
                    limits.airspace().route(points.get(sites.get(i - 1)), to).orElseThrow());
            if (sites.get(i) != home) {
                flat.stopAt(to);
            }
        }
        return limits.flown(flat.build(), points.get(home));
    }
}
