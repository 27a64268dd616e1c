package dev.gannet.core;

import java.util.List;
import java.util.Map;

/**
 * Learns from experience. It owns no loop: a {@link Trainer} can drive it, and so can a simulation that keeps its own
 * clock. An agent and its actors are used from one thread at a time.
 */
public interface Agent extends Stateful {
    /** The observations and actions that it was built for. */
    Spec spec();

    /** The seed that decides its weights, its exploration and, by default, the episodes that a trainer gives it. */
    long seed();

    /** Opens a stream of experience, such as one environment or one vehicle. Actors interleave freely. */
    Actor newActor();

    /** Asks several of this agent's actors for their actions at once, which lets them share a forward pass. */
    default void act(List<Actor> actors, int[] actions) {
        for (int index = 0; index < actors.size(); index++) {
            actions[index] = actors.get(index).act();
        }
    }

    /** How many environments a {@link Trainer} runs side by side unless it is told a number. */
    default int preferredEnvironments() {
        return 1;
    }

    /**
     * Says how many steps the agent will have taken when training ends, which {@link Schedule#overShare} follows. A
     * {@link Trainer} passes on its own steps if nothing is planned yet, or if they go beyond the plan and a quarter of
     * them is still to come. Without a plan, and past its end, schedules behave as if there were always 200,000 steps
     * to go.
     */
    default void planRun(long totalSteps) {}

    /** The length given to {@link #planRun}, or 0. */
    default long plannedSteps() {
        return 0;
    }

    /** A snapshot of what has been learned, which later training does not change. */
    Policy policy();

    /**
     * Takes over what a policy has learned, in place of this untrained agent's fresh weights.
     *
     * @throws IllegalArgumentException if the policy has another architecture, or the agent has already taken steps
     */
    void startFrom(Policy policy);

    /** How many steps all its actors have observed. */
    long steps();

    /** The latest figures about learning, such as {@code updates} and {@code loss}. The names never change. */
    Map<String, Double> diagnostics();
}
