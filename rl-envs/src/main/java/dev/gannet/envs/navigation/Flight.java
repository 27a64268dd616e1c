package dev.gannet.envs.navigation;

import java.util.ArrayList;
import java.util.List;

/** One UAV's way through a world. Views and baselines learn of obstacles only through {@link #sensed}. */
final class Flight {
    private final World world;
    private final Goal goal;
    private final List<Voxel> path = new ArrayList<>();
    private final int stepLimit;
    private final double rangeMetres;
    private Voxel position;
    private int sensed;
    private int lastMove = Moves.STAY;
    private int steps;
    private int hovers;
    private double metres;
    private double metresLeft;
    private boolean collided;

    /** {@code rangeMetres} is how far the battery lasts, with a step of hovering counted as a metre. */
    Flight(World world, Voxel start, Goal goal, int stepLimit, double rangeMetres) {
        this.world = world;
        this.goal = goal;
        this.stepLimit = stepLimit;
        this.rangeMetres = rangeMetres;
        position = start;
        enter(start);
    }

    /** Takes a step. After a collision the UAV is still at its last free cell. */
    void fly(int move) {
        steps++;
        lastMove = move;
        if (move == Moves.STAY) {
            hovers++;
        } else if (Moves.clear(move, sensed)) {
            metres += Moves.metres(move);
            enter(position.after(move));
        } else {
            collided = true;
        }
    }

    private void enter(Voxel cell) {
        position = cell;
        path.add(cell);
        sensed = world.blockedAround(cell);
        metresLeft = goal.metresFrom(cell);
    }

    Outcome outcome() {
        if (collided) {
            return Outcome.COLLIDED;
        }
        if (goal.holds(position)) {
            return Outcome.ARRIVED;
        }
        if (charge() <= 0) {
            return Outcome.FLAT_BATTERY;
        }
        return steps >= stepLimit ? Outcome.OVER_STEP_LIMIT : Outcome.FLYING;
    }

    /** How much longer a move would make the flight if nothing else were in the way: 0 along a shortest way. */
    double wastedMetres(int move) {
        double after = goal.metresFrom(
                position.x() + Moves.dx(move), position.y() + Moves.dy(move), position.z() + Moves.dz(move));
        return Moves.metres(move) + after - metresLeft;
    }

    /** The share of the battery that is left. */
    double charge() {
        return 1 - (metres + hovers) / rangeMetres;
    }

    World world() {
        return world;
    }

    Goal goal() {
        return goal;
    }

    Voxel position() {
        return position;
    }

    List<Voxel> path() {
        return path;
    }

    int sensed() {
        return sensed;
    }

    int lastMove() {
        return lastMove;
    }

    int steps() {
        return steps;
    }

    int stepLimit() {
        return stepLimit;
    }

    double metres() {
        return metres;
    }

    /** The length of the rest of the flight if nothing were in the way. */
    double metresLeft() {
        return metresLeft;
    }

    enum Outcome {
        FLYING,
        ARRIVED,
        COLLIDED,
        FLAT_BATTERY,
        OVER_STEP_LIMIT
    }
}
