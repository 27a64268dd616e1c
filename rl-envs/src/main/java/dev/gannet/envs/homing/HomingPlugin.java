package dev.gannet.envs.homing;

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
import java.util.function.BiConsumer;

/**
 * Offers the task {@code rss-homing}.
 *
 * @hidden
 */
public final class HomingPlugin implements Plugin {
    /** Called by the service loader. */
    public HomingPlugin() {}

    @Override
    public void register(Registry registry) {
        registry.add(Task.class, "rss-homing", HomingPlugin::task);
    }

    private static HomingTask task(Settings settings) {
        RssHoming.Builder builder = RssHoming.builder().read(settings);
        place(settings, "start", builder::start);
        place(settings, "sensor", builder::sensor);
        builder.build(); // Refuses settings that do not fit together before any work begins.
        return new HomingTask(builder);
    }

    private static void place(Settings settings, String key, BiConsumer<Double, Double> setter) {
        if (settings.has(key)) {
            List<Double> place = settings.numbers(key, List.of());
            Checks.that(place.size() == 2, "%s must be [x, y], but is %s", key, place);
            setter.accept(place.get(0), place.get(1));
        }
    }

    private record HomingTask(RssHoming.Builder builder) implements Task<RssHoming> {
        @Override
        public RssHoming newEnvironment() {
            return builder.build();
        }

        @Override
        public Map<String, Baseline<RssHoming>> baselines() {
            Map<String, Baseline<RssHoming>> baselines = new LinkedHashMap<>();
            baselines.put("strongest-signal", HomingBaselines.strongestSignal());
            baselines.put("strongest-reading", HomingBaselines.strongestSignal(0, 0));
            baselines.put("towards-estimate", HomingBaselines.towardsEstimate());
            baselines.put("known-position", HomingBaselines.knownPosition());
            return baselines;
        }

        @Override
        public Map<String, Map<String, Double>> published() {
            Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
            rows.put("Paper: DQN, its first 100 episodes (nearly)", Map.of("success", 1.0));
            rows.put("Paper: tabular Q-learning, its first 100 episodes", Map.of("success", 0.07));
            return rows;
        }

        @Override
        public Optional<BufferedImage> draw(RssHoming environment) {
            return Optional.of(environment.draw());
        }
    }
}
