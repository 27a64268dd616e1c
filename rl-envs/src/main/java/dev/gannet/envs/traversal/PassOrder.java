package dev.gannet.envs.traversal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Orders and turns passes so that the ways between them are short: nearest first, then stretches of the order are
 * reversed and single passes moved while that helps. Straight lines rule out most changes before A* is asked.
 */
final class PassOrder {
    private static final double LEAST_GAIN = 1e-6;
    // Changes reach this far along the order, which keeps a large arena's time in proportion to its passes.
    private static final int REACH = 40;

    // So does asking A* about only the few passes that are nearest in a straight line.
    private static final int NEAREST = 8;

    private final Router router;
    // The first is where the AUV is, and stays first.
    private final List<Pass> order = new ArrayList<>();

    private PassOrder(Router router) {
        this.router = router;
    }

    static List<Pass> of(List<Pass> passes, double x, double y, Router router) {
        PassOrder tour = new PassOrder(router);
        tour.order.add(new Pass(x, y, x, y));
        tour.addNearestFirst(new ArrayList<>(passes));
        boolean improved = true;
        while (improved) {
            improved = tour.reverseStretches();
            improved |= tour.moveSingles();
        }
        return tour.order.subList(1, tour.order.size());
    }

    private void addNearestFirst(List<Pass> left) {
        while (!left.isEmpty()) {
            Pass last = order.get(order.size() - 1);
            left.replaceAll(pass -> bound(last, pass) <= bound(last, pass.reversed()) ? pass : pass.reversed());
            left.sort(Comparator.comparingDouble(pass -> bound(last, pass)));
            int best = 0;
            for (int index = 1;
                    index < Math.min(left.size(), NEAREST) && bound(last, left.get(index)) < link(last, left.get(best));
                    index++) {
                best = link(last, left.get(index)) < link(last, left.get(best)) ? index : best;
            }
            order.add(left.remove(best));
        }
    }

    private boolean reverseStretches() {
        boolean improved = false;
        for (int first = 1; first < order.size(); first++) {
            for (int last = first; last < Math.min(order.size(), first + REACH); last++) {
                double now = linkInto(first) + linkInto(last + 1);
                if (fits(
                        now,
                        first - 1,
                        order.get(last).reversed(),
                        order.get(first).reversed(),
                        last + 1)) {
                    List<Pass> stretch = order.subList(first, last + 1);
                    Collections.reverse(stretch);
                    stretch.replaceAll(Pass::reversed);
                    improved = true;
                }
            }
        }
        return improved;
    }

    private boolean moveSingles() {
        boolean improved = false;
        for (int from = 1; from < order.size(); from++) {
            double saved = linkInto(from) + linkInto(from + 1);
            Pass pass = order.remove(from);
            saved -= linkInto(from);
            int place = from;
            for (int to = Math.max(1, from - REACH);
                    to <= Math.min(order.size(), from + REACH) && place == from;
                    to++) {
                for (Pass turned : List.of(pass, pass.reversed())) {
                    if (to != from && place == from && fits(saved + linkInto(to), to - 1, turned, turned, to)) {
                        pass = turned;
                        place = to;
                        improved = true;
                    }
                }
            }
            order.add(place, pass);
        }
        return improved;
    }

    /** Whether a stretch with these first and last passes joins two places of the order for less than the budget. */
    private boolean fits(double budget, int before, Pass first, Pass last, int after) {
        boolean atEnd = after == order.size();
        double most = budget - LEAST_GAIN;
        return bound(order.get(before), first) + (atEnd ? 0 : bound(last, order.get(after))) < most
                && link(order.get(before), first) + (atEnd ? 0 : link(last, order.get(after))) < most;
    }

    private double linkInto(int index) {
        return index == order.size() ? 0 : link(order.get(index - 1), order.get(index));
    }

    private double link(Pass done, Pass next) {
        return router.length(done.endX(), done.endY(), next.startX(), next.startY());
    }

    private static double bound(Pass done, Pass next) {
        return Router.straight(done.endX(), done.endY(), next.startX(), next.startY());
    }
}
