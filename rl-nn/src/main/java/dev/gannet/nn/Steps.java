package dev.gannet.nn;

/** Joins steps. */
final class Steps {
    private Steps() {}

    static Runnable inTurn(Runnable... steps) {
        return () -> {
            for (Runnable step : steps) {
                step.run();
            }
        };
    }
}
