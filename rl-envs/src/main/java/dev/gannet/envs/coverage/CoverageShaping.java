package dev.gannet.envs.coverage;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;

/**
 * Extra rewards for keeping the uncovered area tidy, which tell an agent at once what a move will cost it later. Each
 * is a cost for something that the area has: a step pays for what it adds, and is paid for what it removes. Nothing is
 * left at the end, so all complete paths of a world earn the same from them.
 *
 * @param edgeCost for each side of an uncovered cell that faces no uncovered cell
 * @param pieceCost for each separate piece of the area, less one for each hole in it: its Euler number, which unlike the
 *     number of pieces can be told from a cell's surroundings
 * @param deadEndCost for each uncovered cell with one uncovered neighbour, and twice for each with none
 */
public record CoverageShaping(double edgeCost, double pieceCost, double deadEndCost) {
    /** No extra rewards. */
    public static final CoverageShaping NONE = new CoverageShaping(0, 0, 0);

    /** The costs that the shipped policy was trained with, in units of one revisit. */
    public static final CoverageShaping TIDY = new CoverageShaping(0.5, 1.5, 0.75);

    /** Checks that each is finite. */
    public CoverageShaping {
        Checks.finite("edgeCost", edgeCost);
        Checks.finite("pieceCost", pieceCost);
        Checks.finite("deadEndCost", deadEndCost);
    }

    static CoverageShaping from(Settings settings) {
        return new CoverageShaping(
                settings.number("edgeCost", 0), settings.number("pieceCost", 0), settings.number("deadEndCost", 0));
    }

    /** By how much the area's cost would grow if this uncovered cell were covered. */
    double costOfCovering(Board board, int cell) {
        int neighbours = 0;
        int squares = 0;
        int newDeadEnds = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int side = board.neighbour(cell, direction);
            if (board.cells[side] == Board.UNCOVERED) {
                int clockwise = (direction + 1) % Board.DIRECTIONS;
                int aroundSide = board.uncoveredAround(side);
                neighbours++;
                squares += (aroundSide >> clockwise) & board.cells[board.neighbour(cell, clockwise)] & Board.UNCOVERED;
                newDeadEnds += Integer.bitCount(aroundSide) <= 2 ? 1 : 0;
            }
        }
        return edgeCost * (2 * neighbours - 4)
                + pieceCost * (neighbours - squares - 1)
                + deadEndCost * (newDeadEnds - Math.max(0, 2 - neighbours));
    }
}
