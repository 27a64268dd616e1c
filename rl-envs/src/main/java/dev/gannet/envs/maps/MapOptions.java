package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;
import java.util.OptionalDouble;

/**
 * How a map file becomes a grid.
 *
 * @param altitudeMetres where an elevation grid or a voxel map is cut, in the file's own heights
 * @param cellMetres the side of a cell; the file's own cells if empty
 * @param clearanceMetres the least distance between a path through cell centres and anything that is not free
 * @param pixelMetres the side of one of the file's cells, for files that state none; 1 if empty
 */
public record MapOptions(
        OptionalDouble altitudeMetres, OptionalDouble cellMetres, double clearanceMetres, OptionalDouble pixelMetres) {
    /** The file's own cells, and no clearance. */
    public static final MapOptions DEFAULTS =
            new MapOptions(OptionalDouble.empty(), OptionalDouble.empty(), 0, OptionalDouble.empty());

    /** Checks each value. */
    public MapOptions {
        altitudeMetres.ifPresent(metres -> Checks.finite("the altitude", metres));
        cellMetres.ifPresent(metres -> Checks.between("the cell size in metres", metres, 1e-4, 1e6));
        Checks.notNegative("the clearance", clearanceMetres);
        pixelMetres.ifPresent(metres -> Checks.between("the pixel size in metres", metres, 1e-4, 1e6));
    }

    /** Reads {@code mapAltitudeMetres}, {@code mapCellMetres}, {@code mapClearanceMetres} and {@code mapPixelMetres}. */
    public static MapOptions from(Settings settings) {
        return new MapOptions(
                optional(settings, "mapAltitudeMetres"),
                optional(settings, "mapCellMetres"),
                optional(settings, "mapClearanceMetres").orElse(0),
                optional(settings, "mapPixelMetres"));
    }

    /** These options with an altitude. */
    public MapOptions withAltitudeMetres(double metres) {
        return new MapOptions(OptionalDouble.of(metres), cellMetres, clearanceMetres, pixelMetres);
    }

    /** These options with a cell size. */
    public MapOptions withCellMetres(double metres) {
        return new MapOptions(altitudeMetres, OptionalDouble.of(metres), clearanceMetres, pixelMetres);
    }

    /** These options with a clearance. */
    public MapOptions withClearanceMetres(double metres) {
        return new MapOptions(altitudeMetres, cellMetres, metres, pixelMetres);
    }

    /** These options with a scale for files that state none. */
    public MapOptions withPixelMetres(double metres) {
        return new MapOptions(altitudeMetres, cellMetres, clearanceMetres, OptionalDouble.of(metres));
    }

    private static OptionalDouble optional(Settings settings, String key) {
        return settings.has(key) ? OptionalDouble.of(settings.number(key, 0)) : OptionalDouble.empty();
    }
}
