package dev.gannet.envs.navigation;

import dev.gannet.envs.maps.GridPath;
import dev.gannet.envs.maps.GridSearch;
import dev.gannet.envs.maps.VoxelGrid.VoxelTest;
import java.util.Optional;

/** Shortest paths to a goal, through a world or through what is believed of it. */
final class Routes {
    private final GridSearch search;

    Routes(World world) {
        this(world, world::blocked);
    }

    /** Through a space of the world's size. The test may change its answers between searches. */
    Routes(World world, VoxelTest blocked) {
        search = GridSearch.of(world.sizeX(), world.sizeY(), world.sizeZ(), blocked);
    }

    Optional<GridPath> shortest(Voxel from, Goal goal) {
        Voxel to = goal.centre();
        return search.findNear(from.x(), from.y(), from.z(), to.x(), to.y(), to.z(), goal.radius());
    }

    /** The move that leaves a cell of a path, or staying put at its end. */
    static int move(GridPath path, int index) {
        int next = index + 1;
        return next >= path.size()
                ? Moves.STAY
                : Moves.of(path.x(next) - path.x(index), path.y(next) - path.y(index), path.z(next) - path.z(index));
    }
}
