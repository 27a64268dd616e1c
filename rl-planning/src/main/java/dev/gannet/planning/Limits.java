package dev.gannet.planning;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.internal.terrain.Relief;
import java.util.Optional;

/**
 * All that a plan must keep to.
 *
 * @param workspace where legs of work must lie, which may be less than the airspace
 * @param relief the ground to follow; empty for a level flight
 * @param turnRadiusMetres 0 for a vehicle that turns on the spot
 * @param separationMetres between any two vehicles' tracks
 * @param budgetMetres for all sorties together
 * @hidden
 */
public record Limits(
        Airspace airspace,
        Airspace workspace,
        Flight flight,
        Optional<Relief> relief,
        double turnRadiusMetres,
        double separationMetres,
        double budgetMetres) {
    /** With no limit on turns, separation or length. */
    public static Limits of(Airspace airspace, Flight flight, Optional<Relief> relief) {
        return new Limits(airspace, airspace, flight, relief, 0, 0, Double.POSITIVE_INFINITY);
    }

    /** These limits with a budget. */
    public Limits within(double metres) {
        return new Limits(airspace, workspace, flight, relief, turnRadiusMetres, separationMetres, metres);
    }

    Limits covering(Airspace work, double turnRadius, double separation) {
        return new Limits(airspace, work, flight, relief, turnRadius, separation, budgetMetres);
    }

    /** A track on the map as it is flown from a home: over the ground, if that is known. */
    public Track flown(Track flat, Point home) {
        if (relief.isEmpty()) {
            return flat;
        }
        Track lifted = relief.get().follow(flat.merged(), home);
        Track.Builder flown = new Track.Builder(lifted.size() + 2);
        // Beside high ground the track begins and ends above the top of the take-off.
        if (flat.point(0).equals(home)) {
            flown.add(home);
        }
        flown.copy(lifted, 0, lifted.size() - 1);
        return (flat.end().equals(home) ? flown.add(home) : flown).build();
    }

    /** The waypoints that the legs of a track take in a mission. */
    public int waypoints(Track track) {
        return flight.home().isEmpty()
                ? 0
                : MissionItem.waypoints(track, airspace.projection().orElseThrow());
    }

    /** The most {@link #waypoints} that fit beside a mission's other items, if its camera is switched on once. */
    public int mostWaypoints() {
        return flight.autopilot().mostItems - MissionItem.OVERHEAD;
    }

    /** Whether a sortie fits the battery and the autopilot. */
    boolean fits(Track sortie) {
        return flight.seconds(sortie) <= flight.usableSeconds() && items(sortie) <= flight.autopilot().mostItems;
    }

    /** The rows of a sortie's mission file. */
    int items(Track sortie) {
        return flight.home().isEmpty()
                ? 0
                : 1
                        + MissionItem.of(sortie, flight, airspace.projection().orElseThrow())
                                .size();
    }
}
