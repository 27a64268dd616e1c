package dev.gannet.experiments;

import dev.gannet.core.AgentFactory;
import dev.gannet.core.Checks;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Names;
import dev.gannet.core.settings.Settings;
import dev.gannet.core.settings.Task;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A recipe with every key read and checked. This is the one place that knows the top-level keys. */
record Setup(
        Recipe recipe,
        String description,
        long steps,
        long seed,
        String engine,
        Optional<String> startFrom,
        Workflow workflow,
        Testing testing,
        Validation validation,
        long logEverySteps,
        Duration checkpointInterval,
        double checkpointShare,
        boolean keepsCheckpoint,
        Map<String, Object> tree,
        Provenance provenance) {
    static final List<String> KEYS = List.of(
            "description",
            "extends",
            "steps",
            "seed",
            "engine",
            "startFrom",
            "environments",
            "environment",
            "agent",
            "workflow",
            "evaluation",
            "validation",
            "logEverySteps",
            "checkpoint");
    static final List<String> EXPERIMENT_KEYS =
            List.of("variants", "grid", "search", "seeds", "tests", "columns", "marks");
    private static final int MAX_LOG_ROWS = 100_000;

    /** Which of a run's policies is meant. */
    enum Kept {
        LAST,
        BEST
    }

    /** Which way a metric is better. */
    enum Goal {
        MAX,
        MIN
    }

    /** The final evaluation. */
    record Testing(int episodes, long seed, List<String> baselines, Kept policy) {}

    /** The evaluations during training that choose the best policy. With no episodes there are none. */
    record Validation(long everySteps, int episodes, String metric, Goal goal) {}

    static Setup of(Recipe recipe) {
        try {
            return read(recipe, Settings.of(recipe.tree()));
        } catch (IllegalArgumentException e) {
            throw Recipe.blame(recipe.source(), e);
        }
    }

    private static Setup read(Recipe recipe, Settings settings) {
        refuseUnknownGroups(recipe.tree().keySet());
        String description = settings.text("description", "");
        Checks.that(settings.has("steps"), "steps is missing: say how long to train, or extend a preset");
        long steps = Checks.atLeast("steps", settings.whole("steps", 0), 1);
        long seed = settings.whole("seed", 1);
        String engine = settings.text("engine", "simd");
        Optional<String> startFrom =
                settings.has("startFrom") ? Optional.of(settings.text("startFrom", "")) : Optional.empty();
        Workflow workflow = settings.has("workflow")
                ? settings.child("workflow").create(Workflow.class, "")
                : agentWorkflow(recipe, settings);
        Testing testing = testing(settings.child("evaluation"), workflow);
        Validation validation = validation(settings.child("validation"), steps, testing);
        long logEverySteps = Checks.atLeast(
                "logEverySteps", settings.whole("logEverySteps", Math.max(1, steps / 200)), leastInterval(steps));
        Settings checkpoint = settings.child("checkpoint");
        double seconds = Checks.notNegative("checkpoint.everySeconds", checkpoint.number("everySeconds", 30));
        double share = Checks.between("checkpoint.maxShare", checkpoint.number("maxShare", 0.01), 1e-6, 1);
        boolean keep = checkpoint.flag("keep", true);
        settings.refuseUnknownKeys();
        return new Setup(
                recipe,
                description,
                steps,
                seed,
                engine,
                startFrom,
                workflow,
                testing,
                validation,
                logEverySteps,
                Duration.ofMillis((long) (seconds * 1000)),
                share,
                keep,
                settings.resolved(),
                Provenance.of(settings));
    }

    private static long leastInterval(long steps) {
        return 1 + (steps - 1) / MAX_LOG_ROWS;
    }

    /** The changes that give this run another length. Its logs keep their pace, as far as they have room. */
    Map<String, Object> changesForLength(long newSteps) {
        return Map.of(
                "steps",
                newSteps,
                "logEverySteps",
                Math.max(logEverySteps, leastInterval(newSteps)),
                "validation.everySteps",
                Math.max(validation.everySteps(), leastInterval(newSteps)));
    }

    /** Checked first, so that a misspelt {@code enviroment} is called that, and not a missing key. */
    private static void refuseUnknownGroups(Set<String> keys) {
        for (String key : keys) {
            Checks.that(
                    !EXPERIMENT_KEYS.contains(key),
                    "'%s' belongs in a file for the experiment command; a single run has one seed and one set of settings",
                    key);
            if (!KEYS.contains(key)) {
                throw Names.unknown("key", key, KEYS);
            }
        }
    }

    private static Workflow agentWorkflow(Recipe recipe, Settings settings) {
        int environments = settings.has("environments")
                ? Checks.between("environments", settings.integer("environments", 0), 1, 1 << 16)
                : 0;
        Task<?> task = part(settings, "environment", Task.class, recipe.task().orElse(null));
        AgentFactory agents =
                part(settings, "agent", AgentFactory.class, recipe.agent().orElse(null));
        return new AgentWorkflow<>(task, agents, environments);
    }

    private static <T> T part(Settings settings, String key, Class<T> kind, @Nullable T fromCode) {
        Settings group = settings.child(key);
        Checks.that(group.has("type"), "%s.type is missing: name the %s, or extend a preset", key, key);
        if (!group.text("type", "").equals(Recipe.FROM_CODE)) {
            return group.create(kind, "");
        }
        if (fromCode == null) {
            throw Checks.failure("the %s was given as a Java object, so only that program can use these settings", key);
        }
        return fromCode;
    }

    private static Testing testing(Settings evaluation, Workflow workflow) {
        int episodes = Checks.between("evaluation.episodes", evaluation.integer("episodes", 100), 1, 1_000_000);
        long seed = evaluation.whole("seed", 0);
        List<String> offered = List.copyOf(workflow.baselines().keySet());
        List<String> baselines = evaluation.texts("baselines", offered);
        for (String name : baselines) {
            if (!offered.contains(name)) {
                throw Names.unknown("baseline", name, offered);
            }
        }
        return new Testing(episodes, seed, baselines, evaluation.choice("policy", Kept.LAST));
    }

    private static Validation validation(Settings validation, long steps, Testing testing) {
        long everySteps = validation.whole("everySteps", Math.max(10_000, steps / 10));
        int episodes = validation.integer("episodes", 20);
        Checks.that(
                episodes > 0 || testing.policy() == Kept.LAST,
                "evaluation.policy is best, but with validation.episodes at 0 no best policy is kept");
        return new Validation(
                Checks.atLeast("validation.everySteps", everySteps, leastInterval(steps)),
                Checks.between("validation.episodes", episodes, 0, 1_000_000),
                validation.text("metric", "return"),
                validation.choice("goal", Goal.MAX));
    }

    /** An untrained learner, which takes the weights that {@code startFrom} names unless a checkpoint will replace them. */
    Workflow.Learner newLearner(int threads, boolean warm) throws IOException {
        try {
            Workflow.Learner learner = workflow.newLearner(seed, Engine.named(engine, threads));
            if (warm && startFrom.isPresent()) {
                try (InputStream weights = openPolicy(startFrom.get())) {
                    learner.startFrom(weights);
                } catch (NoSuchFileException e) {
                    throw e;
                } catch (IOException e) {
                    throw new IOException(startFrom.get() + ": " + e.getMessage(), e);
                }
            }
            return learner;
        } catch (IllegalArgumentException e) {
            throw Recipe.blame(recipe.source(), e);
        }
    }

    private static InputStream openPolicy(String source) throws IOException {
        if (!Recipe.isPath(source, Path.of(""))) {
            return Presets.openPolicy(source);
        }
        Path path = Path.of(source);
        Path file = Files.isDirectory(path) ? new RunFolder(path).chosenPolicy(Kept.LAST) : path;
        return new BufferedInputStream(Files.newInputStream(file));
    }

    List<String> baselineNames() {
        return List.copyOf(workflow.baselines().keySet());
    }

    /** The settings that decide what training does and logs. The others may change while a run is stopped. */
    static Map<String, Object> decisive(Map<String, Object> settings) {
        Map<String, Object> decisive = new LinkedHashMap<>(settings);
        decisive.keySet().removeAll(Set.of("description", "evaluation", "checkpoint"));
        return decisive;
    }
}
