package dev.gannet.envs.exploration;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Offers the task {@code exploration}. */
public final class ExplorationPlugin implements Plugin {
    /** Called by the service loader. */
    public ExplorationPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Task.class, "exploration", ExplorationPlugin::task);
    }

    private static ExplorationTask task(Settings settings) {
        Exploration.Builder evaluation = Exploration.builder().read(settings);
        // An agent that is helped whenever it is lost does not learn to find its way.
        Exploration.Builder training = Exploration.builder().read(settings).handOverSteps(0);
        if (settings.has("trainingStepLimit")) {
            training.stepLimit(Checks.atLeast("trainingStepLimit", settings.integer("trainingStepLimit", 0), 1));
        }
        if (settings.has("trainingTerrainSeed")) {
            training.terrainSeed(settings.whole("trainingTerrainSeed", 0));
        }
        // Refuses settings that do not fit together before any work begins.
        evaluation.build();
        training.build();
        return new ExplorationTask(evaluation, training);
    }

    private record ExplorationTask(Exploration.Builder evaluation, Exploration.Builder training)
            implements Task<Exploration> {
        @Override
        public Exploration newEnvironment() {
            return evaluation.build();
        }

        @Override
        public Exploration newTrainingEnvironment() {
            return training.build();
        }

        @Override
        public Map<String, Baseline<Exploration>> baselines() {
            Map<String, Baseline<Exploration>> baselines = new LinkedHashMap<>();
            baselines.put("nearest-frontier", Exploration.nearestFrontier());
            baselines.put("most-in-view", Exploration.nearestFrontier(1, 2, 0));
            return baselines;
        }

        @Override
        public Optional<BufferedImage> draw(Exploration environment) {
            return Optional.of(environment.draw());
        }
    }
}
