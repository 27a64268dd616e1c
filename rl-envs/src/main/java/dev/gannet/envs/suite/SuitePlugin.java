package dev.gannet.envs.suite;

import dev.gannet.core.Baseline;
import dev.gannet.core.settings.Plugin;
import dev.gannet.core.settings.Task;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Offers the suite's tasks, each with the keys of {@link Units}. See docs/defaults.md.
 *
 * @hidden
 */
public final class SuitePlugin implements Plugin {
    static final Map<String, Supplier<DecisionProcess>> PROCESSES = Map.ofEntries(
            Map.entry("rare-loss", () -> new Gamble(50, 100, -5000)),
            Map.entry("rare-win", () -> new Gamble(2, 0, 100)),
            Map.entry("inventory", Inventory::new),
            Map.entry("catch", Catch::new),
            Map.entry("maze", Maze::new),
            Map.entry("clean-room", CleanRoom::new),
            Map.entry("pricing", Pricing::new),
            Map.entry("cargo", Cargo::new),
            Map.entry("ledge", Ledge::new),
            Map.entry("fetch", Fetch::new),
            Map.entry("reservoir", Reservoir::new),
            Map.entry("touchdown", Touchdown::new),
            Map.entry("greenhouse", Greenhouse::new),
            Map.entry("crossing", Crossing::new));

    /** Called by the service loader. */
    public SuitePlugin() {}

    @Override
    public void register(Registry registry) {
        PROCESSES.forEach((name, process) ->
                registry.add(Task.class, name, settings -> new SuiteTask(process.get(), Units.read(settings))));
    }

    private static final class SuiteTask implements Task<ProcessEnvironment> {
        private final DecisionProcess process;
        private final Units units;
        private @Nullable Solution solution;

        SuiteTask(DecisionProcess process, Units units) {
            this.process = process;
            this.units = units;
        }

        @Override
        public synchronized ProcessEnvironment newEnvironment() {
            if (solution == null) {
                solution = new Solution(process);
            }
            return new ProcessEnvironment(process, units, solution);
        }

        @Override
        public ProcessEnvironment newTrainingEnvironment() {
            return new ProcessEnvironment(process, units, null);
        }

        @Override
        public Map<String, Baseline<ProcessEnvironment>> baselines() {
            return Map.of("optimal", (environment, seed) -> observation -> environment.bestAction());
        }
    }
}
