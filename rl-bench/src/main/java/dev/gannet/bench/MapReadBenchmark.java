package dev.gannet.bench;

import dev.gannet.envs.maps.MapFile;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.MapOptions;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Reading one map file. */
@SuppressWarnings("NullAway.Init")
public class MapReadBenchmark extends Microseconds {
    @Param({"map", "png", "pgm", "asc", "geojson"})
    String format;

    @Param({"256", "2048"})
    int side;

    private Path file;

    @Setup
    public void write() throws IOException {
        file = MadeMaps.file(format, side);
    }

    @Benchmark
    public MapFile read() throws IOException {
        return MapFiles.read(file, MapOptions.DEFAULTS);
    }
}
