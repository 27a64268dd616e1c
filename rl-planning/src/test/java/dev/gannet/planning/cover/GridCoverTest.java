package dev.gannet.planning.cover;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gannet.envs.maps.GridSearch;
import dev.gannet.envs.maps.OccupancyGrid;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GridCoverTest {
    private static final OptionalDouble BY_WORK = OptionalDouble.empty();

    private static OccupancyGrid world(long seed, int side, int oneIn) {
        Random random = new Random(seed);
        return OccupancyGrid.of(side, side, (x, y) -> !(x == 1 && y == 1) && random.nextInt(oneIn) == 0)
                .regionOf(1, 1);
    }

    private static void assertCovers(OccupancyGrid region, Walk walk, boolean returns) {
        Set<List<Integer>> seen = new HashSet<>();
        for (int i = 0; i < walk.size(); i++) {
            assertThat(region.free(walk.x(i), walk.y(i))).isTrue();
            assertThat(i == 0 || Math.abs(walk.x(i) - walk.x(i - 1)) + Math.abs(walk.y(i) - walk.y(i - 1)) == 1)
                    .isTrue();
            seen.add(List.of(walk.x(i), walk.y(i)));
        }
        assertThat(seen).hasSize(region.freeCells()).hasSize(walk.covered());
        int last = returns ? walk.size() - 1 : 0;
        assertThat(List.of(walk.x(0), walk.y(0), walk.x(last), walk.y(last))).containsOnly(1);
    }

    @Property(seed = "1", tries = 20)
    void everyMethodCoversAllAndTheSearchIsNeverLonger(@ForAll long seed, @ForAll boolean returns) {
        OccupancyGrid region = world(seed, 3 + Math.floorMod(seed, 8), 4);
        GridCover cover = GridCover.from(region, 1, 1, returns);
        Walk searched = cover.search(0, BY_WORK, seed).walk();
        for (Walk walk : List.of(cover.fewestNeighbours(), cover.boustrophedon(0), searched)) {
            assertCovers(region, walk, returns);
            assertThat(searched.size()).isLessThanOrEqualTo(walk.size());
        }
    }

    @Property(seed = "1", tries = 30)
    void onSmallMapsTheSearchFindsTheOptimum(@ForAll long seed, @ForAll boolean returns) {
        OccupancyGrid region = world(seed, 4, 5);
        assertThat(GridCover.from(region, 1, 1, returns)
                                .search(0, BY_WORK, 1)
                                .walk()
                                .size()
                        - 1)
                .isEqualTo(fewestSteps(region, returns));
    }

    /** Breadth-first over (covered set, cell) on a 4 by 4 grid. */
    private static int fewestSteps(OccupancyGrid region, boolean returns) {
        int[] steps = new int[1 << 20];
        Arrays.fill(steps, -1);
        Queue<Integer> queue = new ArrayDeque<>(List.of((1 << 9) | 5));
        steps[queue.peek()] = 0;
        while (true) {
            int state = queue.remove();
            if (Integer.bitCount(state >> 4) == region.freeCells() && (!returns || (state & 15) == 5)) {
                return steps[state];
            }
            for (int[] move : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int x = (state & 3) + move[0];
                int y = ((state >> 2) & 3) + move[1];
                int next = (state & ~15) | (16 << (4 * y + x)) | (4 * y + x);
                if (region.free(x, y) && steps[next] < 0) {
                    steps[next] = steps[state] + 1;
                    queue.add(next);
                }
            }
        }
    }

    @Test
    void theSearchHalvesTheRepeatsInClutterAndOneSeedDecidesIt() {
        GridCover cover = GridCover.from(world(3, 20, 8), 1, 1, false);
        GridCover.Searched first = cover.search(0, BY_WORK, 7);
        GridCover.Searched second = cover.search(0, BY_WORK, 7);
        assertThat(first.walk().repeats()).isLessThan(cover.fewestNeighbours().repeats() / 2);
        if (first.repeatable() && second.repeatable()) {
            assertThat(second.walk()).usingRecursiveComparison().isEqualTo(first.walk());
        }
    }

    @Test
    void aPriceBuysFewerTurns() {
        GridCover cover = GridCover.from(world(3, 14, 8), 1, 1, false);
        Walk free = cover.search(0, BY_WORK, 1).walk();
        Walk priced = cover.search(3, BY_WORK, 1).walk();
        assertThat(priced.size() + 3 * priced.turns()).isLessThan(free.size() + 3 * free.turns());
    }

    @Test
    void lanesRunTheLongWay() {
        Walk walk = GridCover.from(OccupancyGrid.of(3, 9, (x, y) -> false), 0, 0, false)
                .boustrophedon(0);
        assertThat(List.of(walk.size(), walk.turns())).containsExactly(27, 4);
    }

    @Property(seed = "1", tries = 20)
    void distancesEqualThoseOfAStar(@ForAll long seed) {
        OccupancyGrid region = world(seed, 12, 4);
        CellGraph graph = new CellGraph(region);
        Distances distances = new Distances(graph);
        GridSearch plain = GridSearch.fourWay(region);
        for (int cell = 1; cell < graph.size; cell++) {
            int steps = plain.find(graph.x[0], graph.y[0], graph.x[cell], graph.y[cell])
                            .orElseThrow()
                            .size()
                    - 1;
            assertThat(distances.between(0, cell, steps - 1)).isGreaterThan(steps - 1);
            assertThat(distances.between(cell, 0, steps)).isEqualTo(steps);
        }
    }
}
