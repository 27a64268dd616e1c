package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.View;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;

/**
 * One way to lay parallel lanes over an arena.
 *
 * @param northwards whether they run north and south, not east and west
 * @param count how many there are, evenly spaced
 * @param endMargin how far short of a wall each ends, in cells
 * @param leastGap a patch that they miss gets a stop of its own if it has this many cells
 */
record Lanes(boolean northwards, int count, double endMargin, int leastGap) {
    /** The lanes, cut where obstacles are, and the stops. */
    List<Pass> passes(BitGrid open, Vehicle vehicle) {
        List<Pass> passes = new ArrayList<>();
        int across = northwards ? open.width() : open.height();
        int along = northwards ? open.height() : open.width();
        for (int lane = 0; lane < count; lane++) {
            double offset = (lane + 0.5) * across / count;
            for (int end = 0, begin = 0; end <= along; end++) {
                if (!(northwards ? open.has((int) offset, end) : open.has(end, (int) offset))) {
                    double from = begin + endMargin;
                    double to = end - endMargin;
                    if (to > from) {
                        passes.add(
                                northwards ? new Pass(offset, from, offset, to) : new Pass(from, offset, to, offset));
                    }
                    begin = end + 1;
                }
            }
        }
        BitGrid missed = new BitGrid(open.width(), open.height());
        missed.copyFrom(open);
        View view = vehicle.sonar.newView();
        for (Pass pass : passes) {
            for (double at = 0; at < pass.length() + vehicle.stride; at += vehicle.stride) {
                double held = Math.min(at, pass.length());
                view.look(open, (int) pass.x(held), (int) pass.y(held), 0);
                view.takeFreeFrom(missed, (x, y) -> {});
            }
        }
        passes.addAll(stops(open, missed, vehicle, leastGap, Integer.MAX_VALUE));
        return passes;
    }

    /** Places to ping from, best first, while each sees enough missed cells and more are wanted. Takes those cells. */
    static List<Pass> stops(BitGrid open, BitGrid missed, Vehicle vehicle, int leastGap, int wanted) {
        View view = vehicle.sonar.newView();
        PriorityQueue<Stop> candidates = new PriorityQueue<>(Comparator.comparingInt(Stop::gain)
                .reversed()
                .thenComparingInt(Stop::y)
                .thenComparingInt(Stop::x));
        for (int y = 0; y < open.height(); y++) {
            for (int x = 0; x < open.width(); x++) {
                // Small gaps are worth a look at every cell; wide ones need only a sample.
                if (missed.has(x, y) && (leastGap == 1 || (x + 2 * y) % 5 == 0)) {
                    candidates.add(new Stop(x, y, Integer.MAX_VALUE));
                }
            }
        }
        List<Pass> stops = new ArrayList<>();
        for (int taken = 0; taken < wanted && !candidates.isEmpty(); ) {
            Stop stop = candidates.remove();
            view.look(open, stop.x, stop.y, 0);
            int gain = missed.has(stop.x, stop.y) ? view.countFreeIn(missed) : 0;
            // Gains only fall, so one that has not fallen since it was counted is the best.
            if (gain == stop.gain) {
                taken += view.takeFreeFrom(missed, (x, y) -> {});
                stops.add(new Pass(stop.x + 0.5, stop.y + 0.5, stop.x + 0.5, stop.y + 0.5));
            } else if (gain >= leastGap) {
                candidates.add(new Stop(stop.x, stop.y, gain));
            }
        }
        return stops;
    }

    private record Stop(int x, int y, int gain) {}
}
