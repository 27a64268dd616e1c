package dev.gannet.envs.traversal;

import dev.gannet.core.Checks;

/**
 * What a step earns. Only covering new water can earn more than 0, so no cycle of moves pays.
 *
 * @param newArea for each square metre covered for the first time
 * @param step for every step
 * @param success on reaching the target coverage
 * @param collision for a move that an obstacle or the arena's edge stops
 * @param sharpTurn rule penalty for a turn of 45 degrees
 * @param gentleTurn rule penalty for a turn of 22.5 degrees
 * @param idle rule penalty for a step that covers nothing new
 * @param edge edge guidance: for each metre by which the boundary between covered and uncovered water grows, and with
 *     the sign changed as it shrinks
 * @param shore for each metre of an obstacle's or the arena's edge along which the water is covered for the first time
 */
public record TraversalRewards(
        double newArea,
        double step,
        double success,
        double collision,
        double sharpTurn,
        double gentleTurn,
        double idle,
        double edge,
        double shore) {
    /** The paper's constants, each in the place inferred for it, with our weights for its edge guidance. */
    public static final TraversalRewards PAPER = new TraversalRewards(0.15, -1, 50, -5, -2, -1, -0.75, -0.6, 0.6);

    /** A cost for each step, a little more if it turns, and a gain as the uncovered water loses area and perimeter. */
    public static final TraversalRewards SHAPED = new TraversalRewards(0.01, -0.1, 1, -1, -0.01, -0.01, 0, -0.02, 0.02);

    /** Checks each sign. */
    public TraversalRewards {
        Checks.notNegative("rewards.newArea", newArea);
        Checks.notNegative("rewards.success", success);
        Checks.notNegative("rewards.shore", shore);
        checkCost("step", step);
        checkCost("collision", collision);
        checkCost("sharpTurn", sharpTurn);
        checkCost("gentleTurn", gentleTurn);
        checkCost("idle", idle);
        checkCost("edge", edge);
    }

    private static void checkCost(String name, double value) {
        Checks.that(
                Checks.finite("rewards." + name, value) <= 0,
                "rewards.%s is a cost and must not be above 0, but is %s",
                name,
                value);
    }

    /** The reward of the step that a voyage has just made. */
    double of(Voyage voyage, double cellMetres) {
        Sweep sweep = voyage.sweep;
        int sharpness = Math.abs(voyage.lastAction - Vehicle.STRAIGHT);
        return step
                + (sharpness == 2 ? sharpTurn : sharpness == 1 ? gentleTurn : 0)
                + (voyage.collided ? collision : 0)
                + (voyage.succeeded() ? success : 0)
                + (sweep.cells == 0 ? idle : newArea * sweep.cells * cellMetres * cellMetres)
                + (edge * sweep.edgeGrowth + shore * sweep.shoreSides) * cellMetres;
    }
}
