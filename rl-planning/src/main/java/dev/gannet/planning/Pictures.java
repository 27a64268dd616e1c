package dev.gannet.planning;

import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.planning.internal.geometry.Geometries;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.awt.ShapeWriter;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Draws plans. Blocked space is dark, what cannot be reached grey, and what is missed yellow. */
final class Pictures {

    private static final int FINE_CELLS = 1000;

    private Pictures() {}

    /** Only the part that holds free cells: a robot's map is mostly unknown space. */
    static BufferedImage grid(RasterMap cells, Picture.CellColors free, Mission mission) {
        OccupancyGrid grid = cells.grid();
        Rectangle view = new Rectangle(0, 0, -1, -1);
        for (int y = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                if (grid.free(x, y)) {
                    view.add(x, y);
                }
            }
        }
        int margin = 1 + Math.max(view.width, view.height) / 50;
        view.grow(margin, margin);
        Rectangle shown = view.intersection(new Rectangle(grid.width(), grid.height()));
        Picture.CellColors colors =
                (x, y) -> grid.free(shown.x + x, shown.y + y) ? free.at(shown.x + x, shown.y + y) : Palette.OBSTACLE;
        // A robot is many pixels wide, so its path needs no room for each.
        Picture picture = cells.inMetres() && Math.max(shown.width, shown.height) < FINE_CELLS
                ? Picture.yDown(shown.width, shown.height).cells(shown.width, shown.height, colors)
                : Picture.grid(shown.width, shown.height, colors);
        return paths(
                        picture,
                        mission,
                        point -> point.x() / grid.cellMetres() - shown.x,
                        point -> point.y() / cells.cellHeightMetres() - shown.y)
                .frame()
                .image();
    }

    /** From above and from the side, darker where more is in the line of sight. */
    static BufferedImage voxels(VoxelGrid cubes, double cubeMetres, Mission mission) {
        int[][] above = new int[cubes.sizeY()][cubes.sizeX()];
        int[][] side = new int[cubes.sizeZ()][cubes.sizeX()];
        for (int z = 0; z < cubes.sizeZ(); z++) {
            for (int y = 0; y < cubes.sizeY(); y++) {
                for (int x = 0; x < cubes.sizeX(); x++) {
                    int blocked = cubes.blocked(x, y, z) ? 1 : 0;
                    above[y][x] += blocked;
                    side[z][x] += blocked;
                }
            }
        }
        return Picture.beside(
                paths(depths(above), mission, point -> point.x() / cubeMetres, point -> point.y() / cubeMetres)
                        .frame()
                        .image(),
                paths(depths(side), mission, point -> point.x() / cubeMetres, point -> point.z() / cubeMetres)
                        .frame()
                        .image());
    }

    private static Picture depths(int[][] depths) {
        return Picture.yUp(depths[0].length, depths.length)
                .cells(
                        depths[0].length,
                        depths.length,
                        (x, y) ->
                                Palette.blend(Palette.FREE, Palette.OBSTACLE, 0.8 * depths[y][x] / (depths[y][x] + 4)));
    }

    static BufferedImage polygons(
            Geometry ground, Geometry forbidden, Geometry missed, Geometry cutOff, Mission mission) {
        Envelope bounds = mission.bounds();
        bounds.expandToInclude(ground.getEnvelopeInternal());
        bounds.expandBy(0.04 * bounds.maxExtent());
        Geometry shown = Geometries.common(forbidden, Geometries.FACTORY.toGeometry(bounds));
        Picture picture = Picture.yUp(bounds.getWidth(), bounds.getHeight())
                .fill(shape(ground, bounds), Palette.COVERED)
                .outline(shape(ground, bounds), Palette.OBSTACLE, 1)
                .fill(shape(shown, bounds), Palette.OBSTACLE)
                .fill(shape(missed, bounds), Palette.GOAL)
                .fill(shape(cutOff, bounds), Palette.UNKNOWN);
        return paths(picture, mission, point -> point.x() - bounds.getMinX(), point -> point.y() - bounds.getMinY())
                .image();
    }

    private static Shape shape(Geometry geometry, Envelope bounds) {
        Geometry polygons = Geometries.FACTORY.buildGeometry(Geometries.polygons(geometry));
        return new ShapeWriter()
                .toShape(AffineTransformation.translationInstance(-bounds.getMinX(), -bounds.getMinY())
                        .transform(polygons));
    }

    /** One for each vehicle. */
    private static Picture paths(
            Picture picture, Mission mission, ToDoubleFunction<Point> across, ToDoubleFunction<Point> along) {
        Map<Integer, Trail> trails = new TreeMap<>();
        for (Sortie sortie : mission.sorties()) {
            Trail trail = trails.computeIfAbsent(sortie.vehicle(), vehicle -> new Trail());
            sortie.track()
                    .merged()
                    .points()
                    .forEach(point -> trail.add(across.applyAsDouble(point), along.applyAsDouble(point)));
        }
        trails.values().forEach(picture::path);
        return picture;
    }
}
