package dev.gannet.envs.navigation;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Draws starts and goals: free cells below a ceiling and far enough apart.
 *
 * @param start where every flight starts, or null to draw it
 * @param goal where every flight ends, or null to draw it
 */
record Ends(@Nullable Voxel start, @Nullable Voxel goal) {
    private static final int MOST_TRIES = 100_000;

    void check(World world) {
        check("start", start, world);
        check("goal", goal, world);
    }

    /** A start, then a goal. Two given ends may be at any distance. */
    List<Voxel> draw(World world, int ceiling, double leastMetres, double mostMetres, long seed) {
        if (start != null && goal != null) {
            return List.of(start, goal);
        }
        UniformRandomProvider random = Seeds.random(Seeds.derive(seed, "ends"));
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            Voxel from = start != null ? start : anywhere(world, ceiling, random);
            Voxel to = goal != null ? goal : anywhere(world, ceiling, random);
            double metres = from.metresTo(to);
            if (metres >= leastMetres && metres <= mostMetres && !world.blocked(from) && !world.blocked(to)) {
                return List.of(from, to);
            }
        }
        throw Checks.failure(
                "found no free start and goal %.0f m apart in a world of %d x %d x %d: lower leastApartMetres",
                leastMetres, world.sizeX(), world.sizeY(), world.sizeZ());
    }

    private static Voxel anywhere(World world, int ceiling, UniformRandomProvider random) {
        return new Voxel(random.nextInt(world.sizeX()), random.nextInt(world.sizeY()), random.nextInt(ceiling));
    }

    private static void check(String name, @Nullable Voxel cell, World world) {
        if (cell != null) {
            Checks.that(
                    world.contains(cell.x(), cell.y(), cell.z()),
                    "the %s %s is outside the world of %d x %d x %d",
                    name,
                    cell,
                    world.sizeX(),
                    world.sizeY(),
                    world.sizeZ());
            Checks.that(!world.blocked(cell), "the %s %s is inside an obstacle", name, cell);
        }
    }
}
