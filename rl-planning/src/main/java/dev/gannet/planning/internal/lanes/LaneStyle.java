package dev.gannet.planning.internal.lanes;

import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Curves;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * How lanes are to be laid.
 *
 * @param overlapShare the least share of a swath that the next one covers again
 * @param bearingDegrees from the y axis towards the x axis; empty for the best
 * @param curves for a vehicle that cannot turn on the spot
 * @hidden
 */
public record LaneStyle(
        double swathMetres,
        double overlapShare,
        OptionalDouble bearingDegrees,
        double turnPriceMetres,
        Optional<Curves> curves) {
    /** Whether the tool reaches well past a robot of this radius, and so need not follow every wall. */
    boolean isWideFor(double clearanceMetres) {
        return swathMetres > 3 * clearanceMetres;
    }

    /** The widest spacing of lanes: a hair less than the overlap allows, so that rounding leaves no seam. */
    double spacingMetres() {
        return swathMetres * (1 - overlapShare) * (1 - 1e-5);
    }

    /** How many lanes see every point between them. */
    int views() {
        return (int) (1 / (1 - overlapShare) + 1e-6);
    }

    /** As much of some passes as the vehicle can fly. */
    List<Track> flyable(List<Track> passes) {
        return curves.map(limit -> passes.stream()
                        .flatMap(pass -> limit.flyable(pass).stream())
                        .toList())
                .orElse(passes);
    }
}
