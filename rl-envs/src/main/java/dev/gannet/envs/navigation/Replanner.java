package dev.gannet.envs.navigation;

import dev.gannet.envs.maps.GridPath;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plans through the cells that a flight has sensed, taking the rest to be free unless it is over or under a wall. */
final class Replanner {
    private final Flight flight;
    private final World bounds;
    private final int riseMetres;
    private final Map<Voxel, Boolean> sensedBlocked = new HashMap<>();

    /** For each column, the height from which every cell is believed to be free. */
    private final int[] freeFrom;

    private final Routes routes;
    private boolean guessingWalls;
    private @Nullable GridPath route;
    private int index;

    Replanner(Flight flight, int riseMetres) {
        this.flight = flight;
        this.riseMetres = riseMetres;
        bounds = flight.world();
        freeFrom = new int[bounds.sizeX() * bounds.sizeY()];
        guessingWalls = riseMetres > 0;
        routes = new Routes(bounds, this::believedBlocked);
    }

    int nextMove() {
        record();
        if (route == null || !Moves.clear(Routes.move(route, index), flight.sensed())) {
            route = plan().orElse(null);
            index = 0;
        }
        return route == null ? Moves.STAY : Routes.move(route, index++);
    }

    private Optional<GridPath> plan() {
        Optional<GridPath> found = routes.shortest(flight.position(), flight.goal());
        if (found.isEmpty() && guessingWalls) {
            guessingWalls = false;
            return plan();
        }
        return found;
    }

    /** Moves are numbered from the lowest layer up, so a roof is met before the free cell above it. */
    private void record() {
        for (int move = 0; move < Moves.COUNT; move++) {
            Voxel cell = flight.position().after(move);
            boolean blocked = ((flight.sensed() >> move) & 1) != 0;
            if (bounds.contains(cell.x(), cell.y(), cell.z()) && sensedBlocked.put(cell, blocked) == null && blocked) {
                int column = cell.y() * bounds.sizeX() + cell.x();
                boolean roof = Moves.dz(move) < 1 && ((flight.sensed() >> (move + 9)) & 1) == 0;
                freeFrom[column] = Math.max(freeFrom[column], cell.z() + 1 + (roof ? 0 : riseMetres));
            }
        }
    }

    private boolean believedBlocked(int x, int y, int z) {
        return z < freeFrom[y * bounds.sizeX() + x] && sensedBlocked.getOrDefault(new Voxel(x, y, z), guessingWalls);
    }
}
