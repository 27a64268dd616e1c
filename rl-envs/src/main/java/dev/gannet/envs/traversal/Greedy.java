package dev.gannet.envs.traversal;

import dev.gannet.core.Controller;
import dev.gannet.core.Observation;

/**
 * The features' own rule, which shows how much of a policy's work they do: start the manoeuvre that cuts the pending
 * water's area and perimeter most or, if none cuts much, steer for the nearest patch. It knows what the agent knows.
 */
final class Greedy implements Controller {
    private static final double PERIMETER_WEIGHT = 2;
    private static final double WORTHWHILE = 0.6;

    private final Vehicle vehicle;
    private final Voyage voyage;
    private final Chart chart;
    private final Surroundings near;
    private final Manoeuvres manoeuvres;
    private final PatchFinder patches;
    private final Compass compass = new Compass();
    private final float[] cuts = new float[Manoeuvres.VALUES];

    Greedy(Setup setup, AuvTraversal environment) {
        vehicle = setup.vehicle();
        voyage = environment.voyage();
        chart = environment.chart();
        near = new Surroundings(vehicle);
        manoeuvres = new Manoeuvres(vehicle);
        patches = new PatchFinder(chart);
    }

    @Override
    public int act(Observation observation) {
        boolean[] safe = observation.mask();
        safe = safe != null ? safe : vehicle.safeTurns(chart.trusted, voyage);
        compass.face(voyage.heading);
        near.update(chart, (int) voyage.x, (int) voyage.y);
        manoeuvres.describe(chart, near, voyage, compass, cuts, 0);
        int best = -1;
        double most = WORTHWHILE;
        for (int manoeuvre = 0; manoeuvre < Manoeuvres.COUNT; manoeuvre++) {
            int action = Manoeuvres.firstAction(manoeuvre);
            int whole = 2 * Vehicle.ACTIONS + 3 * manoeuvre;
            double cut = cuts[whole] + cuts[2 * action] + PERIMETER_WEIGHT * (cuts[whole + 1] + cuts[2 * action + 1]);
            if (safe[action] && cut > most) {
                most = cut;
                best = action;
            }
        }
        if (best >= 0) {
            return best;
        }
        patches.update(near, voyage);
        return vehicle.steer(voyage, patches.aimX, patches.aimY, safe, 0);
    }
}
