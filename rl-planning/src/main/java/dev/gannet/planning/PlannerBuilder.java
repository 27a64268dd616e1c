package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.ElevationMap;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.MapFile;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.PolygonMap;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.geometry.Geometries;
import dev.gannet.planning.internal.terrain.GridRelief;
import dev.gannet.planning.internal.terrain.Relief;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.locationtech.jts.geom.Geometry;

/** Reads a map for one kind of vehicle. A setting that does not apply to the map is refused, never ignored. */
public final class PlannerBuilder {
    /** Elevation grids are wrong by several metres, and show no masts. */
    private static final double TERRAIN_CLEARANCE_METRES = 10;

    private static final double ROBOT_RADIUS_METRES = 0.25;

    private final Path file;
    private final List<Path> noFly = new ArrayList<>();
    private final List<String> areas = new ArrayList<>();
    private Optional<Path> terrain = Optional.empty();

    private MapOptions options = MapOptions.DEFAULTS;
    private OptionalDouble clearanceMetres = OptionalDouble.empty();
    private Flight flight = Flight.builder().build();

    PlannerBuilder(Path file) {
        this.file = file;
    }

    /** Plans for this vehicle. */
    public PlannerBuilder flight(Flight vehicle) {
        flight = vehicle;
        return this;
    }

    /** Resamples a grid to cells of this size. For lanes it stands for the swath. */
    public PlannerBuilder cellMetres(double metres) {
        options = options.withCellMetres(metres);
        return this;
    }

    /** The size of the file's own cells, if it states none; 1 m by default. */
    public PlannerBuilder pixelMetres(double metres) {
        options = options.withPixelMetres(metres);
        return this;
    }

    /** Cuts an elevation grid or a voxel map at one of its own heights. A mission's altitude takes the place of this. */
    public PlannerBuilder cutAtMetres(double metres) {
        options = options.withAltitudeMetres(metres);
        return this;
    }

    /**
     * The distance to keep: by default 5 m on polygons, 10 m for a mission over an elevation grid, 0.25 m on a ROS map, and
     * otherwise 0. One that is given holds at an area's edge too.
     */
    public PlannerBuilder clearanceMetres(double metres) {
        clearanceMetres = OptionalDouble.of(Checks.notNegative("the clearance", metres));
        return this;
    }

    /** Forbids the shapes of a file or, on a grid, what is not free in a mask. */
    public PlannerBuilder noFly(Path zones) {
        noFly.add(zones);
        return this;
    }

    /** Adds a polygon to cover, by its name or number, or {@code all} that are not marked as forbidden. The others are forbidden. */
    public PlannerBuilder area(String name) {
        areas.add(name);
        return this;
    }

    /** Follows the ground of an ESRI grid or a GeoTIFF, at the mission's altitude. */
    public PlannerBuilder terrain(Path heights) {
        terrain = Optional.of(heights);
        return this;
    }

    /** Reads the files. */
    public Planner read() throws IOException {
        Checks.that(
                options.altitudeMetres().isEmpty() || flight.home().isEmpty(),
                "a mission's altitude decides where the map is cut: give no other");
        if (MapFiles.holdsPolygons(file)) {
            return onPolygons();
        }
        MapFile map = MapFiles.read(file, options);
        Checks.that(areas.isEmpty(), "%s holds no polygons, so it takes no --area", file);
        Checks.that(terrain.isEmpty(), "terrain (--terrain) lies under polygons or sites, and %s is a grid", file);
        if (map instanceof ElevationMap ground) {
            return flight.home().isPresent() ? overTerrain(ground) : throughTerrain(ground);
        }
        Checks.that(flight.home().isEmpty(), "%s has no position on Earth, so it takes no --home", file);
        if (map instanceof VoxelGrid voxels) {
            Checks.that(noFly.isEmpty(), "a voxel map takes no no-fly file");
            return new VoxelPlanner(voxels, options.withClearanceMetres(clearanceMetres.orElse(0)), flight);
        }
        Checks.that(options.altitudeMetres().isEmpty(), "%s is flat, so it takes no altitude", file);
        RasterMap raster = (RasterMap) map;
        return raster.inMetres()
                ? onGrid(raster, raster, ROBOT_RADIUS_METRES, GridAirspace.Scale.METRIC, Optional.empty(), List.of())
                : onGrid(raster, raster, 0, GridAirspace.Scale.of(options), Optional.empty(), List.of());
    }

    static List<Zone> noFlyZones(List<Path> files) throws IOException {
        List<Zone> zones = new ArrayList<>();
        for (Path zoneFile : files) {
            zones.addAll(MapFiles.noFlyZones(zoneFile));
        }
        return zones;
    }

