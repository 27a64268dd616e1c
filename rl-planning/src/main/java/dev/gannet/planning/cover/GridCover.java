package dev.gannet.planning.cover;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.Episode;
import dev.gannet.core.Policy;
import dev.gannet.envs.coverage.CoverageBaselines;
import dev.gannet.envs.coverage.GridCoverage;
import dev.gannet.envs.maps.OccupancyGrid;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/**
 * The ways to cover all that can be reached from one cell. Every walk covers all of it. It serves one thread.
 *
 * @hidden
 */
public final class GridCover {
    /** The most cells that one walk covers. */
    public static final int MOST_CELLS = 5_000_000;

    /**
     * What the search found.
     *
     * @param repeatable whether the seed alone decided it, and not also the clock
     */
    public record Searched(Walk walk, boolean repeatable) {}

    /**
     * What a policy did.
     *
     * @param coveredByPolicy the cells that it had covered at its step limit; lanes covered any others
     */
    public record Learned(Walk walk, int coveredByPolicy) {}

    private final OccupancyGrid region;
    private final CellGraph graph;
    private final Distances distances;
    private final int start;
    private final boolean returns;

    private GridCover(OccupancyGrid region, int x, int y, boolean returns) {
        Checks.that(
                region.freeCells() <= MOST_CELLS,
                "%,d cells can be reached, which is past the limit of %,d: use larger cells (--cell)",
                region.freeCells(),
                MOST_CELLS);
        this.region = region;
        this.returns = returns;
        graph = new CellGraph(region);
        distances = new Distances(graph);
        start = graph.cellAt(x, y);
    }

    /** Walks from a free cell, which end there too if {@code returns} is set. */
    public static GridCover from(OccupancyGrid grid, int x, int y, boolean returns) {
        return new GridCover(grid.regionOf(x, y), x, y, returns);
    }

    /** The grid with only the cells to cover free. */
    public OccupancyGrid region() {
        return region;
    }

    /** Always to the nearest uncovered cell, and among those to the one with the fewest uncovered neighbours. */
    public Walk fewestNeighbours() {
        return finished(play(CoverageBaselines.fewestNeighbours(), Integer.MAX_VALUE));
    }

    /** Lanes along the rows or the columns, whichever costs less when a turn costs this many steps. */
    public Walk boustrophedon(double turnPriceSteps) {
        return Collections.min(List.of(lanes(0), lanes(1)), CoverSearch.byCost(turnPriceSteps));
    }

    /** The moves of a policy that was trained on {@link GridCoverage#standard}, for at most four steps a cell. */
    public Learned learned(Policy policy) {
        Walk walk = play(Baseline.of(policy), 4 * graph.size);
        int covered = walk.covered();
        return new Learned(finished(walk), covered);
    }

    /**
     * The least steps plus the price of the turns that a search finds; never more than either classical walk's.
     *
     * @param seconds how long to search; if empty, for a fixed amount of work that grows with the map
     */
    public Searched search(double turnPriceSteps, OptionalDouble seconds, long seed) {
        Checks.between("the price of a turn in steps", turnPriceSteps, 0, 1e6);
        Budget budget = new Budget(graph.size, seconds);
        Walk classical = Collections.min(
                List.of(fewestNeighbours(), boustrophedon(turnPriceSteps)), CoverSearch.byCost(turnPriceSteps));
        // What a table remembers changes the work that is counted, so each search starts with an empty one.
        Walk walk = graph.size < 3
                ? classical
                : new CoverSearch(graph, new Distances(graph), returns, turnPriceSteps, seed, budget)
                        .improve(classical);
        return new Searched(walk, !budget.hurried());
    }

    private Walk lanes(int axis) {
        return closed(new Boustrophedon(graph, distances, axis).finish(new Walk(graph, start)));
    }

    private Walk play(Baseline<GridCoverage> method, int stepLimit) {
        Walk walk = new Walk(graph, start);
        if (graph.size > 1) {
            GridCoverage world = GridCoverage.builder()
                    .map(region)
                    .start(graph.x[start], graph.y[start])
                    .stepLimit(stepLimit)
                    .build();
            Episode.play(world, method, 0, () -> walk.add(graph.cellAt(world.x(), world.y())));
        }
        return walk;
    }

    private Walk finished(Walk walk) {
        return closed(walk.covered() == graph.size ? walk : new Boustrophedon(graph, distances, 0).finish(walk));
    }

    private Walk closed(Walk walk) {
        if (returns) {
            distances.walkTo(walk, start);
        }
        return walk;
    }
}
