package dev.gannet.envs.homing;

/** The eight directions of flight and of listening, anticlockwise from east. */
final class Compass {
    static final int DIRECTIONS = 8;
    static final double SPACING_DEGREES = 360.0 / DIRECTIONS;

    private static final double DIAGONAL = Math.sqrt(0.5);
    private static final double[] EAST = {1, DIAGONAL, 0, -DIAGONAL, -1, -DIAGONAL, 0, DIAGONAL};

    private Compass() {}

    static double east(int direction) {
        return EAST[direction];
    }

    static double north(int direction) {
        return EAST[turned(direction, -2)];
    }

    static int turned(int direction, int eighths) {
        return (direction + eighths) & (DIRECTIONS - 1);
    }

    /** The first direction of the greatest score, leaving one out unless that is -1. */
    static int best(double[] scores, int except) {
        int best = except == 0 ? 1 : 0;
        for (int direction = best + 1; direction < DIRECTIONS; direction++) {
            if (direction != except && scores[direction] > scores[best]) {
                best = direction;
            }
        }
        return best;
    }
}
