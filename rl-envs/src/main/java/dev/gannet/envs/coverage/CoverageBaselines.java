package dev.gannet.envs.coverage;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import java.util.function.IntToDoubleFunction;

/**
 * Classical methods for {@link GridCoverage}. They know the whole grid, and work under every view and mask. Where moves
 * are equally good they prefer up, then right, down and left.
 */
public final class CoverageBaselines {
    private CoverageBaselines() {}

    /** Goes to the nearest uncovered cell. */
    public static Baseline<GridCoverage> nearestCell() {
        return (environment, seed) -> follow(environment, cell -> 0);
    }

    /** Goes to the nearest uncovered cell, and among equally near ones to that with the fewest uncovered neighbours. */
    public static Baseline<GridCoverage> fewestNeighbours() {
        return (environment, seed) ->
                follow(environment, cell -> Integer.bitCount(environment.board().uncoveredAround(cell)));
    }

    /** Goes to the nearest uncovered cell, and among equally near ones to the cheapest by {@link CoverageShaping#TIDY}. */
    public static Baseline<GridCoverage> tidiestCell() {
        return (environment, seed) ->
                follow(environment, cell -> CoverageShaping.TIDY.costOfCovering(environment.board(), cell));
    }

    private static Controller follow(GridCoverage environment, IntToDoubleFunction rank) {
        ShortestWays ways = new ShortestWays(environment.board(), rank);
        return new Controller() {
            private int covered;

            @Override
            public int act(Observation unused) {
                if (covered != environment.coveredCells()) {
                    covered = environment.coveredCells();
                    ways.forget();
                }
                return environment.action(Integer.numberOfTrailingZeros(ways.from(environment.cell())));
            }
        };
    }
}
