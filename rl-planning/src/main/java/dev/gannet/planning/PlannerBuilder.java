package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.ElevationMap;
import dev.gannet.envs.maps.MapFile;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.PolygonMap;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.maps.Zone;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** Reads a map for one vehicle. A setting that does not apply to the map is refused, never ignored. */
public final class PlannerBuilder {
    /** Elevation grids are wrong by several metres, and show no masts. */
    private static final double TERRAIN_CLEARANCE_METRES = 10;

    private final Path file;
    private final List<Path> noFly = new ArrayList<>();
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

    /** Resamples a grid to cells of this size. On polygons it stands for the swath. */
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

    /** The distance to keep: by default 5 m on polygons, 10 m for a mission over an elevation grid, and otherwise 0. */
    public PlannerBuilder clearanceMetres(double metres) {
        clearanceMetres = OptionalDouble.of(Checks.notNegative("the clearance", metres));
        return this;
    }

    /** Forbids the polygons of a file or, on a grid, what is not free in a mask of the same size. */
    public PlannerBuilder noFly(Path zones) {
        noFly.add(zones);
        return this;
    }

    /** Reads the files. */
    public Planner read() throws IOException {
        MapFile map = MapFiles.read(file, options);
        Checks.that(
                options.altitudeMetres().isEmpty() || flight.home().isEmpty(),
                "a mission's altitude decides where the map is cut: give no other");
        if (map instanceof ElevationMap ground) {
            return overTerrain(ground);
        }
        if (map instanceof PolygonMap polygons) {
            Checks.that(
                    options.altitudeMetres().isEmpty(),
                    "an altitude over polygons is for a mission, which also needs --home LAT,LON");
            List<Zone> zones = new ArrayList<>(polygons.zones());
            for (Path zoneFile : noFly) {
                zones.addAll(MapFiles.noFlyZones(zoneFile));
            }
            double clearance = clearanceMetres.orElse(Airspace.DEFAULT_CLEARANCE_METRES);
            return new PolygonPlanner(
                    polygons.areas(),
                    PolygonAirspace.around(polygons.projection(), zones, clearance),
                    flight,
                    options.cellMetres());
        }
        Checks.that(flight.home().isEmpty(), "%s has no position on Earth, so it takes no --home", file);
        MapOptions sized = options.withClearanceMetres(clearanceMetres.orElse(0));
        if (map instanceof VoxelGrid voxels) {
            Checks.that(noFly.isEmpty(), "a voxel map takes no no-fly file");
            return new VoxelPlanner(voxels, sized, flight);
        }
        Checks.that(options.altitudeMetres().isEmpty(), "%s is flat, so it takes no altitude", file);
        RasterMap raster = (RasterMap) map;
        return onGrid(raster, sized, 0, raster.notes());
    }

    private Planner overTerrain(ElevationMap ground) throws IOException {
        double clearance = clearanceMetres.orElse(flight.home().isPresent() ? TERRAIN_CLEARANCE_METRES : 0);
        double homeElevation = flight.home().isPresent() ? homeElevation(ground) : 0;
        double altitude =
                flight.home().isPresent() ? homeElevation + flight.altitudeMetres() : ground.altitudeMetres(options);
        Checks.that(
                flight.home().isEmpty() || flight.altitudeMetres() > clearance,
                "the altitude above home must be more than the clearance of %s m",
                PathCsv.number(clearance));
        String why = flight.home().isPresent()
                ? String.format(Locale.ROOT, ", which is %.0f m above home", flight.altitudeMetres())
                : options.altitudeMetres().isEmpty()
                        ? ", which clears three quarters of the ground (--altitude sets it)"
                        : "";
        String note = String.format(Locale.ROOT, "The flight is level at %.0f m above sea level%s.", altitude, why);
        return onGrid(
                ground.cut(altitude - clearance), options.withClearanceMetres(clearance), homeElevation, List.of(note));
    }

    private double homeElevation(ElevationMap ground) {
        Projection earth = ground.projection()
                .orElseThrow(() -> Checks.failure(
                        "%s is not in degrees, so its position on Earth is unknown: reproject it to WGS 84 for a mission",
                        file));
        flight.checkHomeIsNear(place -> place.metresTo(earth.toEarth(ground.nearest(earth.toMetres(place)))));
        Point home = earth.toMetres(flight.home().orElseThrow());
        return ground.groundMetres(home)
                .orElseThrow(() -> Checks.failure(
                        "home lies outside %s or where it has no data, and unknown ground is never flown over", file));
    }

    private Planner onGrid(RasterMap read, MapOptions sized, double homeElevation, List<String> notes)
            throws IOException {
        RasterMap map = read;
        List<Zone> zones = new ArrayList<>();
        for (Path zoneFile : noFly) {
            if (MapFiles.holdsPolygons(zoneFile)) {
                Checks.that(
                        map.projection().isPresent(),
                        "%s has no position on Earth, so %s cannot be laid over it: give a mask of the same size",
                        file,
                        zoneFile);
                zones.addAll(MapFiles.noFlyZones(zoneFile));
            } else {
                map = masked(map, zoneFile);
            }
        }
        return new GridPlanner(
                new GridAirspace(map, sized, zones, flight, homeElevation, OptionalDouble.empty()), flight, notes);
    }

    private static RasterMap masked(RasterMap map, Path maskFile) throws IOException {
        MapFile mask = MapFiles.read(maskFile, MapOptions.DEFAULTS);
        Checks.that(mask instanceof RasterMap, "%s: a no-fly mask must be an image, a .map or a ROS map", maskFile);
        try {
            return map.without((RasterMap) mask);
        } catch (IllegalArgumentException e) {
            throw new IOException(maskFile + ": " + e.getMessage(), e);
        }
    }
}
