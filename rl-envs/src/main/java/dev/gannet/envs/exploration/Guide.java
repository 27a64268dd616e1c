package dev.gannet.envs.exploration;

/** Narrows the mask to a frontier pilot's move while an agent finds nothing by itself. */
final class Guide {
    /** The pilot hands back at a step that shows this share of a strip. */
    private static final double NEW_COUNTRY = 0.5;

    private final TerrainExploration flight;
    private final FrontierPilot pilot;
    private final int patience;
    private int idleSteps;
    private int guidedSteps;

    Guide(TerrainExploration flight, int patience) {
        this.flight = flight;
        this.patience = patience;
        pilot = new FrontierPilot(flight, Frontier.LIKELY);
    }

    boolean[] legalTurns(int newCells) {
        // The pilot keeps the controls in a pass where only its plan knows the way out.
        boolean released = idleSteps < patience
                ? !flight.isIdle(newCells)
                : newCells >= NEW_COUNTRY * flight.stripCells() && flight.canHold();
        idleSteps = released ? 0 : idleSteps + 1;
        if (idleSteps < patience) {
            return flight.safeTurns();
        }
        guidedSteps++;
        boolean[] legal = new boolean[flight.airframe().turns()];
        legal[pilot.nextTurn()] = true;
        return legal;
    }

    int guidedSteps() {
        return guidedSteps;
    }
}
