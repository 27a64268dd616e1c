package dev.gannet.nn;

import java.util.List;

/** Joins steps. */
final class Steps {
    private Steps() {}

    static Runnable inTurn(Runnable... steps) {
        return inTurn(List.of(steps));
    }

    /** The list is not copied, so it may still grow. */
    static Runnable inTurn(List<Runnable> steps) {
        return () -> {
            for (int index = 0; index < steps.size(); index++) {
                steps.get(index).run();
            }
        };
    }
}
