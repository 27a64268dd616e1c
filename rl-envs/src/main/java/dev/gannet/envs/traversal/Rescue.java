package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Breaks the loops that a policy without memory can fall into, as before a narrow gap. After a long run of steps that
 * cover nothing, it searches the AUV's own moves on the chart, breadth first, for a pose that faces pending water and has
 * room to circle, and takes the AUV there.
 */
final class Rescue {
    /** More than it takes to cross the usual arena from corner to corner. */
    static final int PATIENCE_STEPS = 50;

    private static final int MOST_POSES = 2_000_000;
    // Poses on one heading within a square of this many cells count as one.
    private static final int GRAIN = 2;

    private final Vehicle vehicle;
    private final Chart chart;
    private final View view;
    private final Compass compass = new Compass();
    private final ArrayDeque<Pose> plan = new ArrayDeque<>();
    private boolean bumping;
    private boolean hopeless;

    /** Its heading is a point of the compass. */
    private record Pose(
            double x,
            double y,
            int point,
            int action,
            @Nullable Pose before) {}

    Rescue(Vehicle vehicle, Chart chart) {
        this.vehicle = vehicle;
        this.chart = chart;
        this.view = vehicle.sonar.newView();
    }

    void clear() {
        plan.clear();
        hopeless = false;
    }

    /** The action to force, or -1. Called once for each step. */
    int action(Voyage at) {
        hopeless &= at.idleStreak > 0;
        if (!plan.isEmpty() && !planHolds(at)) {
            plan.clear();
        }
        if (plan.isEmpty() && at.idleStreak >= PATIENCE_STEPS && !hopeless) {
            Pose goal = search(at, false);
            // No clear move leads out of a blind alley that is too narrow to turn in. Only bumping round does.
            bumping = goal == null;
            for (Pose pose = bumping ? search(at, true) : goal;
                    pose != null && pose.before != null;
                    pose = pose.before) {
                plan.addFirst(pose);
            }
            hopeless = plan.isEmpty();
        }
        return plan.isEmpty() ? -1 : plan.remove().action;
    }

    /** Gusts may have carried the AUV off the plan, or its sonar have shown a wall across it. */
    private boolean planHolds(Voyage at) {
        Pose next = plan.element();
        Pose expected = next.before;
        if (expected == null || Math.abs(expected.x - at.x) + Math.abs(expected.y - at.y) > 1) {
            return false;
        }
        return bumping || vehicle.safeTurns(chart.passable, at)[next.action];
    }

    /** The nearest pose with a good patch in range or, failing that, the one with the most. */
    private @Nullable Pose search(Voyage at, boolean mayBump) {
        compass.face(at.heading);
        int across = chart.passable.width() / GRAIN + 1;
        int up = chart.passable.height() / GRAIN + 1;
        BitGrid[] reached = Stream.generate(() -> new BitGrid(across, up))
                .limit(Compass.POINTS)
                .toArray(BitGrid[]::new);
        BitGrid barren = new BitGrid(chart.passable.width(), chart.passable.height());
        Queue<Pose> queue = new ArrayDeque<>();
        queue.add(new Pose(at.x, at.y, 0, Vehicle.STRAIGHT, null));
        Pose best = null;
        int most = 0;
        for (int poses = 0; poses < MOST_POSES && !queue.isEmpty() && most < vehicle.range * vehicle.range; poses++) {
            Pose pose = queue.remove();
            if (!barren.has((int) pose.x, (int) pose.y)) {
                view.look(chart.passable, (int) pose.x, (int) pose.y, 0);
                int gain = view.countFreeIn(chart.pending);
                double heading = at.heading + pose.point * Vehicle.GENTLE_TURN;
                if (gain <= most) {
                    barren.add((int) pose.x, (int) pose.y);
                } else if (new Start(pose.x, pose.y, heading, at.driftX, at.driftY).canCircle(chart.trusted, vehicle)) {
                    most = gain;
                    best = pose;
                }
            }
            expand(pose, at, mayBump, reached, queue);
        }
        return best;
    }

    private void expand(Pose pose, Voyage at, boolean mayBump, BitGrid[] reached, Queue<Pose> queue) {
        for (int action = 0; action < Vehicle.ACTIONS; action++) {
            int point = Math.floorMod(pose.point + action - Vehicle.STRAIGHT, Compass.POINTS);
            double x = pose.x + vehicle.stride * compass.x(point) + at.driftX;
            double y = pose.y + vehicle.stride * compass.y(point) + at.driftY;
            if (!chart.passable.holdsSegment(pose.x, pose.y, x, y)) {
                if (!mayBump) {
                    continue;
                }
                x = pose.x;
                y = pose.y;
            }
            if (!reached[point].has((int) x / GRAIN, (int) y / GRAIN)) {
                reached[point].add((int) x / GRAIN, (int) y / GRAIN);
                queue.add(new Pose(x, y, point, action, pose));
            }
        }
    }
}
