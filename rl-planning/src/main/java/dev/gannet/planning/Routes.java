package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.List;
import java.util.Optional;

/** What routes on every kind of map share. */
final class Routes {
    private Routes() {}

    /** A route as one sortie, with the ways out and back if the flight has a home. */
    static Mission mission(Limits limits, Track route) {
        Airspace airspace = limits.airspace();
        Flight flight = limits.flight();
        Checks.that(flight.homes().size() <= 1, "a route is flown by one vehicle, so it takes one home");
        Point home = flight.home()
                .map(place -> airspace.projection().orElseThrow().toMetres(place))
                .orElse(route.point(0));
        Sorties.Ways ways = (to, next) -> Optional.of(to.equals(home) ? Track.of(home) : way(airspace, home, to));
        return new Mission(
                limits,
                List.of(new Sorties(limits, route.asWork(), ways, flight.home().isPresent()).whole()));
    }

    static Track way(Airspace airspace, Point from, Point to) {
        return airspace.route(from, to)
                .orElseThrow(() -> Checks.failure(
                        "no path leads from %s to %s: blocked or forbidden space, with its clearance, lies between",
                        PathCsv.format(airspace, from), PathCsv.format(airspace, to)));
    }

    /** The length of a mission's sorties in the coordinates of {@code path.csv}. */
    static double listedLength(Airspace airspace, Mission mission) {
        return mission.sorties().stream()
                .mapToDouble(sortie -> listedLength(airspace, sortie.track()))
                .sum();
    }

    /** A track's length in the coordinates of {@code path.csv}. */
    static double listedLength(Airspace airspace, Track track) {
        double length = 0;
        Point last = airspace.toMap(track.point(0));
        for (int i = 1; i < track.size(); i++) {
            Point next = airspace.toMap(track.point(i));
            length += last.distanceTo(next);
            last = next;
        }
        return length;
    }
}
