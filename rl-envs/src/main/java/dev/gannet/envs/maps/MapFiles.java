package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import dev.gannet.core.InputFiles;
import dev.gannet.core.InputFiles.Reading;
import dev.gannet.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Reads map files of every supported kind, told apart by their extension. A file that is missing, damaged or too
 * large gives an {@link IOException} that names it and the cause.
 *
 * <pre>{@code
 * OccupancyGrid grid = MapFiles.grid(Path.of("depot.yaml"), MapOptions.DEFAULTS.withCellMetres(0.5));
 * }</pre>
 */
public final class MapFiles {
    private static final Set<String> POLYGONS = Set.of("geojson", "json", "kml", "kmz");

    private MapFiles() {}

    /**
     * What a file holds. Of the options only the pixel size applies.
     *
     * @hidden
     */
    public static MapFile read(Path file, MapOptions options) throws IOException {
        return naming(file, () -> switch (extension(file)) {
            case "map" -> unscaled(MovingAiFormat.readGrid(file), options);
            case "png", "pgm", "ppm", "pbm", "pnm", "bmp", "gif", "jpg", "jpeg" ->
                unscaled(ImageFormat.read(file), options);
            case "tif", "tiff" -> {
                Optional<ElevationMap> heights = GeoTiffFormat.read(file);
                yield heights.isPresent() ? scaled(heights.get(), options) : unscaled(ImageFormat.read(file), options);
            }
            case "3dmap" -> {
                checkScale(options);
                yield MovingAiFormat.readVoxels(file);
            }
            case "yaml", "yml" -> scaled(RosFormat.read(file), options);
            case "asc" -> scaled(EsriFormat.read(file), options);
            default -> scaled(new Roles(figures(file)).outermost(), options);
        });
    }

    /**
     * Whether the file is of a kind that holds polygons.
     *
     * @hidden
     */
    public static boolean holdsPolygons(Path file) {
        return POLYGONS.contains(extension(file));
    }

    /**
     * The areas and zones of a GeoJSON, KML or KMZ file, for a flight over the named areas. With no names, the file
     * must leave no choice.
     *
     * @hidden
     */
    public static PolygonMap areas(Path file, List<String> names) throws IOException {
        return naming(file, () -> new Roles(figures(file)).named(names));
    }

    /**
     * The heights of an ESRI grid or a GeoTIFF, which has a place on Earth.
     *
     * @hidden
     */
    public static ElevationMap terrain(Path file) throws IOException {
        return naming(file, () -> {
            Optional<ElevationMap> heights = switch (extension(file)) {
                case "asc" -> Optional.of(EsriFormat.read(file));
                case "tif", "tiff" -> GeoTiffFormat.read(file);
                default -> Optional.empty();
            };
            ElevationMap ground = heights.orElseThrow(() -> Checks.failure(
                    "terrain must be an ESRI ASCII grid (.asc), or a GeoTIFF (.tif) with one band of heights"));
            ground.earth();
            return ground;
        });
    }

    /**
     * Every shape of a GeoJSON, KML or KMZ file, as forbidden.
     *
     * @hidden
     */
    public static List<Zone> noFlyZones(Path file) throws IOException {
        return naming(file, () -> {
            Checks.that(holdsPolygons(file), "no-fly zones on the Earth must be GeoJSON, KML or KMZ");
            return Roles.noFly(figures(file));
        });
    }

    /** Any map as a 2-D grid. Elevation grids and voxel maps are cut at the options' altitude. */
    public static OccupancyGrid grid(Path file, MapOptions options) throws IOException {
        MapFile map = read(file, options);
        return naming(file, () -> {
            OccupancyGrid grid = flatten(map, options);
            Checks.that(grid.freeCells() > 0, "no cell is free at this altitude, cell size and clearance");
            return grid;
        });
    }

    /** The grid that the key {@code map} names, if it is given, read with {@link MapOptions#from}. */
    public static Optional<OccupancyGrid> grid(Settings settings) {
        MapOptions options = MapOptions.from(settings);
        return settings.file("map").map(file -> unchecked(() -> grid(file, options)));
    }

    /** Any map as a 3-D grid. An elevation grid becomes columns, and a 2-D map a single layer. */
    public static VoxelGrid voxels(Path file, MapOptions options) throws IOException {
        MapFile map = read(file, options);
        return naming(file, () -> {
            if (map instanceof VoxelGrid voxels) {
                double voxel = options.pixelMetres().orElse(1);
                return voxels.resampled(options.cellMetres().orElse(voxel) / voxel, options.clearanceMetres() / voxel);
            }
            if (map instanceof ElevationMap ground) {
                return ground.voxels(options);
            }
            OccupancyGrid grid = flatten(map, options);
            return VoxelGrid.of(grid.width(), grid.height(), 1, (x, y, z) -> grid.blocked(x, y));
        });
    }

    /** The voxels that the key {@code map} names, if it is given, read with {@link MapOptions#from}. */
    public static Optional<VoxelGrid> voxels(Settings settings) {
        MapOptions options = MapOptions.from(settings);
        return settings.file("map").map(file -> unchecked(() -> voxels(file, options)));
    }

    private static OccupancyGrid flatten(MapFile map, MapOptions options) {
        if (map instanceof PolygonMap polygons) {
            return polygons.grid(options);
        }
        RasterMap raster = map instanceof ElevationMap ground
                ? ground.cut(ground.altitudeMetres(options) - options.clearanceMetres())
                : map instanceof VoxelGrid voxels ? voxels.cut(options) : (RasterMap) map;
        return raster.resampled(options).grid();
    }

    private static List<Figure> figures(Path file) throws IOException {
        Shapes shapes = switch (extension(file)) {
            case "geojson", "json" -> GeoJsonFormat.read(file);
            case "kml" -> KmlFormat.read(file);
            case "kmz" -> KmlFormat.readZipped(file);
            default ->
                throw new IllegalArgumentException("its name does not end as a map's does:"
                        + " .map, .3dmap, .yaml, .asc, .tif, .geojson, .kml, .kmz, or an image such as .png or .pgm");
        };
        return shapes.figures();
    }

    private static RasterMap unscaled(OccupancyGrid grid, MapOptions options) {
        checkScale(options);
        return RasterMap.of(grid.withCellMetres(options.pixelMetres().orElse(1)));
    }

    private static void checkScale(MapOptions options) {
        Checks.that(
                options.pixelMetres().isPresent() || options.cellMetres().orElse(1) >= 1,
                "the file states no scale, so its own cells count as 1 m, which is more than the cell size asked for:"
                        + " give their true size as the pixel size (--pixel, or mapPixelMetres)");
    }

    private static MapFile scaled(MapFile map, MapOptions options) {
        Checks.that(options.pixelMetres().isEmpty(), "the file states its own scale, so it takes no pixel size");
        return map;
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Checks that the file can be read at all, and puts its name before any complaint. */
    static <T> T naming(Path file, Reading<T> reading) throws IOException {
        return InputFiles.checked(file, MapLimits.RASTER_FILE_BYTES, reading);
    }

    private static <T> T unchecked(Reading<T> reading) {
        try {
            return reading.get();
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }
}
