package dev.gannet.envs.classic;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Task;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * Offers the tasks {@code cartpole}, {@code acrobot} and {@code mountain-car}, each with a {@code stepLimit}.
 *
 * @hidden
 */
public final class ClassicPlugin implements Plugin {
    /** Called by the service loader. */
    public ClassicPlugin() {}

    @Override
    public void register(Registry registry) {
        offer(registry, "cartpole", CartPole::new, CartPole.STEP_LIMIT, new Marks(475, 500, 500));
        offer(registry, "acrobot", Acrobot::new, Acrobot.STEP_LIMIT, new Marks(-100, -76.6, -73.5));
        offer(registry, "mountain-car", MountainCar::new, MountainCar.STEP_LIMIT, new Marks(-110, -100.8, -110.4));
    }

    private static void offer(
            Registry registry, String name, IntFunction<ControlTask> create, int usualLimit, Marks marks) {
        registry.add(Task.class, name, settings -> {
            int stepLimit = Checks.atLeast("stepLimit", settings.integer("stepLimit", usualLimit), 1);
            return new ClassicTask(() -> create.apply(stepLimit), stepLimit == usualLimit ? marks.rows() : Map.of());
        });
    }

    private record Marks(double pass, double zooDqn, double zooPpo) {
        Map<String, Map<String, Double>> rows() {
            Map<String, Map<String, Double>> rows = new LinkedHashMap<>();
            rows.put("Gymnasium's pass mark", Map.of("return", pass));
            rows.put("RL Zoo's DQN", Map.of("return", zooDqn));
            rows.put("RL Zoo's PPO", Map.of("return", zooPpo));
            return rows;
        }
    }

    private record ClassicTask(Supplier<ControlTask> environments, Map<String, Map<String, Double>> published)
            implements Task<ControlTask> {
        @Override
        public ControlTask newEnvironment() {
            return environments.get();
        }

        @Override
        public Optional<BufferedImage> draw(ControlTask environment) {
            return Optional.of(environment.draw());
        }
    }
}
