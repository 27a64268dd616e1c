package dev.gannet.envs.maps;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class GridSearchTest {
    @Test
    void aDiagonalCutsNoCorner() {
        OccupancyGrid grid = OccupancyGrid.parse("...", ".#.", "...");
        assertThat(GridSearch.eightWay(grid).find(0, 0, 2, 2).orElseThrow().length())
                .isEqualTo(4);
        assertThat(GridSearch.eightWay(OccupancyGrid.parse(".#", "#.")).find(0, 0, 1, 1))
                .isEmpty();
    }

    @Test
    void tallCellsCostMore() {
        GridSearch search = GridSearch.eightWay(OccupancyGrid.parse("..", "..", ".."), 0.75);
        assertThat(search.find(0, 0, 1, 2).orElseThrow().length()).isEqualTo(1.25 + 0.75);
        assertThat(GridSearch.fourWay(OccupancyGrid.parse("..", ".."))
                        .find(0, 0, 1, 1)
                        .orElseThrow()
                        .size())
                .isEqualTo(3);
    }

    @Test
    void aLiveMapMayChangeAndAGoalMayBeARegion() {
        boolean[] wall = {false};
        GridSearch search = GridSearch.of(9, 1, 1, (x, y, z) -> wall[0] && x == 7);
        assertThat(search.find(0, 0, 0, 8, 0, 0).orElseThrow().length()).isEqualTo(8);
        wall[0] = true;
        assertThat(search.find(0, 0, 0, 8, 0, 0)).isEmpty();
        assertThat(search.findNear(0, 0, 0, 8, 0, 0, 3).orElseThrow().length()).isEqualTo(5);
    }

    @Property(seed = "1", tries = 30)
    void lengthsEqualThoseOfPlainRelaxation(@ForAll long seed, @ForAll boolean flat) {
        Random random = new Random(seed);
        int n = flat ? 12 : 5;
        int layers = flat ? 1 : n;
        VoxelGrid grid = VoxelGrid.of(n, n, layers, (x, y, z) -> x + y + z > 0 && random.nextInt(5) == 0);
        double[] best = new double[n * n * layers];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        best[0] = 0;
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int i = 0; i < best.length * 27; i++) {
                int cell = i / 27;
                int[] at = {cell % n, cell / n % n, cell / n / n};
                int[] by = {i % 3 - 1, i / 3 % 3 - 1, i / 9 % 3 - 1};
                boolean open = true;
                for (int c = 0; c < 8; c++) {
                    open &= grid.free(at[0] + c % 2 * by[0], at[1] + c / 2 % 2 * by[1], at[2] + c / 4 * by[2]);
                }
                int next = cell + by[0] + n * by[1] + n * n * by[2];
                double length = best[cell] + Math.sqrt(by[0] * by[0] + by[1] * by[1] + by[2] * by[2]);
                if (open && length < best[next]) {
                    best[next] = length;
                    changed = true;
                }
            }
        }
        GridSearch search = flat ? GridSearch.eightWay(grid.layer(0)) : GridSearch.of(grid);
        for (int cell = 0; cell < best.length; cell++) {
            double found = search.find(0, 0, 0, cell % n, cell / n % n, cell / n / n)
                    .map(GridPath::length)
                    .orElse(Double.POSITIVE_INFINITY);
            assertThat(found).isCloseTo(best[cell], within(1e-9));
            if (flat) {
                assertThat(grid.layer(0).regionOf(0, 0).free(cell % n, cell / n))
                        .isEqualTo(Double.isFinite(found));
            }
        }
    }
}
