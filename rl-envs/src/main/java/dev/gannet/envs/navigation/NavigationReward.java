package dev.gannet.envs.navigation;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;

/**
 * What a step of {@link Navigation} earns: the sum of the terms that apply.
 *
 * @param goal for arriving
 * @param collision for hitting an obstacle or the edge of the world
 * @param stay for staying put
 * @param stepLimit for reaching the step limit
 * @param flatBattery for emptying the battery
 * @param perHeightMetre for each metre of height between the UAV and the goal
 * @param perDistanceMetre for each metre of Manhattan distance between them
 * @param perWastedMetre for each metre by which the move lengthens the flight, were nothing else in the way
 */
public record NavigationReward(
        double goal,
        double collision,
        double stay,
        double stepLimit,
        double flatBattery,
        double perHeightMetre,
        double perDistanceMetre,
        double perWastedMetre) {
    /** A flight that arrives loses a tenth for each metre that it is longer than in an empty world. */
    public static final NavigationReward SHORTEST_PATH = new NavigationReward(0, -100, -1, 0, 0, 0, 0, -0.1);

    /** The paper's rewards. */
    public static final NavigationReward PAPER = new NavigationReward(100, -100, -500, -10, -10, -0.07, -0.005, 0);

    /** Checks that no term but the goal's pays, so that no cycle of moves can earn reward. */
    public NavigationReward {
        Checks.finite("rewards.goal", goal);
        cost("collision", collision);
        cost("stay", stay);
        cost("stepLimit", stepLimit);
        cost("flatBattery", flatBattery);
        cost("perHeightMetre", perHeightMetre);
        cost("perDistanceMetre", perDistanceMetre);
        cost("perWastedMetre", perWastedMetre);
    }

    /** For the step that a flight has just taken. */
    double of(Flight flight, double wastedMetres) {
        Voxel at = flight.position();
        Voxel centre = flight.goal().centre();
        double ending = switch (flight.outcome()) {
            case FLYING -> 0;
            case ARRIVED -> goal;
            case COLLIDED -> collision;
            case FLAT_BATTERY -> flatBattery;
            case OVER_STEP_LIMIT -> stepLimit;
        };
        return ending
                + (flight.lastMove() == Moves.STAY ? stay : 0)
                + perHeightMetre * Math.abs(centre.z() - at.z())
                + perDistanceMetre * at.manhattanTo(centre)
                + perWastedMetre * wastedMetres;
    }

    /** This reward, with the terms that the settings give in place of its own. */
    NavigationReward read(Settings settings) {
        return new NavigationReward(
                settings.number("goal", goal),
                settings.number("collision", collision),
                settings.number("stay", stay),
                settings.number("stepLimit", stepLimit),
                settings.number("flatBattery", flatBattery),
                settings.number("perHeightMetre", perHeightMetre),
                settings.number("perDistanceMetre", perDistanceMetre),
                settings.number("perWastedMetre", perWastedMetre));
    }

    private static void cost(String name, double value) {
        Checks.that(
                Checks.finite("rewards." + name, value) <= 0, "rewards.%s must be 0 or less, but is %s", name, value);
    }
}
