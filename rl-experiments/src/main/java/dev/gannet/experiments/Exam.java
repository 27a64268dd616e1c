package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Task;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * A variant in one of an experiment's tests: a row of its tables.
 *
 * @param test the test's name; empty for the evaluation that ends each run
 * @param setup the variant's settings with the test's changes
 */
record Exam(Variant variant, String test, Setup setup) {
    /** This variant in a test. */
    Exam in(String name, Map<String, ?> changes) {
        String source = setup.recipe().source() + ", test '" + name + "'";
        for (String group : Trees.expand(changes).keySet()) {
            Checks.that(
                    Evaluator.CHANGEABLE.contains(group),
                    "%s: it changes %s, but a test trains nothing and may only change %s",
                    source,
                    group,
                    String.join(", ", Evaluator.CHANGEABLE));
        }
        return new Exam(variant, name, Setup.of(variant.recipe().named(source).with(changes)));
    }

    /** What a method's row is called in this test. */
    String label(String method) {
        return test.isEmpty() ? method : test + ": " + method;
    }

    /** A key that is equal for exams with the same episodes and baselines. */
    String world(Function<Task<?>, String> taskName) {
        Map<String, Object> world = settings();
        setup.recipe().task().ifPresent(task -> world.put("task", taskName.apply(task)));
        Setup.Testing testing = setup.testing();
        world.put("evaluation", List.of(testing.episodes(), testing.seed(), testing.baselines()));
        return Variant.checksum(Yaml.format(world));
    }

    /** A finished run's means in this exam. Those of a test are kept in the run's folder. */
    Map<String, Double> score(Result result, int threads) throws IOException {
        if (test.isEmpty()) {
            return result.scores().metrics();
        }
        Setup.Testing testing = setup.testing();
        Map<String, Object> key = settings();
        key.put(
                "evaluation",
                List.of(testing.episodes(), testing.seed(), testing.policy().name()));
        key.put("weights", result.weightsSha256());
        Path file = new RunFolder(result.folder()).test(Variant.checksum(Yaml.format(key)));
        if (!Files.exists(file)) {
            Scoreboard.Row row = new Judge(setup, threads, Progress.NONE).score(test, policy(result));
            Files.createDirectories(file.resolveSibling(""));
            Outputs.writeText(file, Json.format(new Scoreboard(testing.episodes(), List.of(row)).toMap()));
        }
        return Scoreboard.fromJson(Json.read(file)).metrics();
    }

    Workflow.Trained policy(Result result) throws IOException {
        RunFolder run = new RunFolder(result.folder());
        return Judge.load(setup, run.chosenPolicy(setup.testing().policy()));
    }

    private Map<String, Object> settings() {
        Map<String, Object> settings = new LinkedHashMap<>(setup.tree());
        settings.keySet().retainAll(Set.of("environment", "workflow"));
        settings.putAll(setup.provenance().ofWorld().digests());
        return settings;
    }
}
