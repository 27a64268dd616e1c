package dev.gannet.envs.sensing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class BitGridTest {
    @Property(seed = "1", tries = 60)
    void runsAgreeWithAnArrayOfBooleans(@ForAll long seed, @ForAll @IntRange(min = 1, max = 200) int width) {
        SplittableRandom random = new SplittableRandom(seed);
        BitGrid grid = new BitGrid(width, 3);
        boolean[][] twin = new boolean[3][width];
        int count = 0;
        for (int round = 0; round < 60; round++) {
            int x = random.nextInt(-70, width + 5);
            int y = random.nextInt(-1, 4);
            long bits = random.nextLong();
            boolean adding = random.nextBoolean();
            if (adding) {
                grid.addRun(x, y, bits);
            } else {
                grid.removeRun(x, y, bits);
            }
            long expected = 0;
            for (int bit = 0; bit < 64; bit++) {
                if (y >= 0 && y < 3 && x + bit >= 0 && x + bit < width) {
                    if ((bits >>> bit & 1) != 0 && twin[y][x + bit] != adding) {
                        twin[y][x + bit] = adding;
                        count += adding ? 1 : -1;
                    }
                    expected |= twin[y][x + bit] ? 1L << bit : 0;
                }
            }
            assertThat(grid.run(x, y)).isEqualTo(expected);
            assertThat(grid.has(x, y)).isEqualTo((expected & 1) != 0);
            assertThat(grid.count()).isEqualTo(count);
        }
        grid.fill();
        assertThat(grid.count()).isEqualTo(3 * width);
    }

    @Property(seed = "1", tries = 300)
    void aSegmentIsHeldUnlessItCrossesAMissingCell(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        BitGrid grid = BitGrid.of(8, 8, (x, y) -> random.nextInt(8) > 0);
        double[] ends = random.doubles(4, -0.5, 8.5).toArray();
        Line2D line = new Line2D.Double(ends[0], ends[1], ends[2], ends[3]);
        boolean clear = true;
        for (int y = -1; y <= 8; y++) {
            for (int x = -1; x <= 8; x++) {
                clear &= grid.has(x, y) || !line.intersects(x, y, 1, 1);
            }
        }
        assertThat(grid.holdsSegment(ends[0], ends[1], ends[2], ends[3])).isEqualTo(clear);
    }
}
