package dev.gannet.bench;

import dev.gannet.envs.maps.GridPath;
import dev.gannet.envs.maps.GridSearch;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.planning.CoverMethod;
import dev.gannet.planning.CoverOptions;
import dev.gannet.planning.Plan;
import dev.gannet.planning.Planner;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The planners on a generated town and field. A plan's time includes the validator, but no files. */
@SuppressWarnings("NullAway.Init")
public class PlanBenchmark extends Microseconds {
    @Param({"256", "1024"})
    int side;

    private RasterMap town;
    private GridSearch search;
    private Planner grid;
    private Planner field;
    private Planner floor;

    @Setup
    public void build() throws IOException {
        town = RasterMap.of(MadeMaps.town(side));
        search = GridSearch.eightWay(town.grid());
        grid = Planner.on(MadeMaps.file("map", side)).read();
        floor = Planner.on(MadeMaps.file("map", side))
                .pixelMetres(0.1)
                .clearanceMetres(0.25)
                .read();
        field = Planner.on(MadeMaps.file("geojson", side)).read();
    }

    @Benchmark
    public RasterMap resample() {
        return town.resampled(MapOptions.DEFAULTS.withClearanceMetres(2));
    }

    @Benchmark
    public GridPath route() {
        return search.find(0, 0, side - 1, side - 1).orElseThrow();
    }

    @Benchmark
    public Plan coverInLanes() {
        return grid.cover(
                CoverOptions.builder().method(CoverMethod.BOUSTROPHEDON).build());
    }

    @Benchmark
    public Plan coverBySearch() {
        return grid.cover(CoverOptions.builder().build());
    }

    @Benchmark
    public Plan coverFloor() {
        return floor.cover(CoverOptions.builder().swathMetres(0.5).build());
    }

    @Benchmark
    public Plan coverPolygonInCurves() {
        return field.cover(
                CoverOptions.builder().swathMetres(40).turnRadiusMetres(50).build());
    }

    @Benchmark
    public Plan coverPolygon() {
        return field.cover(CoverOptions.builder().swathMetres(40).build());
    }
}
