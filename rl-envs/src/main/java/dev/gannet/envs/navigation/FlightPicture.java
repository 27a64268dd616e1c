package dev.gannet.envs.navigation;

import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** A flight from above, over a strip with its height step by step and the roofs that it has crossed. */
final class FlightPicture {
    private FlightPicture() {}

    static BufferedImage of(Flight flight) {
        World world = flight.world();
        int width = world.sizeX();
        int stripRows = Math.max(2, Math.max(width, world.sizeY()) / 4);
        int rows = stripRows + world.sizeY();
        Picture picture = Picture.yUp(width, rows).cells(width, rows, (x, row) -> {
            int roof = row < stripRows ? 0 : world.roof(x, row - stripRows);
            return roof == 0
                    ? Palette.FREE
                    : Palette.blend(Palette.COVERED, Palette.OBSTACLE, 0.1 + 0.9 * roof / world.sizeZ());
        });
        List<Voxel> path = flight.path();
        Voxel goal = flight.goal().centre();
        double stepWidth = width / (Math.max(path.size(), flight.goal().metresFrom(path.get(0))) + 1);
        double margin = 0.1 * stripRows;
        double layerHeight = (stripRows - 2 * margin) / world.sizeZ();
        Trail above = new Trail();
        Trail beside = new Trail();
        for (int index = 0; index < path.size(); index++) {
            Voxel cell = path.get(index);
            above.add(cell.x() + 0.5, stripRows + cell.y() + 0.5);
            beside.add((index + 1) * stepWidth, margin + (cell.z() + 0.5) * layerHeight);
            int roof = world.roof(cell.x(), cell.y());
            double floor = margin + (roof <= cell.z() ? roof : 0) * layerHeight;
            picture.fill(new Rectangle2D.Double((index + 0.4) * stepWidth, 0, 1.2 * stepWidth, floor), Palette.UNKNOWN);
        }
        double goalHeight = margin + (goal.z() + 0.5) * layerHeight;
        return picture.fill(new Rectangle2D.Double(0, 0, width, margin), Palette.UNKNOWN)
                .outline(new Line2D.Double(0, goalHeight, width, goalHeight), Palette.GOAL, 1)
                .outline(new Line2D.Double(0, stripRows, width, stripRows), Palette.OBSTACLE, 1)
                .dot(goal.x() + 0.5, stripRows + goal.y() + 0.5, 8, Palette.GOAL)
                .path(above)
                .path(beside)
                .frame()
                .image();
    }
}
