package dev.gannet.envs.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PictureTest {
    private static Color at(BufferedImage image, int x, int y) {
        return new Color(image.getRGB(x, y));
    }

    @Test
    void rowZeroAndShapesFollowTheDirectionOfY() {
        Picture.CellColors corner = (x, y) -> x == 0 && y == 0 ? Palette.OBSTACLE : Palette.FREE;
        Rectangle2D right = new Rectangle2D.Double(10, 0, 10, 5);
        BufferedImage up = Picture.yUp(20, 10)
                .cells(2, 2, corner)
                .fill(right, Palette.GOAL)
                .image();
        BufferedImage down = Picture.yDown(20, 10)
                .cells(2, 2, corner)
                .fill(right, Palette.GOAL)
                .image();
        assertThat(List.of(at(up, 299, 150), at(up, 300, 150), at(up, 299, 149), at(up, 300, 149)))
                .containsExactly(Palette.OBSTACLE, Palette.GOAL, Palette.FREE, Palette.FREE);
        assertThat(List.of(at(down, 299, 149), at(down, 300, 149), at(down, 299, 150), at(down, 300, 150)))
                .containsExactly(Palette.OBSTACLE, Palette.GOAL, Palette.FREE, Palette.FREE);
    }

    @Test
    void aPathIsColouredByTimeAndMarkedAtBothEnds() {
        Trail trail = new Trail().add(0.5, 0.5).add(1.5, 0.5).add(2.5, 0.5);
        BufferedImage image =
                Picture.grid(3, 1, (x, y) -> Palette.FREE).path(trail).image();
        assertThat(List.of(at(image, 100, 100), at(image, 200, 100), at(image, 400, 100), at(image, 500, 100)))
                .containsExactly(Palette.START, Palette.time(0.25), Palette.time(0.75), Palette.END);
    }

    @Test
    void aGridGrowsWithItsCellsUpToALimit() {
        assertThat(IntStream.of(7, 500, 2000, 100_000)
                        .map(columns -> Picture.grid(columns, 1, (x, y) -> Palette.FREE)
                                .image()
                                .getWidth()))
                .containsExactly(595, 2000, 4000, 4096);
    }

    @Test
    void aTrailKeepsItsPointsAsItGrows() {
        Trail trail = new Trail();
        IntStream.range(0, 100).forEach(index -> trail.add(index, -index));
        assertThat(List.of(trail.x(31), trail.y(99))).containsExactly(31.0, -99.0);
        trail.clear();
        assertThatThrownBy(() -> trail.x(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }
}
