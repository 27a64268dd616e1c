package dev.gannet.agents;

import dev.gannet.core.Schedule;

/** Where a run stands. */
@FunctionalInterface
interface RunClock {
    /** A schedule's value at this point. */
    double now(Schedule schedule);
}
