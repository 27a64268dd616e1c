package dev.gannet.envs.coverage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.core.Baseline;
import dev.gannet.core.Controller;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Step;
import dev.gannet.envs.coverage.GridCoverage.Mask;
import dev.gannet.envs.maps.OccupancyGrid;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.apache.commons.rng.UniformRandomProvider;

/** Compares the incremental structures with the same things worked out from nothing. */
class NaiveTwinsTest {
    private static final int[] ACROSS = {0, 1, 0, -1};
    private static final int[] DOWN = {-1, 0, 1, 0};

    private static byte state(Board board, int x, int y) {
        boolean inside = x >= 0 && y >= 0 && x < board.width && y < board.height;
        return inside ? board.cells[board.cell(x, y)] : Board.BLOCKED;
    }

    private static boolean connectedWithout(Board board, int cell) {
        OccupancyGrid grid = OccupancyGrid.of(
                board.width, board.height, (x, y) -> state(board, x, y) == Board.BLOCKED || board.cell(x, y) == cell);
        return grid.largestRegion().equals(grid);
    }

    @Property(seed = "1")
    void obstaclesAreCountedAndOnlyCuttingCellsArePassedOver(
            @ForAll @IntRange(min = 2, max = 9) int width,
            @ForAll @IntRange(min = 2, max = 9) int height,
            @ForAll long seed) {
        UniformRandomProvider random = Seeds.random(seed);
        Board board = new Board(width, height, 2);
        Obstacles obstacles = new Obstacles(board);
        for (int episode = 0; episode < 3; episode++) {
            int count = random.nextInt(width * height / 2 + 1);
            obstacles.scatter(count, board.cell(1, 1), random);
            int[] free = IntStream.range(0, board.cells.length)
                    .filter(cell -> board.cells[cell] == Board.UNCOVERED)
                    .toArray();
            assertThat(free).hasSize(width * height - count).contains(board.cell(1, 1));
            assertThat(connectedWithout(board, -1)).isTrue();
            for (int cell : free) {
                assertThat(obstacles.cuts(cell)).isEqualTo(!connectedWithout(board, cell));
            }
        }
    }

    @Property(seed = "1", tries = 40)
    void theViewAndTheMaskFollowAnyMoves(@ForAll @IntRange(min = 2, max = 12) int width, @ForAll long seed) {
        GridCoverage environment = GridCoverage.builder()
                .size(width, 7)
                .obstacleShare(0.25)
                .viewRadii(4, 3)
                .mask(Mask.SHORTEST_WAY)
                .build();
        Board board = environment.board();
        UniformRandomProvider random = Seeds.random(seed);
        for (int episode = 0; episode < 2; episode++) {
            Step step = Step.of(environment.reset(seed + episode), 0);
            int heading = 0;
            while (!step.ended()) {
                Observation seen = step.observation();
                assertThat(seen.part(0)).isEqualTo(near(environment, heading));
                assertThat(seen.part(1)).isEqualTo(far(environment, heading));
                int[] distances = distancesToUncovered(board);
                for (int action = 0; action < 4; action++) {
                    int next = board.neighbour(environment.cell(), (heading + action) % 4);
                    assertThat(seen.allows(action)).isEqualTo(distances[next] < distances[environment.cell()]);
                }
                // One move in five ignores the mask, which leaves the ways that were remembered.
                int action = random.nextInt(5) == 0
                        ? random.nextInt(4)
                        : Baseline.random()
                                .start(environment, random.nextLong())
                                .act(seen);
                heading = (heading + action) % 4;
                step = environment.step(action);
            }
        }
    }

    @Property(seed = "1", tries = 30)
    void shapingPaysTheFallInTheWholeAreasCost(@ForAll long seed) {
        GridCoverage environment = GridCoverage.builder()
                .size(7, 6)
                .rewards(new CoverageRewards(0, 0, 0, 0, 0, 0))
                .shaping(new CoverageShaping(1, 100, 10_000))
                .build();
        Step step = Step.of(environment.reset(seed), 0);
        Controller random = Baseline.random().start(environment, seed);
        while (!step.ended()) {
            int before = cost(environment.board());
            step = environment.step(random.act(step.observation()));
            assertThat(step.reward()).isEqualTo(before - cost(environment.board()));
        }
    }

    private static int cost(Board board) {
        int cost = 0;
        for (int cell = 0; cell < board.cells.length; cell++) {
            if (board.cells[cell] == Board.UNCOVERED) {
                int neighbours = Integer.bitCount(board.uncoveredAround(cell));
                boolean square = IntStream.of(cell + 1, cell + board.stride, cell + board.stride + 1)
                        .allMatch(other -> board.cells[other] == Board.UNCOVERED);
                // The Euler number is cells, less joins between two, plus squares of four.
                int euler = 100 - 50 * neighbours + (square ? 100 : 0);
                cost += 4 - neighbours + euler + 10_000 * Math.max(0, 2 - neighbours);
            }
        }
        return cost;
    }

    private static byte seen(GridCoverage environment, int heading, int ahead, int right) {
        return state(
                environment.board(),
                environment.x() + ahead * ACROSS[heading] - right * DOWN[heading],
                environment.y() + ahead * DOWN[heading] + right * ACROSS[heading]);
    }

    private static float[] near(GridCoverage environment, int heading) {
        float[] near = new float[9 * 9 * 2];
        for (int index = 0; index < 81; index++) {
            byte state = seen(environment, heading, 4 - index / 9, index % 9 - 4);
            near[2 * index] = state == Board.UNCOVERED ? 1 : 0;
            near[2 * index + 1] = state == Board.BLOCKED ? 1 : 0;
        }
        return near;
    }

    private static float[] far(GridCoverage environment, int heading) {
        float[] far = new float[7 * 7];
        for (int row = 0; row < 21; row++) {
            for (int column = 0; column < 21; column++) {
                far[row / 3 * 7 + column / 3] +=
                        seen(environment, heading, 10 - row, column - 10) == Board.UNCOVERED ? 1 : 0;
            }
        }
        for (int index = 0; index < far.length; index++) {
            far[index] = Math.round(far[index] * 255 / 9) / 255f;
        }
        return far;
    }

    private static int[] distancesToUncovered(Board board) {
        int[] distances = new int[board.cells.length];
        Arrays.setAll(distances, cell -> board.cells[cell] == Board.UNCOVERED ? 0 : 1000);
        for (int round = 0; round < board.width * board.height; round++) {
            for (int cell = 0; cell < distances.length; cell++) {
                for (int direction = 0; direction < 4 && board.cells[cell] == Board.COVERED; direction++) {
                    distances[cell] = Math.min(distances[cell], distances[board.neighbour(cell, direction)] + 1);
                }
            }
        }
        return distances;
    }
}
