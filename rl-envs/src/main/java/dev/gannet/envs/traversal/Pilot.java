package dev.gannet.envs.traversal;

import dev.gannet.envs.maps.GridPath;
import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Steers a voyage along passes, and between them along A*'s paths, by safe turns only. It skips what has been covered on
 * the way, and when the passes run out it plans stops for the largest gaps that are left.
 */
final class Pilot {
    private static final double LOOK_AHEAD_STRIDES = 1.3;
    private static final double JOIN_STRIDES = 1.2;
    private static final double TURN_BIAS_RADIANS = 0.12;
    private static final int LEAST_GAIN_CELLS = 6;
    private static final int PATH_LOOK_AHEAD = 30;
    private static final int PATIENCE_STEPS = 12;

    private final Vehicle vehicle;
    private final Voyage voyage;
    private final Router router;
    private final View view;
    private final Deque<Pass> passes;
    private int leastGain = LEAST_GAIN_CELLS;
    private boolean joined;
    private int stepsLeft = -1;
    private @Nullable GridPath route;
    private int routeIndex;

    Pilot(Vehicle vehicle, Voyage voyage, Router router, List<Pass> passes) {
        this.vehicle = vehicle;
        this.voyage = voyage;
        this.router = router;
        this.view = vehicle.sonar.newView();
        this.passes = new ArrayDeque<>(passes);
    }

    int act() {
        while (!passes.isEmpty() && isDone(passes.element())) {
            passes.remove();
            joined = false;
            stepsLeft = -1;
            route = null;
        }
        if (passes.isEmpty()) {
            planStops();
        }
        boolean[] safe = vehicle.safeTurns(voyage.open, voyage);
        Pass pass = passes.peek();
        if (pass == null) {
            return vehicle.steer(voyage, voyage.x, voyage.y, safe, 0);
        }
        if (stepsLeft < 0) {
            double way = router.length(voyage.x, voyage.y, pass.startX(), pass.startY()) + pass.length();
            stepsLeft = PATIENCE_STEPS + (int) (2 * way / vehicle.stride);
        }
        stepsLeft--;
        double toJoin = Router.straight(voyage.x, voyage.y, pass.startX(), pass.startY());
        joined |= pass.length() > 0 && toJoin < JOIN_STRIDES * vehicle.stride && inSight(pass.startX(), pass.startY());
        double along = joined ? Math.max(0, pass.along(voyage.x, voyage.y)) + LOOK_AHEAD_STRIDES * vehicle.stride : 0;
        double held = Math.min(along, pass.length());
        if (inSight(pass.x(held), pass.y(held))) {
            route = null;
            return vehicle.steer(voyage, pass.x(along), pass.y(along), safe, TURN_BIAS_RADIANS);
        }
        return followRoute(pass.x(held), pass.y(held), safe);
    }

    private boolean isDone(Pass pass) {
        if (stepsLeft == 0 || (joined && pass.along(voyage.x, voyage.y) >= pass.length() - vehicle.stride / 2)) {
            return true;
        }
        double from = joined ? Math.max(0, pass.along(voyage.x, voyage.y)) : 0;
        for (double along = pass.length(); along >= from; along -= vehicle.range) {
            if (gainAt(pass.x(along), pass.y(along)) >= leastGain) {
                return false;
            }
        }
        return joined || gainAt(pass.startX(), pass.startY()) < leastGain;
    }

    private int gainAt(double x, double y) {
        view.look(voyage.open, (int) x, (int) y, 0);
        return view.countFreeIn(voyage.uncovered);
    }

    private void planStops() {
        BitGrid missed = new BitGrid(voyage.open.width(), voyage.open.height());
        missed.copyFrom(voyage.uncovered);
        leastGain = 1;
        passes.addAll(PassOrder.of(
                Lanes.stops(voyage.open, missed, vehicle, 1, voyage.cellsToGo()), voyage.x, voyage.y, router));
    }

    /** Aims at the farthest cell of A*'s path that is in sight, and searches again if none is. */
    private int followRoute(double toX, double toY, boolean[] safe) {
        GridPath path = route;
        int index = path == null ? -1 : farthestInSight(path, routeIndex);
        if (path == null || index < 0 || index == path.size() - 1) {
            path = router.path(voyage.x, voyage.y, toX, toY);
            index = Math.max(0, farthestInSight(path, 0));
        }
        route = path;
        routeIndex = index;
        return vehicle.steer(voyage, path.x(index) + 0.5, path.y(index) + 0.5, safe, TURN_BIAS_RADIANS);
    }

    private int farthestInSight(GridPath path, int from) {
        int index = Math.min(path.size() - 1, from + PATH_LOOK_AHEAD);
        while (index >= from && !inSight(path.x(index) + 0.5, path.y(index) + 0.5)) {
            index--;
        }
        return index >= from ? index : -1;
    }

    private boolean inSight(double x, double y) {
        return voyage.open.holdsSegment(voyage.x, voyage.y, x, y);
    }
}
