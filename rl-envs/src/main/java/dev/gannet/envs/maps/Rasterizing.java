package dev.gannet.envs.maps;

import java.util.BitSet;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

/** Blocks every cell that a shape overlaps. Blocks of cells are halved only along the shape's edge. */
final class Rasterizing {
    /** A shape that only touches a cell's side leaves it free. */
    private static final double INSET_METRES = 1e-8;

    private final OccupancyGrid grid;
    private final double cellHeight;
    private final PreparedGeometry shape;
    private final BitSet free;

    private Rasterizing(OccupancyGrid grid, double cellHeight, Geometry shape) {
        this.grid = grid;
        this.cellHeight = cellHeight;
        this.shape = PreparedGeometryFactory.prepare(shape);
        free = (BitSet) grid.free.clone();
    }

    /** The shape is in metres right and down from the grid's top left corner. */
    static OccupancyGrid block(OccupancyGrid grid, double cellHeight, Geometry shape) {
        Rasterizing job = new Rasterizing(grid, cellHeight, shape);
        job.block(0, 0, grid.width(), grid.height());
        return new OccupancyGrid(grid.width(), grid.height(), grid.cellMetres(), job.free);
    }

    private void block(int left, int top, int right, int bottom) {
        Envelope bounds = new Envelope(
                left * grid.cellMetres(), right * grid.cellMetres(), top * cellHeight, bottom * cellHeight);
        bounds.expandBy(-INSET_METRES);
        Geometry box = shape.getGeometry().getFactory().toGeometry(bounds);

        if (!shape.intersects(box)) {
            return;
        }
        if ((right - left == 1 && bottom - top == 1) || shape.containsProperly(box)) {
            for (int y = top; y < bottom; y++) {
                free.clear(grid.index(left, y), grid.index(right, y));
            }
        } else if (right - left > bottom - top) {
            block(left, top, (left + right) / 2, bottom);
            block((left + right) / 2, top, right, bottom);
        } else {
            block(left, top, right, (top + bottom) / 2);
            block(left, (top + bottom) / 2, right, bottom);
        }
    }
}
