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
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A raster map as it was read, for checking legs, and resampled to the vehicle's cells, for planning them. */
final class GridAirspace implements Airspace {
    private final RasterMap original;
    private final RasterMap cells;
    private final double clearanceMetres;
    private final PolygonAirspace polygons;
    private final double homeElevationMetres;
    private final OptionalDouble layer;
    private final Optional<Point> home;
    private final Optional<Point> homeCentre;
    private @Nullable GridSearch search;

    /** The layer is the z to list, if the map was cut from voxels. */
    GridAirspace(
            RasterMap original,
            MapOptions options,
            List<Zone> zones,
            Flight flight,
            double homeElevationMetres,
            OptionalDouble layer) {
        this.original = original;
        this.homeElevationMetres = homeElevationMetres;
        this.layer = layer;
        clearanceMetres = options.clearanceMetres();
        polygons = zones.isEmpty()
                ? PolygonAirspace.empty()
                : PolygonAirspace.around(original.projection().orElseThrow(), zones, clearanceMetres);
        cells = (zones.isEmpty() ? original : original.without(polygons.forbidden())).resampled(options);
        Checks.that(
                cells.grid().freeCells() > 0, "no cell of the map is free at this altitude, cell size and clearance");
        home = flight.home().map(place -> original.projection().orElseThrow().toMetres(place));
        homeCentre = home.map(point -> entry(point)
                .orElseThrow(() -> Checks.failure(
                        "home lies in a forbidden zone, or too near to one, to higher ground or to the map's edge")));
    }

    RasterMap cells() {
        return cells;
    }

    Optional<Point> home() {
        return home;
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
    Optional<Point> entry(Point point) {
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
                        "%s %s is too near to blocked or forbidden space for this cell size and clearance",
                        what, PathCsv.format(this, point)));
    }

    @Override
    public boolean clear(Point from, Point to) {
        return original.clear(from, to, clearanceMetres) && polygons.clear(from, to);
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
                        track.add(cells.centre(path.x(i), path.y(i)));
                    }
                    return track.add(to).build();
                });
    }

    private Optional<GridPath> between(Point first, Point last) {
        if (search == null) {
            search = GridSearch.eightWay(
                    cells.grid(), cells.cellHeightMetres() / cells.grid().cellMetres());
        }
        return search.find(cells.column(first), cells.row(first), cells.column(last), cells.row(last));
    }

    /** Home is listed as its cell, so that the list holds only cells. */
    @Override
    public Point toMap(Point point) {
        Point map = original.toMap(
                home.filter(point::equals).flatMap(unused -> homeCentre).orElse(point));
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
    public double homeElevationMetres() {
        return homeElevationMetres;
    }
}
