package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.Optional;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.geom.util.AffineTransformation;

/**
 * An occupancy grid with its scale and its place. Points are in metres right and down from its top left corner, unless
 * a method speaks of the map's coordinates: those are column and row for most files, and metres for ROS maps.
 *
 * @hidden
 */
public final class RasterMap implements MapFile {
    private final OccupancyGrid grid;
    private final double cellHeightMetres;
    private final Frame frame;

    RasterMap(OccupancyGrid grid, double cellHeightMetres, Frame frame) {
        this.grid = grid;
        this.cellHeightMetres = cellHeightMetres;
        this.frame = frame;
    }

    /** A map in columns and rows, at the grid's own scale. */
    public static RasterMap of(OccupancyGrid grid) {
        double cell = grid.cellMetres();
        return new RasterMap(grid, cell, Frame.ofCells(cell, cell, Optional.empty()));
    }

    /** The cells. */
    public OccupancyGrid grid() {
        return grid;
    }

    /** The height of a cell, which differs from its width in an elevation grid in degrees. */
    public double cellHeightMetres() {
        return cellHeightMetres;
    }

    /** Whether the map's coordinates are metres, and not columns and rows. */
    public boolean inMetres() {
        return frame.origin().isPresent();
    }

    /** Where the map lies on Earth, if its file says. */
    public Optional<Projection> projection() {
        return frame.earth();
    }

    /** A point of a ROS map as Nav2 places it, which ignores the yaw of the origin. */
    public Point toNav2(Point metres) {
        return frame.unturned().toMap(metres);
    }

    /** The cells that are not free, as polygons. Nothing past the grid's edge is among them. */
    public Geometry blocked() {
        return Outlines.of(grid, cellHeightMetres, false);
    }

    /** The free cells, as polygons. */
    public Geometry free() {
        return Outlines.of(grid, cellHeightMetres, true);
    }

    /** A point in the map's coordinates. */
    public Point toMap(Point metres) {
        return frame.toMap(metres);
    }

    /** The inverse of {@link #toMap}. */
    public Point toMetres(Point map) {
        return frame.toMetres(map);
    }

    /** The centre of a cell. */
    public Point centre(int x, int y) {
        return new Point((x + 0.5) * grid.cellMetres(), (y + 0.5) * cellHeightMetres);
    }

    /** The column that holds a point; it may be off the grid. */
    public int column(Point point) {
        return (int) Math.floor(point.x() / grid.cellMetres());
    }

    /** The row that holds a point; it may be off the grid. */
    public int row(Point point) {
        return (int) Math.floor(point.y() / cellHeightMetres);
    }

    /**
     * This map in the options' cells. A cell is free only if all of it is free here, and every step between free cells
     * keeps the clearance. The map's coordinates do not change.
     */
    public RasterMap resampled(MapOptions options) {
        double width = options.cellMetres().orElse(grid.cellMetres());
        double height = options.cellMetres().orElse(cellHeightMetres);
        return new RasterMap(
                Resampling.of(grid, cellHeightMetres, width, height, options.clearanceMetres()), height, frame);
    }

    /** This map with every cell blocked that a shape overlaps. */
    public RasterMap without(Geometry shape) {
        return new RasterMap(Rasterizing.block(grid, cellHeightMetres, shape), cellHeightMetres, frame);
    }

    /**
     * This map with every cell blocked that is not free in a mask. A ROS mask lies over a ROS map by its own origin and
     * resolution; any other has the map's size.
     */
    public RasterMap without(RasterMap mask) {
        if (mask.inMetres()
                && !(mask.frame.equals(frame)
                        && mask.grid.width() == grid.width()
                        && mask.cellHeightMetres == cellHeightMetres)) {
            Checks.that(inMetres(), "it is placed in metres, but the map is not a ROS map");
            Point corner = toMetres(mask.toMap(new Point(0, 0)));
            Point right = toMetres(mask.toMap(new Point(1, 0)));
            Point down = toMetres(mask.toMap(new Point(0, 1)));
            Geometry kept = new AffineTransformation(
                            right.x() - corner.x(),
                            down.x() - corner.x(),
                            corner.x(),
                            right.y() - corner.y(),
                            down.y() - corner.y(),
                            corner.y())
                    .transform(mask.blocked());
            Envelope bounds = new Envelope(0, grid.width() * grid.cellMetres(), 0, grid.height() * cellHeightMetres);
            Checks.that(
                    kept.isEmpty() || bounds.intersects(kept.getEnvelopeInternal()),
                    "all that it forbids lies outside the map: check its origin");
            return without(kept);
        }
        Checks.that(
                mask.grid.width() == grid.width() && mask.grid.height() == grid.height(),
                "it has %d by %d cells, but the map has %d by %d",
                mask.grid.width(),
                mask.grid.height(),
                grid.width(),
                grid.height());
        OccupancyGrid both =
                OccupancyGrid.of(grid.width(), grid.height(), (x, y) -> grid.blocked(x, y) || mask.grid.blocked(x, y));
        return new RasterMap(both.withCellMetres(grid.cellMetres()), cellHeightMetres, frame);
    }

    /** Whether a straight leg touches no blocked cell and keeps a distance from each, and from the map's edge. */
    public boolean clear(Point from, Point to, double clearanceMetres) {
        if (grid.blocked(column(from), row(from)) || grid.blocked(column(to), row(to))) {
            return false;
        }
        double least = Math.max(clearanceMetres - 1e-7, 1e-7);
        double width = grid.cellMetres();
        int firstRow = (int) Math.max(-1, Math.floor((Math.min(from.y(), to.y()) - least) / cellHeightMetres));
        int lastRow = (int) Math.min(grid.height(), (Math.max(from.y(), to.y()) + least) / cellHeightMetres);
        for (int y = firstRow; y <= lastRow; y++) {
            double top = y * cellHeightMetres;
            boolean level = from.y() == to.y();
            double enters = level ? from.x() : xAt(from, to, top - least);
            double leaves = level ? to.x() : xAt(from, to, top + cellHeightMetres + least);
            int first = (int) Math.max(-1, Math.floor((Math.min(enters, leaves) - least) / width));
            int last = (int) Math.min(grid.width(), (Math.max(enters, leaves) + least) / width);
            for (int x = first; x <= last; x++) {
                if (grid.blocked(x, y) && distanceToCell(from, to, x * width, top) < least) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double xAt(Point from, Point to, double y) {
        return from.x() + (to.x() - from.x()) * Math.max(0, Math.min(1, (y - from.y()) / (to.y() - from.y())));
    }

    private double distanceToCell(Point from, Point to, double left, double top) {
        double[] xs = {left, left + grid.cellMetres(), left + grid.cellMetres(), left, left};
        double[] ys = {top, top, top + cellHeightMetres, top + cellHeightMetres, top};
        LineSegment leg = new LineSegment(from.x(), from.y(), to.x(), to.y());
        double least = Double.POSITIVE_INFINITY;
        for (int side = 0; side < 4; side++) {
            least = Math.min(least, leg.distance(new LineSegment(xs[side], ys[side], xs[side + 1], ys[side + 1])));
        }
        return least;
    }
}
