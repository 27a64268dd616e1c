package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import java.util.List;

/** What routes on every kind of map share. */
final class Routes {
    private Routes() {}

    /** A route as one sortie, with the ways out and back if the flight has a home. */
    static Mission mission(Airspace airspace, Flight flight, Track route) {
        Track.Builder job = new Track.Builder(route.size());
        for (int i = 0; i < route.size(); i++) {
            job.workTo(route.point(i));
        }
        Point home = flight.home()
                .map(place -> airspace.projection().orElseThrow().toMetres(place))
                .orElse(route.point(0));
        Sortie sortie = Sorties.whole(
                flight,
                job.build(),
                to -> to.equals(home) ? Track.of(home) : Mission.way(airspace, home, to),
                flight.home().isPresent());
        return new Mission(airspace, flight, List.of(sortie));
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
