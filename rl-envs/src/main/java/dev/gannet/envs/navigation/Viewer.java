package dev.gannet.envs.navigation;

import dev.gannet.core.Observation;

/** Turns one flight into observations, and says which move each action stands for. */
interface Viewer {
    /** Called once at the start and once after every step. */
    Observation observe();

    /** The move that an action stands for after the latest observation. */
    default int move(int action) {
        return action;
    }

    /** The inverse of {@link #move}. */
    default int action(int move) {
        int action = 0;
        while (move(action) != move) {
            action++;
        }
        return action;
    }
}
