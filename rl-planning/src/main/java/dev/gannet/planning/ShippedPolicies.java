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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The learned methods. */
final class ShippedPolicies {
    private static final int STEPS_FOR_EACH_OPTIMAL_STEP = 100;

    private ShippedPolicies() {}

    static Policy coverage() {
        return load("grid-coverage");
    }

    /** The voxels that the navigator flies through, less its loops, both ends included. */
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
        return withoutLoops(flight.path());
    }

    /** The navigator finds its way by trial, but a plan need not repeat the trials. */
    static List<Voxel> withoutLoops(List<Voxel> flown) {
        Map<Voxel, Integer> lastVisits = new HashMap<>();
        for (int i = 0; i < flown.size(); i++) {
            lastVisits.put(flown.get(i), i);
        }
        List<Voxel> path = new ArrayList<>();
        for (int i = 0; i < flown.size(); i = lastVisits.getOrDefault(flown.get(i), i) + 1) {
            path.add(flown.get(i));
        }
        return path;
    }

    private static Policy load(String preset) {
        try {
            return Presets.policy(preset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
