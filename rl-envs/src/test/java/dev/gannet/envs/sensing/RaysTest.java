package dev.gannet.envs.sensing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RaysTest {
    @Test
    void aWallHidesWhatIsBehindIt() {
        BitGrid open = BitGrid.of(9, 9, (x, y) -> x != 5);
        View view = Rays.disc(2).newView();
        view.look(open, 4, 4, 0);
        BitGrid unseen = BitGrid.of(9, 9, (x, y) -> true);
        // Of the disc's 13 cells, 3 are wall and 1 is behind it.
        assertThat(view.countFreeIn(unseen)).isEqualTo(9);
        assertThat(view.takeFreeFrom(unseen, (x, y) -> assertThat(x).isLessThan(5)))
                .isEqualTo(9);
        assertThat(view.takeWallsFrom(unseen, (x, y) -> assertThat(x).isEqualTo(5)))
                .isEqualTo(3);
        assertThat(unseen.count()).isEqualTo(81 - 12);
    }

    @Property(seed = "1", tries = 60)
    void seesWhatWalkingEveryRaySees(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 36) int radius,
            @ForAll @IntRange(min = 1, max = 6) int sixths) {
        SplittableRandom random = new SplittableRandom(seed);
        int rarity = random.nextInt(3, 60);
        BitGrid open = BitGrid.of(70, 30, (x, y) -> random.nextInt(rarity) > 0);
        int fromX = random.nextInt(70);
        int fromY = random.nextInt(30);
        int heading = random.nextInt(-360, 360);
        View view = Rays.fan(radius, 60 * sixths).newView();
        view.look(open, fromX, fromY, Math.toRadians(heading));
        List<String> wrong = new ArrayList<>();
        for (int y = -2; y < 32; y++) {
            for (int x = -2; x < 72; x++) {
                int dx = x - fromX;
                int dy = y - fromY;
                double off = Math.abs(Math.IEEEremainder(Math.toDegrees(Math.atan2(dy, dx)) - heading, 360));
                boolean inField = Math.hypot(dx, dy) <= radius && (off <= 30 * sixths + 1e-9 || (dx == 0 && dy == 0));
                boolean wall = inField
                        && !open.has(x, y)
                        && (clear(open, fromX, fromY, x - Integer.signum(dx), y)
                                || clear(open, fromX, fromY, x, y - Integer.signum(dy)));
                if (view.seesFree(x, y) != (inField && clear(open, fromX, fromY, x, y))
                        || view.seesWall(x, y) != wall
                        || view.seesFree(x, y) != ((view.freeRun(x - 40, y) >>> 40 & 1) != 0)) {
                    wrong.add(x + "," + y);
                }
            }
        }
        assertThat(wrong).isEmpty();
    }

    private static boolean clear(BitGrid open, int fromX, int fromY, int toX, int toY) {
        Line2D ray = new Line2D.Double(fromX, fromY, toX, toY);
        for (int y = Math.min(fromY, toY); y <= Math.max(fromY, toY); y++) {
            for (int x = Math.min(fromX, toX); x <= Math.max(fromX, toX); x++) {
                if (!open.has(x, y) && ray.intersects(x - 0.500001, y - 0.500001, 1.000002, 1.000002)) {
                    return false;
                }
            }
        }
        return true;
    }
}
