package dev.gannet.envs.traversal;

/**
 * Tries a few fixed sequences of turns on the chart, and reports by how much each would cut the area and the perimeter
 * of the pending water: after its first move, which it shares with others, and at its end.
 */
final class Manoeuvres {
    private static final int MOVES = 5;
    // In gentle turns to port; each is also tried to starboard.
    private static final int[][] TO_PORT = {
        {1, -1, 0, 0, 0}, {1, 0, 0, 0, 0}, {2, 0, 0, 0, 0}, {2, 2, 0, 0, 0}, {2, 2, 2, 0, 0}, {0, 2, 2, 0, 0}
    };

    static final int COUNT = 2 * TO_PORT.length + 1;
    /** Area and perimeter for each action; then area, perimeter and the share of clear moves for each manoeuvre. */
    static final int VALUES = 2 * Vehicle.ACTIONS + 3 * COUNT;

    private final Vehicle vehicle;
    private final long[] disc;
    private final long[] swept = new long[64];
    private int lowestRow;
    private int highestRow;

    Manoeuvres(Vehicle vehicle) {
        this.vehicle = vehicle;
        this.disc = Surroundings.disc(vehicle.range);
    }

    static int firstAction(int manoeuvre) {
        return Vehicle.STRAIGHT + turn(manoeuvre, 0);
    }

    private static int turn(int manoeuvre, int move) {
        int side = manoeuvre - TO_PORT.length;
        return side == 0 ? 0 : Integer.signum(side) * TO_PORT[Math.abs(side) - 1][move];
    }

    void describe(Chart chart, Surroundings near, Voyage at, Compass compass, float[] out, int from) {
        int index = from;
        for (int action = 0; action < Vehicle.ACTIONS; action++, index += 2) {
            clear();
            int point = action - Vehicle.STRAIGHT;
            stamp(
                    at.x + vehicle.stride * compass.x(point) + at.driftX - near.left,
                    at.y + vehicle.stride * compass.y(point) + at.driftY - near.bottom);
            measure(near.rows, 1, out, index);
        }
        for (int manoeuvre = 0; manoeuvre < COUNT; manoeuvre++, index += 3) {
            clear();
            out[index + 2] = (float) follow(chart, near, at, compass, manoeuvre) / MOVES;
            measure(near.rows, MOVES / 2.0, out, index);
        }
    }

    /** Stamps each move until a known obstacle is in the way, and counts them. */
    private int follow(Chart chart, Surroundings near, Voyage at, Compass compass, int manoeuvre) {
        double x = at.x;
        double y = at.y;
        int point = 0;
        for (int move = 0; move < MOVES; move++) {
            point += turn(manoeuvre, move);
            double toX = x + vehicle.stride * compass.x(point) + at.driftX;
            double toY = y + vehicle.stride * compass.y(point) + at.driftY;
            if (!chart.passable.holdsSegment(x, y, toX, toY)) {
                return move;
            }
            x = toX;
            y = toY;
            stamp(x - near.left, y - near.bottom);
        }
        return MOVES;
    }

    private void clear() {
        for (int row = lowestRow; row <= highestRow; row++) {
            swept[row] = 0;
        }
        lowestRow = Surroundings.MIDDLE;
        highestRow = Surroundings.MIDDLE;
    }

    private void stamp(double x, double y) {
        int reach = disc.length / 2;
        int shift = (int) Math.floor(x) - Surroundings.MIDDLE;
        int first = (int) Math.floor(y) - reach;
        // Strides and drift are limited so that a shift stays under 64.
        int low = Math.max(1, first);
        int high = Math.min(62, first + 2 * reach);
        int up = Math.max(shift, 0);
        int down = Math.max(-shift, 0);
        for (int row = low; row <= high; row++) {
            swept[row] |= disc[row - first] << up >>> down;
        }
        lowestRow = Math.min(lowestRow, low);
        highestRow = Math.max(highestRow, high);
    }

    private void measure(long[] pending, double moves, float[] out, int index) {
        int area = 0;
        int sidesWithRest = 0;
        int innerSides = 0;
        long below = 0;
        for (int row = lowestRow; row <= highestRow; row++) {
            long gone = pending[row] & swept[row];
            if (gone != 0) {
                long rest = pending[row] & ~gone;
                area += Long.bitCount(gone);
                innerSides += Long.bitCount(gone & gone << 1) + Long.bitCount(gone & below);
                sidesWithRest += Long.bitCount(gone & rest << 1)
                        + Long.bitCount(gone & rest >>> 1)
                        + Long.bitCount(gone & pending[row - 1] & ~swept[row - 1])
                        + Long.bitCount(gone & pending[row + 1] & ~swept[row + 1]);
            }
            below = gone;
        }
        int perimeterCut = 4 * area - 2 * innerSides - 2 * sidesWithRest;
        out[index] = (float) (area / (moves * vehicle.stride * vehicle.range));
        out[index + 1] = (float) (perimeterCut / (moves * vehicle.stride * 4));
    }
}
