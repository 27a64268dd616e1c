package dev.gannet.envs.navigation;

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
 * Offers the task {@code navigation-3d}.
 *
 * @hidden
 */
public final class NavigationPlugin implements Plugin {
    private enum Worlds {
        SIMPLE,
        COMPLEX
    }

    /** Called by the service loader. */
    public NavigationPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Task.class, "navigation-3d", NavigationPlugin::task);
    }

    private static NavigationTask task(Settings settings) {
        Navigation.Builder builder = Navigation.builder();
        boolean simple = settings.choice("worlds", Worlds.COMPLEX) == Worlds.SIMPLE;
        builder.worlds((simple ? CityPlan.SIMPLE : CityPlan.COMPLEX).read(settings));
        MapFiles.voxels(settings).ifPresent(builder::map);
        cell(settings, "start").ifPresent(builder::start);
        cell(settings, "goal").ifPresent(builder::goal);
        builder.read(settings).build().reset(0); // Refuses settings that do not fit together before any work begins.
        return new NavigationTask(builder);
    }

    private static Optional<Voxel> cell(Settings settings, String key) {
        if (!settings.has(key)) {
            return Optional.empty();
        }
        List<Integer> cell = settings.integers(key, List.of());
        Checks.that(cell.size() == 3, "%s must be [x, y, z], but is %s", key, cell);
        return Optional.of(new Voxel(cell.get(0), cell.get(1), cell.get(2)));
    }

    private record NavigationTask(Navigation.Builder builder) implements Task<Navigation> {
        @Override
        public Navigation newEnvironment() {
            return builder.build();
        }

        @Override
        public Navigation newTrainingEnvironment() {
            return builder.buildForTraining();
        }

        @Override
        public Map<String, Baseline<Navigation>> baselines() {
            Map<String, Baseline<Navigation>> baselines = new LinkedHashMap<>();
            baselines.put("straight", NavigationBaselines.straight());
            baselines.put("greedy", NavigationBaselines.greedy());
            baselines.put("replanning-a-star", NavigationBaselines.replanning());
            baselines.put("whole-map-a-star", NavigationBaselines.wholeMap());
            return baselines;
        }

        @Override
        public Map<String, Map<String, Double>> published() {
            Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
            rows.put("Paper: Dueling DQN", Map.of("success", 0.8056, "overStepLimit", 0.1454));
            rows.put("Paper: DQN", Map.of("success", 0.6285, "overStepLimit", 0.3068));
            return rows;
        }

        @Override
        public Optional<BufferedImage> draw(Navigation environment) {
            return Optional.of(environment.draw());
        }
    }
}
