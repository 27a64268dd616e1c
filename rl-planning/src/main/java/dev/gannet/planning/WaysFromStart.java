package dev.gannet.planning;

import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import java.util.Optional;

/** Shortest 4-neighbour ways from home to any cell, from one breadth-first search that is made when first needed. */
final class WaysFromStart implements Sorties.Ways {
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};

    private final RasterMap cells;
    private final OccupancyGrid region;
    private final Point home;
    private final int startX;
    private final int startY;

    /** Each cell's distance modulo 3, plus 1: enough to tell which neighbours are nearer. */
    private byte[] rings = {};

    WaysFromStart(RasterMap cells, OccupancyGrid region, Point home, Point start) {
        this.cells = cells;
        this.region = region;
        this.home = home;
        startX = cells.column(start);
        startY = cells.row(start);
    }

    @Override
    public Optional<Track> fromHome(Point target, Point next) {
        int x = cells.column(target);
        int y = cells.row(target);
        Track.Builder back = new Track.Builder(16).add(target);
        for (int direction = 0; x != startX || y != startY; ) {
            int nearer = (ring(x, y) + 1) % 3 + 1;
            while (ring(x + DX[direction], y + DY[direction]) != nearer) {
                direction = (direction + 1) % 4;
            }
            x += DX[direction];
            y += DY[direction];
            back.add(cells.centre(x, y));
        }
        return Optional.of(back.add(home).build().reversed());
    }

    private int ring(int x, int y) {
        if (rings.length == 0) {
            spread();
        }
        return region.free(x, y) ? rings[y * region.width() + x] : 0;
    }

    private void spread() {
        int width = region.width();
        rings = new byte[width * region.height()];
        int[] queue = new int[region.freeCells()];
        queue[0] = startY * width + startX;
        rings[queue[0]] = 1;
        for (int head = 0, tail = 1; head < tail; head++) {
            for (int direction = 0; direction < 4; direction++) {
                int x = queue[head] % width + DX[direction];
                int y = queue[head] / width + DY[direction];
                if (region.free(x, y) && rings[y * width + x] == 0) {
                    rings[y * width + x] = (byte) (rings[queue[head]] % 3 + 1);
                    queue[tail++] = y * width + x;
                }
            }
        }
    }
}
