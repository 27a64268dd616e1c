package dev.gannet.envs.maps;

import dev.gannet.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Reads map files of every supported kind, told apart by their extension. */
public final class MapFiles {
    private MapFiles() {}

    /** Any map as a 2-D grid. */
    public static OccupancyGrid grid(Path file, MapOptions options) throws IOException {
        try {
            OccupancyGrid pixels = file.toString().toLowerCase(Locale.ROOT).endsWith(".asc")
                    ? EsriFormat.read(file, options)
                    : MovingAiFormat.readGrid(file)
                            .withCellMetres(options.pixelMetres().orElse(1));
            double cell = options.cellMetres().orElse(pixels.cellMetres());
            return Resampling.of(pixels, pixels.cellMetres(), cell, cell, options.clearanceMetres());
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    /** The grid that the key {@code map} names, if it is given, read with {@link MapOptions#from}. */
    public static Optional<OccupancyGrid> grid(Settings settings) {
        return fromSettings(settings, MapFiles::grid);
    }

    /** A map as a 3-D grid. */
    public static VoxelGrid voxels(Path file, MapOptions options) throws IOException {
        try {
            return MovingAiFormat.readVoxels(file);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    /** The voxels that the key {@code map} names, if it is given, read with {@link MapOptions#from}. */
    public static Optional<VoxelGrid> voxels(Settings settings) {
        return fromSettings(settings, MapFiles::voxels);
    }

    private interface Reader<T> {
        T read(Path file, MapOptions options) throws IOException;
    }

    private static <T> Optional<T> fromSettings(Settings settings, Reader<T> reader) {
        MapOptions options = MapOptions.from(settings);
        return settings.file("map").map(file -> {
            try {
                return reader.read(file, options);
            } catch (IOException e) {
                throw new IllegalArgumentException(e.getMessage(), e);
            }
        });
    }
}
