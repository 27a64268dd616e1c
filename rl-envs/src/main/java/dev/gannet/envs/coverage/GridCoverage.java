package dev.gannet.envs.coverage;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.OccupancyGrid;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * A UAV must visit every free cell of a grid in few steps. Its four actions move it up, right, down and left as its
 * {@link View} shows the grid. A move into an obstacle or off the map turns it that way but leaves it where it is.
 *
 * <p>Its metrics are {@code coverage}, {@code repeatRate} (entries into covered cells over steps), {@code collisions},
 * {@code outOfBounds}, {@code turns} and {@code success}.
 */
public final class GridCoverage implements Environment {
    /** What the agent sees. */
    public enum View {
        /** The UAV's surroundings, turned so that it heads up. A policy trained on it runs on a grid of any size. */
        CENTRED,
        /** The paper's: the whole grid as one-hot planes of obstacle, uncovered, covered and position. */
        PLANES
    }

    /** Which moves are legal. */
    public enum Mask {
        /** All, as in the paper. */
        NONE,
        /** Those that end on a free cell. */
        COLLISIONS,
        /** Those that begin a shortest way to an uncovered cell. Every policy then finishes, given the steps. */
        SHORTEST_WAY
    }

    private final Board board;
    private final Sensor sensor;
    private final ShortestWays ways;
    private final Consumer<UniformRandomProvider> layOut;
    private final @Nullable OccupancyGrid map;
    private final Mask mask;
    private final CoverageRewards rewards;
    private final CoverageShaping shaping;
    private final Spec spec;
    private final int cellsToCover;
    private final int chosenStart;
    private final int stepLimit;

    private int[] path = new int[128];
    private int moves;
    private int cell;
    private int heading;
    private int covered;
    private int collisions;
    private int outOfBounds;
    private int turns;

    GridCoverage(CoverageBuilder settings, CoverageRewards rewards, CoverageShaping shaping) {
        map = settings.map;
        mask = settings.mask;
        this.rewards = rewards;
        this.shaping = shaping;
        board = new Board(
                settings.width, settings.height, CentredSensor.margin(settings.nearRadius, settings.farRadius));
        chosenStart = settings.startCell(board);
        if (map == null) {
            int blocked = (int) Math.rint(settings.obstacleShare * board.width * board.height);
            Obstacles obstacles = new Obstacles(board);
            cellsToCover = board.width * board.height - blocked;
            layOut = random -> obstacles.scatter(blocked, chosenStart, random);
        } else {
            OccupancyGrid region = settings.region(map);
            cellsToCover = region.freeCells();
            layOut = unused -> board.open(region);
        }
        stepLimit = settings.stepLimitFor(cellsToCover);
        sensor = settings.view == View.PLANES
                ? new PlanesSensor(board)
                : new CentredSensor(board, settings.nearRadius, settings.farRadius);
        ways = new ShortestWays(board, any -> 0);
        spec = new Spec(sensor.parts(), Board.DIRECTIONS, mask != Mask.NONE);
    }

    /** The paper's random 10x10 worlds and rewards, with the centred view and the shortest-way mask. */
    public static GridCoverage standard() {
        return builder().build();
    }

    /**
     * {@link #standard()} with rewards that are far quicker to learn from: the paper's penalties alone, and
     * {@link CoverageShaping#TIDY}. Train here with a discount of about 0.9, and evaluate in the standard worlds.
     */
    public static GridCoverage shaped() {
        return builder()
                .rewards(CoverageRewards.PENALTIES)
                .shaping(CoverageShaping.TIDY)
                .build();
    }

