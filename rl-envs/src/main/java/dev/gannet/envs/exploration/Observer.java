package dev.gannet.envs.exploration;

import dev.gannet.core.Part;

/** Turns what the UAV knows into an observation. */
interface Observer {
    Part part();

    /** Forgets the last episode. */
    default void clear() {}

    /** Called after each look, while the chart does not hold it yet. */
    default void beforeCharting(Pose pose) {}

    /** Called once the chart holds the last look. */
    float[] observe(Pose pose, int newCells);
}
