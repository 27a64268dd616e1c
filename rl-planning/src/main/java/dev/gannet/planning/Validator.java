package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.List;

/** The check that every plan passes before it can be written. It trusts no planner. */
final class Validator {
    private static final double AT_HOME_METRES = 0.01;

    private Validator() {}

    static void check(Airspace airspace, Flight flight, List<Sortie> sorties) {
        for (Sortie sortie : sorties) {
            Track track = sortie.track();
            checkLegs(airspace, track);
            Checks.that(
                    flight.seconds(track) <= flight.usableSeconds(),
                    "the battery is too small: the flight takes %.1f min, but only %.1f min are left after the reserve",
                    flight.seconds(track) / 60,
                    flight.usableSeconds() / 60);
            flight.home().ifPresent(place -> {
                Point home = airspace.projection()
                        .orElseThrow(() -> Checks.failure("a mission needs a map or sites with a position on Earth"))
                        .toMetres(place);
                Checks.that(
                        Math.max(home.distanceTo(track.point(0)), home.distanceTo(track.end())) <= AT_HOME_METRES,
                        "a sortie does not begin and end at home");
            });
        }
    }

    static void checkLegs(Airspace airspace, Track track) {
        Track legs = track.merged();
        for (int i = 0; i < Math.max(1, legs.size() - 1); i++) {
            Point from = legs.point(i);
            Point to = legs.point(Math.min(i + 1, legs.size() - 1));
            if (!airspace.clear(from, to)) {
                throw Checks.failure(
                        "the leg from %s to %s touches blocked or forbidden space, or comes within the clearance of it",
                        PathCsv.format(airspace, from), PathCsv.format(airspace, to));
            }
        }
    }
}
