package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;

/** The true state of an episode: where the AUV is and what it has covered, in cells and radians. */
final class Voyage {
    final BitGrid open;
    final BitGrid uncovered;
    final Sweep sweep;
    final double driftX;
    final double driftY;

    double x;
    double y;
    double heading;
    int lastAction = Vehicle.STRAIGHT;
    boolean collided;

    int steps;
    int turns;
    int collisions;
    int idleSteps;
    int idleStreak;
    double distance;

    private final Vehicle vehicle;
    private final int openCells;
    private final int targetCells;
    private int coveredCells;

    Voyage(BitGrid open, Vehicle vehicle, Start start, double targetCoverage) {
        this.open = open;
        this.vehicle = vehicle;
        uncovered = new BitGrid(open.width(), open.height());
        uncovered.copyFrom(open);
        sweep = new Sweep(vehicle);
        openCells = open.count();
        targetCells = (int) Math.ceil(targetCoverage * openCells - 1e-9);
        x = start.x();
        y = start.y();
        heading = start.heading();
        driftX = start.driftX();
        driftY = start.driftY();
        ping();
    }

    /** Turns, then moves and pings. A move that would cross a blocked cell is not made, but its turn is. */
    void advance(int action, double gustX, double gustY) {
        heading += Vehicle.turn(action);
        double dx = vehicle.stride * StrictMath.cos(heading) + driftX + gustX;
        double dy = vehicle.stride * StrictMath.sin(heading) + driftY + gustY;
        collided = !open.holdsSegment(x, y, x + dx, y + dy);
        if (collided) {
            collisions++;
        } else {
            x += dx;
            y += dy;
            distance += Math.sqrt(dx * dx + dy * dy);
        }
        ping();
        lastAction = action;
        steps++;
        turns += action == Vehicle.STRAIGHT ? 0 : 1;
        idleStreak = sweep.cells == 0 ? idleStreak + 1 : 0;
        idleSteps += sweep.cells == 0 ? 1 : 0;
    }

    private void ping() {
        sweep.ping(open, uncovered, (int) x, (int) y);
        coveredCells += sweep.cells;
    }

    double coverage() {
        return (double) coveredCells / openCells;
    }

    int cellsToGo() {
        return targetCells - coveredCells;
    }

    boolean succeeded() {
        return cellsToGo() <= 0;
    }
}
