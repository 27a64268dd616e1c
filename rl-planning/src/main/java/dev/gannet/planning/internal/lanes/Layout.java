package dev.gannet.planning.internal.lanes;

import dev.gannet.core.Checks;
import dev.gannet.planning.Track;
import java.util.List;

/**
 * The passes over one piece of ground, in no order.
 *
 * @param bearingDegrees of its lanes
 * @hidden
 */
public record Layout(double bearingDegrees, List<Track> passes) {

    /** Refuses more passes than can be put in order. */
    public static void checkCount(double passes) {
        if (passes > Lanes.MOST) {
            throw Checks.failure(
                    "the sweep is past the limit of %,d lanes: use a wider swath or a smaller area", Lanes.MOST);
        }
    }
}
