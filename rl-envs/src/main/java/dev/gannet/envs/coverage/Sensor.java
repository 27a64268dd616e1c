package dev.gannet.envs.coverage;

import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import java.util.List;

/** Turns the board into observations, keeping up with it cell by cell. */
interface Sensor {
    List<Part> parts();

    /** Starts again on a board that is uncovered wherever it is free. */
    void reset();

    void covered(int cell);

    Observation observe(int cell, int heading);

    /** The direction that is up in the observation, and that action 0 takes. */
    int up(int heading);
}
