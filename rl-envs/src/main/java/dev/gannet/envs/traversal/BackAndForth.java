package dev.gannet.envs.traversal;

import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The classical method: parallel lanes, joined by A*. No one layout suits every arena and start, so it rehearses several
 * on the chart and sails the one that finishes soonest.
 */
final class BackAndForth implements Controller {
    // In sonar ranges, and gaps in their squares.
    private static final double SPACING = 1.8;
    private static final double[] END_MARGINS = {0.62, 0.5, 0.75};
    private static final double[] LEAST_GAPS = {0.2, 0.6};

    private static final int LARGE_CELLS = 30_000;

    private final Pilot pilot;

    BackAndForth(Setup setup, Voyage voyage) {
        Vehicle vehicle = setup.vehicle();
        Router router = new Router(voyage.open);
        Start start = new Start(voyage.x, voyage.y, voyage.heading, voyage.driftX, voyage.driftY);
        List<Pass> best = List.of();
        double leastCost = Double.POSITIVE_INFINITY;
        for (Lanes lanes : layouts(voyage, vehicle)) {
            List<Pass> passes = PassOrder.of(lanes.passes(voyage.open, vehicle), voyage.x, voyage.y, router);
            Voyage rehearsal = setup.newVoyage(voyage.open, start);
            Pilot trial = new Pilot(vehicle, rehearsal, router, passes);
            while (!rehearsal.succeeded() && rehearsal.steps < Math.min(setup.stepLimit(), leastCost)) {
                rehearsal.advance(trial.act(), 0, 0);
            }
            double cost = rehearsal.steps + Math.max(0, rehearsal.cellsToGo()) + 100.0 * rehearsal.collisions;
            if (cost < leastCost) {
                leastCost = cost;
                best = passes;
            }
        }
        pilot = new Pilot(vehicle, voyage, router, best);
    }

    private static List<Lanes> layouts(Voyage voyage, Vehicle vehicle) {
        List<Lanes> layouts = new ArrayList<>();
        // Over many lanes the layouts' luck evens out, and a rehearsal costs more.
        boolean large = voyage.open.count() > LARGE_CELLS;
        for (boolean northwards : new boolean[] {false, true}) {
            int across = northwards ? voyage.open.width() : voyage.open.height();
            int count = (int) Math.ceil(across / (SPACING * vehicle.range));
            for (double margin : Arrays.copyOf(END_MARGINS, large ? 1 : END_MARGINS.length)) {
                for (double gap : Arrays.copyOf(LEAST_GAPS, large ? 1 : LEAST_GAPS.length)) {
                    int gapCells = (int) Math.ceil(gap * vehicle.range * vehicle.range);
                    layouts.add(new Lanes(northwards, count, margin * vehicle.range, gapCells));
                }
            }
        }
        return layouts;
    }

    @Override
    public int act(Observation observation) {
        return pilot.act();
    }
}
