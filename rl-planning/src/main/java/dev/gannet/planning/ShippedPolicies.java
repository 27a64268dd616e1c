package dev.gannet.planning;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.Episode;
import dev.gannet.core.Policy;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.navigation.Navigation;
import dev.gannet.envs.navigation.Voxel;
import dev.gannet.experiments.Presets;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** The learned methods. */
final class ShippedPolicies {
    private static final int STEPS_FOR_EACH_OPTIMAL_STEP = 100;

    private ShippedPolicies() {}

    static Policy coverage() {
        return load("grid-coverage");
    }

    /** The voxels that the navigator flies through, both ends included. */
    static List<Voxel> navigate(VoxelGrid map, Voxel start, Voxel goal, int optimalSteps) {
        if (start.equals(goal)) {
            return List.of(start);
        }
        int limit = (int) Math.min(1e7, 1000.0 + (double) STEPS_FOR_EACH_OPTIMAL_STEP * optimalSteps);
        Navigation flight = Navigation.builder()
                .map(map)
                .start(start)
                .goal(goal)
                .goalRadius(0)
                .stepLimit(limit)
                .battery(1e12)
                .build();
        Episode.play(flight, Baseline.of(load("navigation-3d")), 0);
        Checks.that(
                flight.arrived(),
                "the learned navigator did not reach the goal in %,d steps: the method optimal does",
                limit);
        return flight.path();
    }

    private static Policy load(String preset) {
        try {
            return Presets.policy(preset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