    /** A builder that starts from {@link #standard()}. */
    public static CoverageBuilder builder() {
        return new CoverageBuilder();
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public long maxEpisodeSteps() {
        return stepLimit;
    }

    @Override
    public Observation reset(long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        layOut.accept(random);
        sensor.reset();
        cell = chosenStart < 0 ? board.randomFreeCell(random) : chosenStart;
        path[0] = cell;
        moves = 0;
        heading = 0;
        covered = 0;
        collisions = 0;
        outOfBounds = 0;
        turns = 0;
        cover();
        return observe();
    }

    @Override
    public Step step(int action) {
        Checks.between("the action", action, 0, Board.DIRECTIONS - 1);
        int direction = direction(action);
        boolean straight = steps() > 0 && direction == heading;
        turns += steps() > 0 && !straight ? 1 : 0;
        heading = direction;
        double reward = moveTo(board.neighbour(cell, direction)) + (straight ? rewards.sameDirection() : 0);
        boolean finished = covered == cellsToCover;
        return new Step(observe(), finished ? reward + rewards.fullCoverage() : reward, finished, steps() >= stepLimit);
    }

    private double moveTo(int next) {
        if (board.cells[next] == Board.BLOCKED) {
            if (board.contains(next)) {
                collisions++;
                return rewards.obstacle();
            }
            outOfBounds++;
            return rewards.offMap();
        }
        cell = next;
        if (++moves == path.length) {
            path = Arrays.copyOf(path, 2 * moves);
        }
        path[moves] = cell;
        if (board.cells[cell] == Board.COVERED) {
            return rewards.coveredCell();
        }
        double cost = shaping.equals(CoverageShaping.NONE) ? 0 : shaping.costOfCovering(board, cell);
        cover();
        return rewards.newCell() - cost;
    }

    private void cover() {
        board.cells[cell] = Board.COVERED;
        covered++;
        sensor.covered(cell);
        ways.forget();
    }

    private Observation observe() {
        Observation observation = sensor.observe(cell, heading);
        if (mask == Mask.NONE) {
            return observation;
        }
        int directions = mask == Mask.COLLISIONS ? board.freeAround(cell) : board.uncoveredAround(cell);
        if (directions == 0 && covered < cellsToCover) {
            directions = ways.from(cell);
        }
        boolean[] legal = new boolean[Board.DIRECTIONS];
        for (int action = 0; action < legal.length; action++) {
            legal[action] = ((directions >> direction(action)) & 1) == 1;
        }
        return observation.withMask(legal);
    }

    @Override
    public Map<String, Double> metrics() {
        int revisits = moves - (covered - 1);
        return Map.of(
                "coverage",
                (double) covered / cellsToCover,
                "repeatRate",
                (double) revisits / Math.max(1, steps()),
                "collisions",
                (double) collisions,
                "outOfBounds",
                (double) outOfBounds,
                "turns",
                (double) turns,
                "success",
                covered == cellsToCover ? 1.0 : 0.0);
    }

    /** The UAV's column, from the left. */
    public int x() {
        return board.x(cell);
    }

    /** The UAV's row, from the top. */
    public int y() {
        return board.y(cell);
    }

    /** How many cells there are to cover, the start among them. */
    public int cellsToCover() {
        return cellsToCover;
    }

    /** How many cells have been covered. */
    public int coveredCells() {
        return covered;
    }

    /** The world and the path so far. Free cells that the start does not reach are grey. */
    public BufferedImage draw() {
        Trail trail = new Trail();
        for (int move = 0; move <= moves; move++) {
            trail.add(board.x(path[move]) + 0.5, board.y(path[move]) + 0.5);
        }
        return Picture.grid(board.width, board.height, this::color)
                .frame()
                .path(trail)
                .image();
    }

    private Color color(int x, int y) {
        return switch (board.cells[board.cell(x, y)]) {
            case Board.UNCOVERED -> Palette.FREE;
            case Board.COVERED -> Palette.COVERED;
            default -> map != null && map.free(x, y) ? Palette.UNKNOWN : Palette.OBSTACLE;
        };
    }

    Board board() {
        return board;
    }

    int cell() {
        return cell;
    }

    /** The action that moves the UAV in a direction of the board. */
    int action(int direction) {
        return Math.floorMod(direction - sensor.up(heading), Board.DIRECTIONS);
    }

    private int direction(int action) {
        return (action + sensor.up(heading)) & (Board.DIRECTIONS - 1);
    }

    private int steps() {
        return moves + collisions + outOfBounds;
    }
}
