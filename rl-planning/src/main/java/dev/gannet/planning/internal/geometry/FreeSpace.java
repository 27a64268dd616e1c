package dev.gannet.planning.internal.geometry;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.GeometryFixer;

/**
 * Where a vehicle's centre may be, as polygons. Waypoints come from a region that is a little smaller than the one for
 * legs, so that rounding never decides. It serves one thread.
 *
 * @hidden
 */
public final class FreeSpace {
    private final Geometry forLegs;
    private final Geometry forWaypoints;
    private final double cornerSquareMetres;
    private final List<Polygon> pieces;
    private final Map<Double, VisibilityGraph> graphs = new HashMap<>();

    /**
     * The region for waypoints lies within the one for legs.
     *
     * @param cornerSquareMetres the floor that a traced outline may give up to lose a corner; 0 for one that was drawn
     */
    public FreeSpace(Geometry forLegs, Geometry forWaypoints, double cornerSquareMetres) {
        this.forLegs = forLegs;
        this.forWaypoints = forWaypoints;
        this.cornerSquareMetres = cornerSquareMetres;
        pieces = Geometries.polygons(forWaypoints).stream()
                .sorted(Comparator.comparingDouble(piece -> -piece.getArea()))
                .toList();
    }

    /** The floor that an outline may give up to lose a corner. */
    public double cornerSquareMetres() {
        return cornerSquareMetres;
    }

    /** Where legs may lie. */
    public Geometry forLegs() {
        return forLegs;
    }

    /** The separate pieces in which waypoints may lie, largest first. */
    public List<Polygon> pieces() {
        return pieces;
    }

    /** The part of a shape in which waypoints may lie. */
    public Geometry within(Geometry shape) {
        return Geometries.common(forWaypoints, shape);
    }

    /** This space less a shape, from which waypoints keep a margin. */
    public FreeSpace without(Geometry barred, double marginMetres) {
        return new FreeSpace(
                Geometries.minus(forLegs, barred),
                Geometries.minus(forWaypoints, Geometries.grown(barred, marginMetres)),
                cornerSquareMetres);
    }

    /** Whether a way may begin or end at a point. */
    public boolean contains(Point point) {
        return graph().contains(point);
    }

    /** Whether a way leads from one point to another. */
    public boolean joins(Point from, Point to) {
        return graph().joins(from, to);
    }

    /** Whether straight legs through these points stay in it. */
    public boolean holds(List<Point> line) {
        return graph().holds(line);
    }

    /** The shortest track between two points; empty if there is none. */
    public Optional<Track> route(Point from, Point to) {
        // From a cranny that smoothing has closed, only finer corners lead out.
        return Stream.of(1.0, 0.03, 0.0)
                .limit(joins(from, to) ? 3 : 0)
                .map(share -> share * cornerSquareMetres)
                .distinct()
                .flatMap(smoothing -> graph(smoothing).route(from, to).stream())
                .findFirst();
    }

    /** The length of the route between each two points; infinite where there is none. */
    public double[][] lengths(List<Point> points) {
        return graph().lengths(points);
    }

    /** A piece's rings with few corners, at a share of this space's smoothing. They may cross each other, but no wall. */
    public List<Coordinate[]> smoothRings(Polygon piece, double share) {
        return rings(piece, share * cornerSquareMetres, (from, to) -> holds(List.of(from, to)));
    }

    /** A piece with fewer corners. */
    public Geometry smoothed(Polygon piece, double share) {
        return enclosed(smoothRings(piece, share), piece);
    }

    /** The part of a piece that its smoothed rings enclose. */
    public static Geometry enclosed(List<Coordinate[]> rings, Polygon piece) {
        List<Geometry> filled = rings.stream()
                .map(ring -> GeometryFixer.fix(Geometries.FACTORY.createPolygon(ring)))
                .toList();
        return Geometries.common(
                Geometries.minus(filled.get(0), Geometries.union(filled.subList(1, filled.size()))), piece);
    }

    /** Hollows are bridged first: extending the short edges of a wall's steps would push the whole wall out. */
    private static List<Coordinate[]> rings(Polygon piece, double cornerSquareMetres, BiPredicate<Point, Point> clear) {
        List<Coordinate[]> rings = Geometries.rings(piece);
        for (int pass = 0; pass < 2 && cornerSquareMetres > 0; pass++) {
            boolean bridges = pass == 0;
            OuterHull.Price price = (move, changed) -> switch (move) {
                case CUT -> changed.area();
                case EXTEND -> bridges ? Double.POSITIVE_INFINITY : changed.area();
                case RESTORE -> 0;
            };
            rings = rings.stream()
                    .map(ring -> new OuterHull(ring, price, clear)
                            .reduce(3, cornerSquareMetres)
                            .ring())
                    .toList();
        }
        return rings;
    }

    private VisibilityGraph graph() {
        return graph(cornerSquareMetres);
    }

    private VisibilityGraph graph(double smoothing) {
        return graphs.computeIfAbsent(
                smoothing,
                unused -> new VisibilityGraph(forLegs, forWaypoints, (piece, clear) -> rings(piece, smoothing, clear)));
    }
}
