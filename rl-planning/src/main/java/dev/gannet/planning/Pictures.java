package dev.gannet.planning;

import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.planning.internal.geometry.Geometries;
import java.awt.Shape;
import java.awt.image.BufferedImage;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.awt.ShapeWriter;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;

/** Draws plans. Blocked space is dark, what cannot be reached grey, and what is missed yellow. */
final class Pictures {

    private Pictures() {}

    static BufferedImage grid(RasterMap cells, Picture.CellColors free, Mission mission) {
        OccupancyGrid grid = cells.grid();
        return Picture.grid(grid.width(), grid.height(), (x, y) -> grid.free(x, y) ? free.at(x, y) : Palette.OBSTACLE)
                .path(trail(
                        mission, point -> point.x() / grid.cellMetres(), point -> point.y() / cells.cellHeightMetres()))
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
                view(above, trail(mission, point -> point.x() / cubeMetres, point -> point.y() / cubeMetres)),
                view(side, trail(mission, point -> point.x() / cubeMetres, point -> point.z() / cubeMetres)));
    }

    private static BufferedImage view(int[][] depths, Trail trail) {
        return Picture.yUp(depths[0].length, depths.length)
                .cells(
                        depths[0].length,
                        depths.length,
                        (x, y) ->
                                Palette.blend(Palette.FREE, Palette.OBSTACLE, 0.8 * depths[y][x] / (depths[y][x] + 4)))
                .path(trail)
                .frame()
                .image();
    }

    static BufferedImage polygons(
            Geometry ground, Geometry forbidden, Geometry missed, Geometry cutOff, Mission mission) {
        Envelope bounds = mission.bounds();
        bounds.expandToInclude(ground.getEnvelopeInternal());
        bounds.expandBy(0.04 * bounds.maxExtent());
        Geometry shown = Geometries.common(forbidden, Geometries.FACTORY.toGeometry(bounds));
        return Picture.yUp(bounds.getWidth(), bounds.getHeight())
                .fill(shape(ground, bounds), Palette.COVERED)
                .outline(shape(ground, bounds), Palette.OBSTACLE, 1)
                .fill(shape(shown, bounds), Palette.OBSTACLE)
                .fill(shape(missed, bounds), Palette.GOAL)
                .fill(shape(cutOff, bounds), Palette.UNKNOWN)
                .path(trail(mission, point -> point.x() - bounds.getMinX(), point -> point.y() - bounds.getMinY()))
                .image();
    }

    private static Shape shape(Geometry geometry, Envelope bounds) {
        Geometry polygons = Geometries.FACTORY.buildGeometry(Geometries.polygons(geometry));
        return new ShapeWriter()
                .toShape(AffineTransformation.translationInstance(-bounds.getMinX(), -bounds.getMinY())
                        .transform(polygons));
    }

    private static Trail trail(Mission mission, ToDoubleFunction<Point> across, ToDoubleFunction<Point> along) {
        Trail trail = new Trail();
        for (Sortie sortie : mission.sorties()) {
            Track track = sortie.track().merged();
            for (int i = 0; i < track.size(); i++) {
                trail.add(across.applyAsDouble(track.point(i)), along.applyAsDouble(track.point(i)));
            }
        }
        return trail;
    }
}