    private Planner onPolygons() throws IOException {
        Checks.that(options.pixelMetres().isEmpty(), "%s states its own scale, so it takes no pixel size", file);
        PolygonMap polygons = MapFiles.areas(file, areas);
        Checks.that(
                options.altitudeMetres().isEmpty(),
                "an altitude over polygons is for a mission, which also needs --home LAT,LON");
        Projection earth = polygons.projection();
        Geometry ground = polygons.areas();
        flight.checkHomeIsNear(place -> ground.distance(Geometries.points(List.of(earth.toMetres(place)))));
        List<Zone> zones = new ArrayList<>(polygons.zones());
        zones.addAll(noFlyZones(noFly));
        PolygonAirspace airspace = PolygonAirspace.around(
                earth, zones, clearanceMetres.orElse(Airspace.DEFAULT_CLEARANCE_METRES), flight, () -> ground);
        Optional<Relief> relief = terrain.isEmpty()
                ? Optional.empty()
                : Optional.of(new GridRelief(GridRelief.read(terrain.get(), flight), earth, flight.altitudeMetres()));
        return new PolygonPlanner(
                ground,
                airspace,
                Limits.of(airspace, flight, relief),
                options.cellMetres(),
                clearanceMetres.isPresent());
    }

    /** A mission follows all the ground that is known. */
    private Planner overTerrain(ElevationMap ground) throws IOException {
        Projection earth = placed(ground);
        flight.checkHomeIsNear(place -> place.metresTo(earth.toEarth(ground.nearest(earth.toMetres(place)))));
        double clearance = clearanceMetres.orElse(TERRAIN_CLEARANCE_METRES);
        Checks.that(
                flight.altitudeMetres() > clearance,
                "the altitude must be more than the clearance of %s m",
                PathCsv.number(clearance));
        Relief relief = new GridRelief(ground, earth, flight.altitudeMetres());
        flight.homes().forEach(home -> relief.groundMetres(earth.toMetres(home)));
        RasterMap known = ground.cut(Double.POSITIVE_INFINITY);
        return onGrid(
                known, known, TERRAIN_CLEARANCE_METRES, GridAirspace.Scale.METRIC, Optional.of(relief), List.of());
    }

    /** With no home the path is level, and hills are in its way. */
    private Planner throughTerrain(ElevationMap ground) throws IOException {
        if (ground.inDegrees()) {
            placed(ground);
        }
        double altitude = ground.altitudeMetres(options);
        String why = options.altitudeMetres().isEmpty()
                ? ", which clears three quarters of the ground (--altitude sets it)"
                : "";
        String note = String.format(Locale.ROOT, "The flight is level at %.0f m above sea level%s.", altitude, why);
        return onGrid(
                ground.cut(altitude - clearanceMetres.orElse(0)),
                ground.cut(Double.POSITIVE_INFINITY),
                0,
                GridAirspace.Scale.STATED,
                Optional.empty(),
                List.of(note));
    }

    private Projection placed(ElevationMap ground) throws IOException {
        try {
            return ground.earth();
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    private Planner onGrid(
            RasterMap open,
            RasterMap ground,
            double defaultClearance,
            GridAirspace.Scale scale,
            Optional<Relief> relief,
            List<String> notes)
            throws IOException {
        MapOptions sized = options.withClearanceMetres(clearanceMetres.orElse(defaultClearance));
        RasterMap map = open;
        RasterMap wanted = ground;
        List<Zone> zones = new ArrayList<>();
        for (Path zoneFile : noFly) {
            if (MapFiles.holdsPolygons(zoneFile)) {
                Checks.that(
                        map.projection().isPresent(),
                        "%s has no position on Earth, so %s cannot be laid over it: give a mask",
                        file,
                        zoneFile);
                zones.addAll(MapFiles.noFlyZones(zoneFile));
            } else {
                MapFile mask = MapFiles.read(zoneFile, MapOptions.DEFAULTS);
                map = masked(map, mask, zoneFile);
                wanted = masked(wanted, mask, zoneFile);
            }
        }
        PolygonAirspace polygons = PolygonAirspace.empty();
        if (!zones.isEmpty()) {
            polygons = PolygonAirspace.around(
                    open.projection().orElseThrow(), zones, sized.clearanceMetres(), flight, ground::free);
            wanted = wanted.without(polygons.forbidden());
        }
        for (LatLon home : flight.homes()) {
            polygons.checkHome(open.projection().orElseThrow().toMetres(home));
        }
        GridAirspace airspace = new GridAirspace(map, sized, polygons, scale, OptionalDouble.empty());
        return new GridPlanner(airspace, wanted, Limits.of(airspace, flight, relief), notes);
    }

    private static RasterMap masked(RasterMap map, MapFile mask, Path maskFile) throws IOException {
        Checks.that(mask instanceof RasterMap, "%s: a no-fly mask must be an image, a .map or a ROS map", maskFile);
        try {
            return map.without((RasterMap) mask);
        } catch (IllegalArgumentException e) {
            throw new IOException(maskFile + ": " + e.getMessage(), e);
        }
    }
}
