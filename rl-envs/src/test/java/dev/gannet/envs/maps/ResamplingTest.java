package dev.gannet.envs.maps;

import static dev.gannet.envs.maps.MapOptions.DEFAULTS;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ResamplingTest {
    @Test
    void oneBlockedPixelBlocksItsCellAndAPartCellIsLeftOut() {
        RasterMap map = RasterMap.of(
                OccupancyGrid.parse(".....", "...#.", ".....", ".....").withCellMetres(0.15));
        assertThat(map.resampled(DEFAULTS.withCellMetres(0.3)).grid()).hasToString(".#\n..\n");
    }

    @Test
    void aClearanceIsRoundAndHoldsAtTheEdgeToo() {
        RasterMap map = RasterMap.of(OccupancyGrid.of(9, 9, (x, y) -> x == 4 && y == 4));
        assertThat(map.resampled(DEFAULTS.withClearanceMetres(0.5)).grid()).isEqualTo(map.grid());
        assertThat(map.resampled(DEFAULTS.withClearanceMetres(0.7)).grid())
                .isEqualTo(OccupancyGrid.of(
                        9, 9, (x, y) -> x % 8 == 0 || y % 8 == 0 || Math.abs(x - 4) + Math.abs(y - 4) <= 1));
    }

    @Test
    void voxelsKeepTheirClearance() {
        VoxelGrid voxels = VoxelGrid.of(7, 7, 7, (x, y, z) -> x == 3 && y == 3 && z == 3);
        assertThat(voxels.resampled(1, 1).freeVoxels()).isEqualTo(5 * 5 * 5 - 27);
        assertThat(voxels.resampled(2, 0).freeVoxels()).isEqualTo(27 - 1);
    }

    @Test
    void aLegThatTouchesACornerIsNotClear() {
        RasterMap map = RasterMap.of(OccupancyGrid.parse("..", "#."));
        assertThat(map.clear(map.centre(0, 0), map.centre(1, 1), 0)).isFalse();
        assertThat(map.clear(map.centre(0, 0), map.centre(1, 0), 0.5)).isTrue();
        assertThat(map.clear(map.centre(0, 0), map.centre(1, 0), 0.51)).isFalse();
    }

    @Property(seed = "1")
    void cellsEqualTheirDefinitionAndEveryStepIsClear(@ForAll long seed) {
        Random random = new Random(seed);
        RasterMap map = RasterMap.of(OccupancyGrid.of(20, 17, (x, y) -> random.nextInt(60) == 0));
        double cell = 0.5 + 3 * random.nextDouble();
        double clearance = 2.5 * random.nextDouble();
        RasterMap cells = map.resampled(DEFAULTS.withCellMetres(cell).withClearanceMetres(clearance));
        OccupancyGrid grid = cells.grid();
        double half = cell / 2 - 1e-9;
        assertThat(grid.withCellMetres(1)).isEqualTo(OccupancyGrid.of(grid.width(), grid.height(), (x, y) -> {
            boolean blocked = false;
            for (int i = 0; i < 22 * 19; i++) {
                int column = i % 22 - 1;
                int row = i / 22 - 1;
                double dx = Math.max(0, Math.abs(cells.centre(x, y).x() - column - 0.5) - 0.5);
                double dy = Math.max(0, Math.abs(cells.centre(x, y).y() - row - 0.5) - 0.5);
                boolean near = Math.hypot(dx, dy) < clearance
                        || (Math.min(dx, dy) < half && Math.max(dx, dy) < Math.max(clearance, half));
                blocked |= near && map.grid().blocked(column, row);
            }
            return blocked;
        }));
        for (int i = 0; i < grid.width() * grid.height(); i++) {
            int x = i % grid.width();
            int y = i / grid.width();
            for (int move = 1; move < 4; move++) {
                int toX = x + move % 2;
                int toY = y + move / 2;
                if (grid.free(x, y) && grid.free(toX, y) && grid.free(x, toY) && grid.free(toX, toY)) {
                    assertThat(map.clear(cells.centre(x, y), cells.centre(toX, toY), clearance))
                            .isTrue();
                }
            }
        }
    }

    @Property(seed = "1")
    void aLegIsClearExactlyWhereItsPointsAre(@ForAll long seed) {
        Random random = new Random(seed);
        RasterMap map = RasterMap.of(OccupancyGrid.of(12, 12, (x, y) -> random.nextInt(30) == 0));
        Point from = new Point(12 * random.nextDouble(), 12 * random.nextDouble());
        Point to = new Point(12 * random.nextDouble(), 12 * random.nextDouble());
        double least = Double.POSITIVE_INFINITY;
        for (int step = 0; step <= 500; step++) {
            Point at = from.towards(to, step / 500.0);
            for (int i = 0; i < 14 * 14; i++) {
                if (map.grid().blocked(i % 14 - 1, i / 14 - 1)) {
                    Point centre = map.centre(i % 14 - 1, i / 14 - 1);
                    Point nearest = new Point(
                            Math.max(centre.x() - 0.5, Math.min(centre.x() + 0.5, at.x())),
                            Math.max(centre.y() - 0.5, Math.min(centre.y() + 0.5, at.y())));
                    least = Math.min(least, at.distanceTo(nearest));
                }
            }
        }
        assertThat(map.clear(from, to, least + 0.001)).isFalse();
        assertThat(least < 0.02 || map.clear(from, to, least - 0.02)).isTrue();
    }
}
