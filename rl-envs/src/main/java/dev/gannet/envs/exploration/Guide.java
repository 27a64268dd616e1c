package dev.gannet.envs.exploration;

/** Narrows the mask to the nearest-frontier planner's move while an agent finds nothing by itself. */
final class Guide {
    /** A step that shows fewer new cells than this counts as idle. */
    private static final int FEW_CELLS = 30;

    private final Exploration flight;
    private final NearestFrontier planner;
    private final int patience;
    private int idleSteps;
    private int guidedSteps;

    Guide(Exploration flight, int patience) {
        this.flight = flight;
        this.patience = patience;
        planner = new NearestFrontier(
                flight, NearestFrontier.WANTED_CELLS, NearestFrontier.RELAXATION, NearestFrontier.EXTRA_MOVES);
    }

    boolean[] legalTurns(int newCells) {
        // The planner keeps the controls in a pass where only its plan knows the way out.
        boolean released = newCells >= FEW_CELLS && (idleSteps < patience || flight.canHold());
        idleSteps = released ? 0 : idleSteps + 1;
        if (idleSteps < patience) {
            return flight.safeTurns();
        }
        guidedSteps++;
        boolean[] legal = new boolean[flight.airframe().turns()];
        legal[planner.nextTurn()] = true;
        return legal;
    }

    int guidedSteps() {
        return guidedSteps;
    }
}
