package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.GridPath;
import dev.gannet.envs.maps.GridSearch;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.fences.Fence;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.geom.Geometry;

/** A raster map as it was read, for checking legs, and resampled to the vehicle's cells, for planning them. */
final class GridAirspace implements Airspace {
    /** What is known of a map's size. */
    enum Scale {
        /** Its cells count as 1 m. */
        NONE,
        /** The file states it, but with no vehicle the map is only a puzzle of cells. */
        STATED,
        /** It is for a real vehicle, which pays for turns. */
        METRIC;

        static Scale of(MapOptions options) {
            return options.pixelMetres().isPresent() ? METRIC : NONE;
        }
    }

    private final RasterMap original;
    private final MapOptions options;
    private final PolygonAirspace polygons;
    private final Scale scale;
    private final OptionalDouble layer;
    private @Nullable RasterMap cells;
    private @Nullable GridSearch search;

    /** The layer is the z to list, if the map was cut from voxels. */
    GridAirspace(RasterMap original, MapOptions options, PolygonAirspace polygons, Scale scale, OptionalDouble layer) {
        this.scale = scale;
        this.original = original;
        this.options = options;
        this.polygons = polygons;
        this.layer = layer;
    }

    RasterMap original() {
        return original;
    }

    MapOptions options() {
        return options;
    }

    PolygonAirspace polygons() {
        return polygons;
    }

    boolean hasScale() {
        return scale != Scale.NONE;
    }

    boolean isMetric() {
        return scale == Scale.METRIC;
    }

    RasterMap cells() {
        if (cells == null) {
            cells = (forbidden().isEmpty() ? original : original.without(polygons.barred())).resampled(options);
            Checks.that(
                    cells.grid().freeCells() > 0,
                    "no cell of the map is free at this altitude, cell size and clearance");
        }
        return cells;
    }

    /** The point that the user means. */
    Point locate(String what, Point typed) {
        Checks.that(typed.z() == 0, "%s has a height, but the map is 2-D; --altitude cuts an elevation grid", what);
        Point point = original.toMetres(typed);
        OccupancyGrid grid = original.grid();
        Checks.that(
                grid.contains(original.column(point), original.row(point)),
                "%s %s is outside the map, whose opposite corners are %s and %s",
                what,
                PathCsv.format(this, point),
                PathCsv.format(this, original.centre(0, 0)),
                PathCsv.format(this, original.centre(grid.width() - 1, grid.height() - 1)));
        Checks.that(
                grid.free(original.column(point), original.row(point)),
                "%s %s is in blocked or unknown space",
                what,
                PathCsv.format(this, point));
        return point;
    }

    /** The centre of the nearest free cell to which a leg from the point is clear. */
    private Optional<Point> entry(Point point) {
        RasterMap cells = cells();
        int x = cells.column(point);
        int y = cells.row(point);
        return IntStream.range(0, 25)
                .filter(i -> cells.grid().free(x + i % 5 - 2, y + i / 5 - 2))
                .mapToObj(i -> cells.centre(x + i % 5 - 2, y + i / 5 - 2))
                .sorted(Comparator.comparingDouble(point::distanceTo))
                .filter(centre -> clear(point, centre))
                .findFirst();
    }

    Point requireEntry(String what, Point point) {
        return entry(point)
                .orElseThrow(() -> Checks.failure(
                        "%s %s is too near to blocked or forbidden space for this cell size and a clearance of %s m (--clearance)",
                        what, PathCsv.format(this, point), PathCsv.number(options.clearanceMetres())));
    }

    @Override
    public boolean clear(Point from, Point to) {
        return original.clear(from, to, options.clearanceMetres()) && polygons.clear(from, to);
    }

    @Override
    public boolean allows(Point point) {
        return entry(point).isPresent();
    }

    @Override
    public Optional<Track> route(Point from, Point to) {
        return entry(from)
                .flatMap(first -> entry(to).flatMap(last -> between(first, last)))
                .map(path -> {
                    Track.Builder track = new Track.Builder(path.size() + 2).add(from);
                    for (int i = 0; i < path.size(); i++) {
                        track.add(cells().centre(path.x(i), path.y(i)));
                    }
                    return track.add(to).build();
                })
                .map(steps -> isMetric() ? taut(steps) : steps);
    }

    /** From each point straight on to a far one that can be seen: a vehicle should not zigzag from cell to cell. */
    private Track taut(Track steps) {
        List<Point> corners = new ArrayList<>(List.of(steps.point(0)));
        for (int at = 0; at < steps.size() - 1; ) {
            Point from = steps.point(at);
            at = Gallop.lastPassing(
                    at + 1,
                    steps.size() - 1,
                    next -> original.clear(from, steps.point(next), options.clearanceMetres())
                            && polygons.open().holds(List.of(from, steps.point(next))));
            corners.add(steps.point(at));
        }
        return Track.of(corners);
    }

    private Optional<GridPath> between(Point first, Point last) {
        RasterMap cells = cells();
        if (search == null) {
            search = GridSearch.eightWay(
                    cells.grid(), cells.cellHeightMetres() / cells.grid().cellMetres());
        }
        return search.find(cells.column(first), cells.row(first), cells.column(last), cells.row(last));
    }

    @Override
    public Point toMap(Point point) {
        Point map = original.toMap(point);
        return new Point(map.x(), map.y(), layer.orElse(0));
    }

    @Override
    public Optional<Projection> projection() {
        return original.projection();
    }

    @Override
    public List<Zone> zones() {
        return polygons.zones();
    }

    @Override
    public boolean hasHeights() {
        return layer.isPresent();
    }

    @Override
    public Geometry forbidden() {
        return polygons.forbidden();
    }

    @Override
    public List<Fence> fences() {
        return polygons.fences();
    }

    @Override
    public Optional<RasterMap> rosMap() {
        return Optional.of(original).filter(RasterMap::inMetres);
    }
}
