package dev.gannet.envs.navigation;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.envs.maps.GridPath;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Classical ways to fly in {@link Navigation}. They work under every view. */
public final class NavigationBaselines {
    private static final int TUNED_RISE_METRES = 20;

    private NavigationBaselines() {}

    /** Keeps to the straight line to the goal, whatever is in the way. */
    public static Baseline<Navigation> straight() {
        return (navigation, seed) -> observation -> straightest(navigation, action -> true);
    }

    /** Takes the straightest move that the mask allows: the greedy rule of {@link Navigation.View#GOAL}. */
    public static Baseline<Navigation> greedy() {
        return (navigation, seed) -> observation -> straightest(
                navigation,
                action -> observation.allows(action)
                        && Moves.clear(
                                navigation.viewer().move(action),
                                navigation.flight().sensed()));
    }

    /** Follows A* on what has been sensed, and plans again when the way is blocked. */
    public static Baseline<Navigation> replanning() {
        return replanning(TUNED_RISE_METRES);
    }

    /**
     * Follows A* on what has been sensed, and plans again when the way is blocked.
     *
     * @param riseMetres a sensed obstacle is taken to stand on the ground and to rise this much further, as long as
     *     that leaves a way; with 0, every cell that has not been sensed is taken to be free
     */
    public static Baseline<Navigation> replanning(int riseMetres) {
        Checks.between("riseMetres", riseMetres, 0, 10_000);
        return (navigation, seed) -> {
            Replanner replanner = new Replanner(navigation.flight(), riseMetres);
            return observation -> navigation.viewer().action(replanner.nextMove());
        };
    }

    /** Is given the whole map, and flies a shortest path: the bound on every other method. */
    public static Baseline<Navigation> wholeMap() {
        return (navigation, seed) -> {
            Flight flight = navigation.flight();
            Optional<GridPath> route = navigation.routes().shortest(flight.position(), flight.goal());
            return observation -> navigation
                    .viewer()
                    .action(route.map(path -> Routes.move(path, flight.steps())).orElse(Moves.STAY));
        };
    }

    /** The least wasteful move, with ties going to the one that points most nearly at the goal. */
    private static int straightest(Navigation navigation, IntPredicate allowed) {
        Flight flight = navigation.flight();
        Voxel goal = flight.goal().centre();
        double range = flight.position().metresTo(goal);
        int best = Moves.STAY;
        double leastCost = Double.POSITIVE_INFINITY;
        for (int action = 0; action < Moves.COUNT; action++) {
            int move = navigation.viewer().move(action);
            if (move != Moves.STAY && allowed.test(action)) {
                double cosine = (range - flight.position().after(move).metresTo(goal)) / Moves.metres(move);
                double cost = flight.wastedMetres(move) - 1e-3 * cosine;
                if (cost < leastCost) {
                    leastCost = cost;
                    best = action;
                }
            }
        }
        return best;
    }
}
