package dev.gannet.envs.exploration;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.Controller;

/**
 * Frontier exploration under the turning limit: fly to the nearest pose that shows enough of the unknown, and from
 * which the UAV can still circle. It knows only what the sensor has shown. The constants were tuned on the standard
 * terrain.
 *
 * @param wantedCells how many unseen cells a pose must show. Whenever no such pose is left, a third as many will do
 * @param extraMoves how many moves beyond the nearest such pose to look for one that shows more for each move
 * @param doubtsWalls whether unseen cells next to a wall count as wall until nothing else is left to see
 */
public record Frontier(int wantedCells, int extraMoves, boolean doubtsWalls) implements Baseline<TerrainExploration> {
    /** Nearest frontier. */
    public static final Frontier NEAREST = new Frontier(120, 0, false);

    /** The frontier that shows most for each move, which is quicker at first and leaves more scraps. */
    public static final Frontier LOOKAHEAD = new Frontier(120, 8, false);

    /** Nearest frontier that makes no trips to gaps in a mountain's outline. A hand-over goes to this one. */
    public static final Frontier LIKELY = new Frontier(100, 0, true);

    /** The safe turn that shows most; if none shows anything, the way to the nearest unseen cell. */
    public static final Frontier MOST_IN_VIEW = new Frontier(1, 0, true);

    /** Checks each value. */
    public Frontier {
        Checks.atLeast("wantedCells", wantedCells, 1);
        Checks.atLeast("extraMoves", extraMoves, 0);
    }

    @Override
    public Controller start(TerrainExploration flight, long seed) {
        flight.dismissGuide(); // It would plan a second time, for a mask that this pilot does not read.
        return new FrontierPilot(flight, this);
    }
}
