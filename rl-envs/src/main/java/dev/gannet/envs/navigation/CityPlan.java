package dev.gannet.envs.navigation;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;

/**
 * How worlds are generated: boxes that stand on the ground at uniform places, and may overlap. Starts and goals lie
 * below the lowest possible roof. Lengths are in metres, which are cells.
 *
 * @param sideMetres the world's length and width
 * @param heightMetres the world's height
 * @param boxes how many boxes there are
 * @param leastSideMetres the least length or width of a box
 * @param mostSideMetres the greatest length or width of a box
 * @param leastRoofMetres the least height of a box
 * @param mostRoofMetres the greatest height of a box; below the world's, so that every goal can be reached
 */
public record CityPlan(
        int sideMetres,
        int heightMetres,
        int boxes,
        int leastSideMetres,
        int mostSideMetres,
        int leastRoofMetres,
        int mostRoofMetres) {
    /** Worlds in which a box blocks the straight line to the goal in about a third of flights. */
    public static final CityPlan SIMPLE = new CityPlan(200, 50, 4, 10, 30, 20, 45);

    /** Worlds in which a box blocks the straight line to the goal in more than four fifths of flights. */
    public static final CityPlan COMPLEX = SIMPLE.withBoxes(25);

    /** Checks that the boxes fit. */
    public CityPlan {
        Checks.between("sideMetres", sideMetres, 2, 2000);
        Checks.between("heightMetres", heightMetres, 2, Byte.MAX_VALUE);
        Checks.between("boxes", boxes, 0, 10_000);
        Checks.between("mostSideMetres", mostSideMetres, 1, sideMetres);
        Checks.between("leastSideMetres", leastSideMetres, 1, mostSideMetres);
        Checks.between("mostRoofMetres", mostRoofMetres, 1, heightMetres - 1);
        Checks.between("leastRoofMetres", leastRoofMetres, 1, mostRoofMetres);
    }

    /** The same with another number of boxes. */
    public CityPlan withBoxes(int count) {
        return new CityPlan(
                sideMetres, heightMetres, count, leastSideMetres, mostSideMetres, leastRoofMetres, mostRoofMetres);
    }

    /** This plan, with the values that the settings give in place of its own. */
    CityPlan read(Settings settings) {
        return new CityPlan(
                settings.integer("sideMetres", sideMetres),
                settings.integer("heightMetres", heightMetres),
                settings.integer("boxes", boxes),
                settings.integer("leastSideMetres", leastSideMetres),
                settings.integer("mostSideMetres", mostSideMetres),
                settings.integer("leastRoofMetres", leastRoofMetres),
                settings.integer("mostRoofMetres", mostRoofMetres));
    }
}
