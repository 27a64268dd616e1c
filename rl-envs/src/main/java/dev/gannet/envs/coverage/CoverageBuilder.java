package dev.gannet.envs.coverage;

import dev.gannet.core.Checks;
import dev.gannet.envs.coverage.GridCoverage.Mask;
import dev.gannet.envs.coverage.GridCoverage.View;
import dev.gannet.envs.maps.OccupancyGrid;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Describes a {@link GridCoverage}. It starts as {@link GridCoverage#standard()}, and {@code builder::build} serves
 * wherever a supplier of environments is asked for.
 */
public final class CoverageBuilder {
    private static final int LONGEST_RANDOM_SIDE = 4096;
    private static final int LARGEST_RADIUS = 16;

    int width = 10;
    int height = 10;
    double obstacleShare = 0.1;

    @Nullable
    OccupancyGrid map;

    int @Nullable [] start;
    OptionalInt stepLimit = OptionalInt.empty();
    View view = View.CENTRED;
    int nearRadius = 3;
    int farRadius = 1;
    Mask mask = Mask.SHORTEST_WAY;
    CoverageRewards rewards = CoverageRewards.PAPER;
    CoverageShaping shaping = CoverageShaping.NONE;

    CoverageBuilder() {}

    /** A new random world of this many cells a side for each episode; 10 by default. */
    public CoverageBuilder size(int side) {
        return size(side, side);
    }

    /** A new random world of this size for each episode, from 2 to 4,096 cells each way. */
    public CoverageBuilder size(int columns, int rows) {
        width = Checks.between("size", columns, 2, LONGEST_RANDOM_SIDE);
        height = Checks.between("size", rows, 2, LONGEST_RANDOM_SIDE);
        map = null;
        return this;
    }

    /** The share of a random world's cells that is blocked, at most a half; a tenth by default. */
    public CoverageBuilder obstacleShare(double share) {
        obstacleShare = Checks.between("obstacleShare", share, 0, 0.5);
        return this;
    }

    /**
     * This map in every episode, in place of random worlds. The cells to cover are those that the start reaches, and
     * random starts lie in the largest connected region.
     */
    public CoverageBuilder map(OccupancyGrid grid) {
        map = grid;
        width = grid.width();
        height = grid.height();
        return this;
    }

    /** Starts every episode in this column and row, from the top left, in place of a random free cell. */
    public CoverageBuilder start(int x, int y) {
        start = new int[] {x, y};
        return this;
    }

    /**
     * Cuts episodes after this many steps. By default random worlds of 10, 12 and 15 cells a side allow the paper's 300,
     * 350 and 400, and all others four times the cells to cover.
     */
    public CoverageBuilder stepLimit(int steps) {
        stepLimit = OptionalInt.of(Checks.atLeast("stepLimit", steps, 1));
        return this;
    }

    /** What the agent sees; {@link View#CENTRED} by default. */
    public CoverageBuilder view(View kind) {
        view = kind;
        return this;
    }

    /** How far the centred view reaches: 3 single cells and 1 block of 3x3 cells each way by default. */
    public CoverageBuilder viewRadii(int cells, int blocks) {
        nearRadius = Checks.between("nearRadius", cells, 1, LARGEST_RADIUS);
        farRadius = Checks.between("farRadius", blocks, 1, LARGEST_RADIUS);
        return this;
    }

    /** Which moves are legal; {@link Mask#SHORTEST_WAY} by default. */
    public CoverageBuilder mask(Mask kind) {
        mask = kind;
        return this;
    }

    /** What steps earn; {@link CoverageRewards#PAPER} by default. */
    public CoverageBuilder rewards(CoverageRewards constants) {
        rewards = constants;
        return this;
    }

    /** Extra rewards to train with; {@link CoverageShaping#NONE} by default. */
    public CoverageBuilder shaping(CoverageShaping costs) {
        shaping = costs;
        return this;
    }

    /**
     * A new environment, which later changes to this builder leave as it is.
     *
     * @throws IllegalArgumentException if the start is not a free cell, or there is no second cell to move to
     */
    public GridCoverage build() {
        return new GridCoverage(this, rewards, shaping);
    }

    /** The cells of a map that episodes are to cover. */
    OccupancyGrid region(OccupancyGrid grid) {
        if (start == null) {
            OccupancyGrid region = grid.largestRegion();
            Checks.that(
                    region.freeCells() > 1, "the map has no two free cells side by side: there is nothing to cover");
            return region;
        }
        Checks.that(grid.free(start[0], start[1]), "the start %d,%d is blocked", start[0], start[1]);
        OccupancyGrid region = grid.regionOf(start[0], start[1]);
        Checks.that(region.freeCells() > 1, "the start %d,%d has no free neighbour", start[0], start[1]);
        return region;
    }

    /** The chosen start's cell, or -1 if starts are random. */
    int startCell(Board board) {
        if (start == null) {
            return -1;
        }
        Checks.that(
                start[0] >= 0 && start[0] < width && start[1] >= 0 && start[1] < height,
                "the start %d,%d is outside the grid of %dx%d cells",
                start[0],
                start[1],
                width,
                height);
        return board.cell(start[0], start[1]);
    }

    int stepLimitFor(int cellsToCover) {
        int papers = map == null && width == height
                ? Map.of(10, 300, 12, 350, 15, 400).getOrDefault(width, 0)
                : 0;
        return stepLimit.orElse(papers > 0 ? papers : 4 * cellsToCover);
    }
}
