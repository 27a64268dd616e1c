package dev.gannet.envs.exploration;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Offers the task {@code exploration}.
 *
 * @hidden
 */
public final class ExplorationPlugin implements Plugin {
    /** Called by the service loader. */
    public ExplorationPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Task.class, "exploration", ExplorationPlugin::task);
    }

    private static ExplorationTask task(Settings settings) {
        ExplorationBuilder evaluation =
                TerrainExploration.builder().read(settings).frontierReward(0);
        // An agent that is helped whenever it is lost does not learn to find its way.
        ExplorationBuilder training =
                TerrainExploration.builder().read(settings).handOverSteps(0);
        if (settings.has("trainingStepLimit")) {
            List<Integer> range = settings.integers("trainingStepLimit", List.of());
            Checks.that(
                    (range.size() == 1 || range.size() == 2)
                            && range.get(0) > 0
                            && range.get(0) <= range.get(range.size() - 1),
                    "trainingStepLimit must be a positive number or [least, most], but is %s",
                    range);
            training.stepLimit(range.get(0), range.get(range.size() - 1));
        }
        if (settings.has("trainingTerrainSeed")) {
            training.terrainSeed(settings.whole("trainingTerrainSeed", 0));
        }
        // Refuses settings that do not fit together before any work begins.
        evaluation.build();
        training.build();
        return new ExplorationTask(evaluation, training);
    }

    private record ExplorationTask(ExplorationBuilder evaluation, ExplorationBuilder training)
            implements Task<TerrainExploration> {
        @Override
        public TerrainExploration newEnvironment() {
            return evaluation.build();
        }

        @Override
        public TerrainExploration newTrainingEnvironment() {
            return training.build();
        }

        @Override
        public Map<String, Baseline<TerrainExploration>> baselines() {
            Map<String, Baseline<TerrainExploration>> baselines = new LinkedHashMap<>();
            baselines.put("nearest-frontier", Frontier.NEAREST);
            baselines.put("lookahead-frontier", Frontier.LOOKAHEAD);
            baselines.put("likely-frontier", Frontier.LIKELY);
            baselines.put("most-in-view", Frontier.MOST_IN_VIEW);
            return baselines;
        }

        @Override
        public Optional<BufferedImage> draw(TerrainExploration environment) {
            return Optional.of(environment.draw());
        }
    }
}
