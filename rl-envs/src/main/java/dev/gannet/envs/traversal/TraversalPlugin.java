package dev.gannet.envs.traversal;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.OccupancyGrid;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Offers the task {@code auv-traversal}, whose keys are named after the methods of {@link TraversalBuilder}.
 *
 * @hidden
 */
public final class TraversalPlugin implements Plugin {
    /** Called by the service loader. */
    public TraversalPlugin() {}

    private enum Sight {
        FEATURES,
        MAPS
    }

    @Override
    public void register(Registry registry) {
        registry.add(Task.class, "auv-traversal", TraversalPlugin::task);
    }

    private static Task<AuvTraversal> task(Settings settings) {
        double strideMetres = settings.number("strideMetres", TraversalBuilder.USUAL_STRIDE_METRES);
        TraversalBuilder builder = AuvTraversal.builder()
                .scene(settings.choice("scene", Scene.MIXED))
                .sideMetres(settings.number("sideMetres", Scenes.USUAL_SIDE_METRES))
                .mostObstacles(settings.integer("mostObstacles", TraversalBuilder.USUAL_OBSTACLES))
                .gapMetres(settings.number("gapMetres", TraversalBuilder.USUAL_GAP_METRES))
                .strideMetres(strideMetres)
                .sonarMetres(settings.number("sonarMetres", TraversalBuilder.USUAL_SONAR_METRES))
                .currentMetres(settings.number("currentMetres", 0))
                .gustMetres(settings.number("gustMetres", 0))
                .targetCoverage(settings.number("targetCoverage", TraversalBuilder.USUAL_TARGET))
                .charted(settings.flag("charted", false))
                .masked(settings.flag("masked", true))
                .rewards(rewards(settings.child("rewards")));
        if (settings.has("stepLimit")) {
            builder.stepLimit(settings.integer("stepLimit", 0));
        }
        if (settings.has("start")) {
            List<Double> pose = settings.numbers("start", List.of());
            Checks.that(pose.size() == 3, "start must be [metres east, metres north, degrees], but is %s", pose);
            builder.start(pose.get(0), pose.get(1), pose.get(2));
        }
        if (settings.choice("observation", Sight.FEATURES) == Sight.MAPS) {
            builder.observeMaps(settings.integer("pooledSize", 20), settings.integer("localSize", 24));
        }
        MapOptions options = MapOptions.from(settings);
        settings.file("map").ifPresent(file -> builder.map(read(file, options, strideMetres)));
        return builder.task();
    }

    /** A map that is finer than the AUV needs is read again with larger cells, unless its cells were chosen. */
    private static OccupancyGrid read(Path file, MapOptions options, double strideMetres) {
        try {
            OccupancyGrid grid = MapFiles.grid(file, options);
            double cell = strideMetres / TraversalBuilder.USUAL_STRIDE_CELLS;
            return options.cellMetres().isEmpty() && grid.cellMetres() < cell
                    ? MapFiles.grid(file, options.withCellMetres(cell))
                    : grid;
        } catch (IOException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static TraversalRewards rewards(Settings settings) {
        TraversalRewards usual = TraversalRewards.SHAPED;
        return new TraversalRewards(
                settings.number("newArea", usual.newArea()),
                settings.number("step", usual.step()),
                settings.number("success", usual.success()),
                settings.number("collision", usual.collision()),
                settings.number("sharpTurn", usual.sharpTurn()),
                settings.number("gentleTurn", usual.gentleTurn()),
                settings.number("idle", usual.idle()),
                settings.number("edge", usual.edge()),
                settings.number("shore", usual.shore()));
    }
}
