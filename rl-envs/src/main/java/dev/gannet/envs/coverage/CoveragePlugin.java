package dev.gannet.envs.coverage;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import dev.gannet.envs.maps.MapFiles;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Offers the task {@code grid-coverage}, whose settings are listed in {@code docs/grid-coverage.md}.
 *
 * @hidden
 */
public final class CoveragePlugin implements Plugin {
    private static final String AUTOMATIC = "auto";
    private static final String RANDOM = "random";

    /** Called by the service loader. */
    public CoveragePlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Task.class, "grid-coverage", CoveragePlugin::read);
    }

    private static CoverageTask read(Settings settings) {
        CoverageBuilder builder = GridCoverage.builder();
        List<Integer> size = settings.integers("size", List.of(builder.width));
        Checks.that(size.size() == 1 || size.size() == 2, "size must be a number or [columns, rows], but is %s", size);
        builder.size(size.get(0), size.get(size.size() - 1))
                .obstacleShare(settings.number("obstacleShare", builder.obstacleShare));
        MapFiles.grid(settings).ifPresent(builder::map);
        // The defaults are words, so that a run's recorded settings still fit when it is given another map.
        if (!settings.texts("start", List.of(RANDOM)).equals(List.of(RANDOM))) {
            List<Integer> start = settings.integers("start", List.of());
            Checks.that(start.size() == 2, "start must be 'random' or [x, y], but is %s", start);
            builder.start(start.get(0), start.get(1));
        }
        if (!settings.text("stepLimit", AUTOMATIC).equals(AUTOMATIC)) {
            builder.stepLimit(settings.integer("stepLimit", 0));
        }
        builder.view(settings.choice("view", builder.view))
                .viewRadii(
                        settings.integer("nearRadius", builder.nearRadius),
                        settings.integer("farRadius", builder.farRadius))
                .mask(settings.choice("mask", builder.mask));
        CoverageRewards rewards = CoverageRewards.PAPER.with(settings.child("rewards"));
        return new CoverageTask(
                builder,
                rewards,
                settings.has("trainingRewards") ? rewards.with(settings.child("trainingRewards")) : rewards,
                CoverageShaping.from(settings.child("trainingShaping")));
    }

    private record CoverageTask(
            CoverageBuilder builder,
            CoverageRewards rewards,
            CoverageRewards trainingRewards,
            CoverageShaping trainingShaping)
            implements Task<GridCoverage> {
        @Override
        public GridCoverage newEnvironment() {
            return new GridCoverage(builder, rewards, CoverageShaping.NONE);
        }

        @Override
        public GridCoverage newTrainingEnvironment() {
            return new GridCoverage(builder, trainingRewards, trainingShaping);
        }

        @Override
        public Map<String, Baseline<GridCoverage>> baselines() {
            Map<String, Baseline<GridCoverage>> baselines = new LinkedHashMap<>();
            baselines.put("nearest-cell", CoverageBaselines.nearestCell());
            baselines.put("fewest-neighbours", CoverageBaselines.fewestNeighbours());
            baselines.put("tidiest-cell", CoverageBaselines.tidiestCell());
            return baselines;
        }

        @Override
        public Map<String, Map<String, Double>> published() {
            Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
            if (builder.map == null && builder.width == 10 && builder.height == 10) {
                rows.put("paper: DQN", row(0.8962, 0.6427, 281.5, 24.06, 3.45));
                rows.put("paper: improved DQN", row(0.9790, 0.3583, 154.4, 5.62, 0.34));
            }
            return rows;
        }

        private static Map<String, Double> row(
                double coverage, double repeatRate, double length, double collisions, double outOfBounds) {
            return Map.of(
                    "coverage", coverage,
                    "repeatRate", repeatRate,
                    "length", length,
                    "collisions", collisions,
                    "outOfBounds", outOfBounds);
        }

        @Override
        public Optional<BufferedImage> draw(GridCoverage environment) {
            return Optional.of(environment.draw());
        }
    }
}
