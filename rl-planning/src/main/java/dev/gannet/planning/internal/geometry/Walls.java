package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Polygon;

/**
 * A polygon's edges, to ask whether a leg meets one. Routing asks this millions of times, and JTS's predicates build
 * geometries and an index for each. Edges in ring order lie close together, so halving their list gives a tree of boxes.
 */
final class Walls {
    private final Line2D.Double[] edges;

    /** The children of box i are boxes 2i and 2i + 1. */
    private final Envelope[] boxes;

    Walls(Polygon polygon) {
        List<Line2D.Double> all = new ArrayList<>();
        for (Coordinate[] ring : Geometries.rings(polygon)) {
            for (int i = 1; i < ring.length; i++) {
                all.add(new Line2D.Double(ring[i - 1].x, ring[i - 1].y, ring[i].x, ring[i].y));
            }
        }
        edges = all.toArray(Line2D.Double[]::new);
        boxes = new Envelope[4 * edges.length];
        enclose(1, 0, edges.length);
    }

    private Envelope enclose(int box, int from, int to) {
        boxes[box] = new Envelope(edges[from].x1, edges[from].x2, edges[from].y1, edges[from].y2);
        if (to - from > 1) {
            boxes[box].expandToInclude(enclose(2 * box, from, (from + to) / 2));
            boxes[box].expandToInclude(enclose(2 * box + 1, (from + to) / 2, to));
        }
        return boxes[box];
    }

    boolean block(Point from, Point to) {
        return from.distanceTo(to) > 0 && block(from, to, 1, 0, edges.length);
    }

    private boolean block(Point a, Point b, int box, int from, int to) {
        Envelope bounds = boxes[box];
        double dx = b.x() - a.x();
        double dy = b.y() - a.y();
        // Twice the offset between the centres. The box and the leg are apart along x, y or the leg's normal, if at
        // all.
        double x = bounds.getMinX() + bounds.getMaxX() - a.x() - b.x();
        double y = bounds.getMinY() + bounds.getMaxY() - a.y() - b.y();
        double width = bounds.getWidth() + 1e-6;
        double height = bounds.getHeight() + 1e-6;
        if (Math.abs(x) > width + Math.abs(dx)
                || Math.abs(y) > height + Math.abs(dy)
                || Math.abs(x * dy - y * dx) > width * Math.abs(dy) + height * Math.abs(dx)) {
            return false;
        }
        return to - from == 1
                ? edges[from].intersectsLine(a.x(), a.y(), b.x(), b.y())
                : block(a, b, 2 * box, from, (from + to) / 2) || block(a, b, 2 * box + 1, (from + to) / 2, to);
    }
}
