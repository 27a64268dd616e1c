package dev.gannet.envs.navigation;

import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import dev.gannet.core.Spec;

/**
 * Shows a flight mirrored so that the goal always lies ahead and a little to the left, which makes eight situations
 * one, and adds a short memory of the UAV's own way. Actions are moves in that frame. Nothing in it depends on the size
 * of the world or of the goal.
 *
 * <p>The mask allows the least visited of the cells that can be entered without a collision, so no flight circles for
 * ever.
 */
final class GoalViewer implements Viewer {
    private static final int GOAL_VALUES = 8;
    private static final int MEMORY_VALUES = 23;

    static final Spec SPEC = Spec.of(
                    Moves.COUNT,
                    Part.bits("neighbours", Moves.COUNT),
                    Part.floats("waste", Moves.COUNT),
                    Part.floats("goal", GOAL_VALUES),
                    Part.floats("memory", MEMORY_VALUES))
            .withMask();

    /** The share of each running mean of the moves that a new move replaces. */
    private static final double[] FORGETTING = {1, 0.25, 0.06};

    private static final double NEAR_METRES = 8;
    private static final double FAR_METRES = 60;

    private final Flight flight;
    private final Visits visits = new Visits();
    private final int[] visitCounts = new int[Moves.COUNT];
    private final int[] moves = new int[Moves.COUNT];
    private final double[][] drifts = new double[FORGETTING.length][3];
    private Voxel nearest;
    private double nearestMetres;
    private int stepsAtWall;
    private int signX;
    private int signY;
    private boolean swapped;

    GoalViewer(Flight flight) {
        this.flight = flight;
        nearest = flight.position();
        nearestMetres = flight.metresLeft();
    }

    @Override
    public int move(int action) {
        return moves[action];
    }

    @Override
    public Observation observe() {
        remember();
        faceGoal();
        int visitedColumns = visits.around(flight.position(), visitCounts);
        float[] neighbours = new float[Moves.COUNT];
        float[] waste = new float[Moves.COUNT];
        for (int action = 0; action < Moves.COUNT; action++) {
            neighbours[action] = (flight.sensed() >> moves[action]) & 1;
            // Centred and cut off, as only the better moves need telling apart.
            waste[action] = (float) Math.min(1, flight.wastedMetres(moves[action])) - 1;
        }
        return Observation.ofParts(neighbours, waste, goal(), memory(visitedColumns))
                .withMask(mask());
    }

    private void remember() {
        visits.add(flight.position());
        int move = flight.lastMove();
        for (int scale = 0; scale < drifts.length; scale++) {
            double[] drift = drifts[scale];
            drift[0] += FORGETTING[scale] * (Moves.dx(move) - drift[0]);
            drift[1] += FORGETTING[scale] * (Moves.dy(move) - drift[1]);
            drift[2] += FORGETTING[scale] * (Moves.dz(move) - drift[2]);
        }
        if (flight.metresLeft() < nearestMetres) {
            nearest = flight.position();
            nearestMetres = flight.metresLeft();
        }
        int levelNeighbours = (flight.sensed() >> 9) & 0x1FF;
        stepsAtWall = levelNeighbours == 0 ? 0 : stepsAtWall + 1;
    }

    private void faceGoal() {
        int east = flight.goal().centre().x() - flight.position().x();
        int north = flight.goal().centre().y() - flight.position().y();
        signX = east < 0 ? -1 : 1;
        signY = north < 0 ? -1 : 1;
        swapped = Math.abs(north) > Math.abs(east);
        for (int move = 0; move < Moves.COUNT; move++) {
            int dx = Moves.dx(move);
            int dy = Moves.dy(move);
            moves[Moves.of((int) ahead(dx, dy), (int) left(dx, dy), Moves.dz(move))] = move;
        }
    }

    private double ahead(double east, double north) {
        return swapped ? signY * north : signX * east;
    }

    private double left(double east, double north) {
        return swapped ? signX * east : signY * north;
    }

    private float[] goal() {
        Voxel at = flight.position();
        Voxel centre = flight.goal().centre();
        double ahead = ahead(centre.x() - at.x(), centre.y() - at.y());
        double left = left(centre.x() - at.x(), centre.y() - at.y());
        double up = centre.z() - at.z();
        return new float[] {
            squash(flight.metresLeft(), FAR_METRES),
            squash(flight.metresLeft(), NEAR_METRES),
            (float) (left / Math.max(1, ahead)),
            squash(left, NEAR_METRES),
            squash(ahead - left, NEAR_METRES),
            squash(up, NEAR_METRES),
            squash(up, 1),
            squash(at.z(), 2 * NEAR_METRES)
        };
    }

    private float[] memory(int visitedColumns) {
        float[] values = new float[MEMORY_VALUES];
        int next = 0;
        for (double[] drift : drifts) {
            values[next++] = (float) ahead(drift[0], drift[1]);
            values[next++] = (float) left(drift[0], drift[1]);
            values[next++] = (float) drift[2];
        }
        Voxel at = flight.position();
        values[next++] = squash(ahead(at.x() - nearest.x(), at.y() - nearest.y()), NEAR_METRES);
        values[next++] = squash(left(at.x() - nearest.x(), at.y() - nearest.y()), NEAR_METRES);
        values[next++] = squash(at.z() - nearest.z(), NEAR_METRES);
        values[next++] = squash(flight.metresLeft() - nearestMetres, NEAR_METRES);
        values[next++] = squash(stepsAtWall, 2 * NEAR_METRES);
        for (int column = 0; column < 9; column++) {
            values[next++] = (visitedColumns >> moves[column]) & 1;
        }
        return values;
    }

    private boolean[] mask() {
        int fewest = Integer.MAX_VALUE;
        for (int move = 0; move < Moves.COUNT; move++) {
            if (move != Moves.STAY && Moves.clear(move, flight.sensed())) {
                fewest = Math.min(fewest, visitCounts[move]);
            }
        }
        boolean[] legal = new boolean[Moves.COUNT];
        for (int action = 0; action < Moves.COUNT; action++) {
            legal[action] = visitCounts[moves[action]] == fewest && Moves.clear(moves[action], flight.sensed());
        }
        legal[Moves.STAY] = fewest == Integer.MAX_VALUE;
        return legal;
    }

    /** Into the range from -1 to 1, with {@code half} going to 0.5. */
    private static float squash(double value, double half) {
        return (float) (value / (Math.abs(value) + half));
    }
}
