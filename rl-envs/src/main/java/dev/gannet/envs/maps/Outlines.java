package dev.gannet.envs.maps;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.geom.Polygon;

/** Traces the free or the blocked cells of a grid as polygons. */
final class Outlines {
    private static final int[] DX = {1, 0, -1, 0};
    private static final int[] DY = {0, 1, 0, -1};
    private static final int UP = 3;

    /** Keeps cells that meet only at a corner apart, so that no ring touches itself or another. */
    private static final double NICK_CELLS = 1e-4;

    private final OccupancyGrid grid;
    private final double cellHeight;
    private final boolean free;
    private final GeometryFactory factory = new GeometryFactory();

    /** The region of each cell whose left side has been traced. */
    private final Map<Integer, Integer> traced = new HashMap<>();

    private Outlines(OccupancyGrid grid, double cellHeight, boolean free) {
        this.grid = grid;
        this.cellHeight = cellHeight;
        this.free = free;
    }

    /** In metres right and down from the grid's top left corner. */
    static Geometry of(OccupancyGrid grid, double cellHeight, boolean free) {
        return new Outlines(grid, cellHeight, free).polygons();
    }

    /** In reading order an outline is met before its holes, and a hole just below a cell of its region. */
    private Geometry polygons() {
        List<List<LinearRing>> regions = new ArrayList<>();
        int[] regionOfColumn = new int[grid.width()];
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                int cell = y * grid.width() + x;
                if (inside(x, y) && inside(x - 1, y)) {
                    regionOfColumn[x] = regionOfColumn[x - 1];
                } else if (inside(x, y)) {
                    regionOfColumn[x] =
                            traced.getOrDefault(cell, inside(x, y - 1) ? regionOfColumn[x] : regions.size());
                    if (regionOfColumn[x] == regions.size()) {
                        regions.add(new ArrayList<>());
                    }
                    if (!traced.containsKey(cell)) {
                        regions.get(regionOfColumn[x]).add(trace(x, y, regionOfColumn[x]));
                    }
                }
            }
        }
        return factory.createMultiPolygon(regions.stream()
                .map(rings -> factory.createPolygon(
                        rings.get(0), rings.stream().skip(1).toArray(LinearRing[]::new)))
                .toArray(Polygon[]::new));
    }

    /** Walks along cells, with them on its right, from the left side of one. */
    private LinearRing trace(int firstX, int firstY, int region) {
        List<Coordinate> corners = new ArrayList<>();
        int x = firstX;
        int y = firstY;
        int heading = UP;
        do {
            if (heading == UP) {
                traced.put(y * grid.width() + x, region);
            }
            int left = (heading + 3) % 4;
            boolean ahead = inside(x + DX[heading], y + DY[heading]);
            boolean diagonal = inside(x + DX[heading] + DX[left], y + DY[heading] + DY[left]);
            if (!ahead || diagonal) {
                double reach = !ahead && diagonal ? 0.5 - NICK_CELLS : 0.5;
                corners.add(new Coordinate(
                        (x + 0.5 + reach * (DX[heading] + DX[left])) * grid.cellMetres(),
                        (y + 0.5 + reach * (DY[heading] + DY[left])) * cellHeight));
            }
            if (ahead) {
                x += DX[heading] + (diagonal ? DX[left] : 0);
                y += DY[heading] + (diagonal ? DY[left] : 0);
                heading = diagonal ? left : heading;
            } else {
                heading = (heading + 1) % 4;
            }
        } while (x != firstX || y != firstY || heading != UP);
        corners.add(corners.get(0));
        return factory.createLinearRing(corners.toArray(Coordinate[]::new));
    }

    private boolean inside(int x, int y) {
        return grid.contains(x, y) && grid.free(x, y) == free;
    }
}
