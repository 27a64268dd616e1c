package dev.gannet.envs.sensing;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Finds the turns that do not doom a vehicle which must turn by one of a few angles and then move one stride. A turn is
 * safe if some sequence of moves that starts with it stays clear for a given number of moves. Immutable.
 *
 * @hidden
 */
public final class SafeTurns {
    private final double[] cosines;
    private final double[] sines;
    private final int[] sharpestFirst;
    private final double stride;
    private final int moves;

    /** Says where the vehicle may go, such as {@link BitGrid#holdsSegment} of the cells not known to be blocked. */
    @FunctionalInterface
    public interface Clearance {
        /** Whether a straight move is clear. */
        boolean allows(double fromX, double fromY, double toX, double toY);
    }

    /**
     * A search for one kind of vehicle.
     *
     * @param turnsRadians each action's turn, positive from the x axis towards the y axis
     * @param stride the length of a move
     * @param moves how far to look ahead; enough to turn right round is a good choice
     */
    public SafeTurns(double[] turnsRadians, double stride, int moves) {
        Checks.atLeast("the number of turns", turnsRadians.length, 1);
        this.cosines = Arrays.stream(turnsRadians).map(StrictMath::cos).toArray();
        this.sines = Arrays.stream(turnsRadians).map(StrictMath::sin).toArray();
        // The way out of a tight spot is nearly always the sharpest turn, held.
        this.sharpestFirst = IntStream.range(0, turnsRadians.length)
                .boxed()
                .sorted(Comparator.comparingDouble(turn -> -Math.abs(turnsRadians[turn])))
                .mapToInt(Integer::intValue)
                .toArray();
        this.stride = Checks.positive("stride", stride);
        this.moves = Checks.between("moves", moves, 1, 64);
    }

    /** The safe turns or, if there is none, those that put off the collision longest. So one is always legal. */
    public boolean[] mask(Clearance clearance, double x, double y, double headingRadians) {
        return mask(clearance, x, y, headingRadians, 0, 0);
    }

    /** The same, for a vehicle that a wind or a current also carries by a steady drift with each move. */
    public boolean[] mask(
            Clearance clearance, double x, double y, double headingRadians, double driftX, double driftY) {
        Search search = new Search(clearance, driftX, driftY);
        double alongX = stride * StrictMath.cos(headingRadians);
        double alongY = stride * StrictMath.sin(headingRadians);
        boolean[] legal = new boolean[cosines.length];
        int best = 0;
        for (int turn = 0; turn < legal.length; turn++) {
            int lasts = search.clearMoves(x, y, alongX, alongY, turn, moves);
            if (lasts > best) {
                Arrays.fill(legal, false);
                best = lasts;
            }
            legal[turn] = lasts == best;
        }
        return legal;
    }

    private final class Search {
        private final Clearance clearance;
        private final double driftX;
        private final double driftY;

        Search(Clearance clearance, double driftX, double driftY) {
            this.clearance = clearance;
            this.driftX = driftX;
            this.driftY = driftY;
        }

        /** The most clear moves, up to those wanted, of any sequence that starts with the turn. */
        int clearMoves(double x, double y, double alongX, double alongY, int turn, int wanted) {
            double dx = alongX * cosines[turn] - alongY * sines[turn];
            double dy = alongX * sines[turn] + alongY * cosines[turn];
            double toX = x + dx + driftX;
            double toY = y + dy + driftY;
            if (!clearance.allows(x, y, toX, toY)) {
                return 0;
            }
            int best = 0;
            for (int index = 0; index < sharpestFirst.length && best < wanted - 1; index++) {
                best = Math.max(best, clearMoves(toX, toY, dx, dy, sharpestFirst[index], wanted - 1));
            }
            return 1 + best;
        }
    }
}
