package dev.gannet.planning.internal.terrain;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import java.util.DoubleSummaryStatistics;

/**
 * What is known of the ground's height under a mission. Heights of tracks are measured from the level of the take-off's
 * top, which is the altitude above the ground at home. It serves one thread.
 *
 * @hidden
 */
public interface Relief {
    /** The ground at a point, above sea level. */
    double groundMetres(Point point);

    /** A flat track with the heights that keep the altitude above the ground, for a vehicle from this home. */
    Track follow(Track flat, Point home);

    /** How high above the ground a track is, between its points too. The sum is NaN if it crosses unknown ground. */
    DoubleSummaryStatistics heights(Track track, Point home);

    /** Whether the ground is known along the ways too, and not only at some places. */
    boolean isContinuous();

    /** Whether a track keeps the altitude as closely as this relief promises. */
    boolean isFollowedBy(Track track, Point home);
}
