package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Engine;
import dev.gannet.core.settings.Task;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An experiment with every variant checked.
 *
 * @param setups each variant's settings, by its name
 * @param exams every variant in its own evaluation, then in each test
 */
record Design(
        String name,
        String description,
        List<Variant> variants,
        Map<String, Setup> setups,
        List<Long> seeds,
        List<Exam> exams,
        Columns columns) {
    /** The exams of one test that share their episodes, and so their baselines. The key names those on disk. */
    record World(String key, List<Exam> exams) {
        Exam first() {
            return exams.get(0);
        }
    }

    /** One run. Its result is there if an earlier attempt finished it. */
    record Job(Variant variant, Setup setup, long seed, Optional<Result> result) {
        Recipe recipe() {
            return variant.withSeed(seed);
        }

        String label() {
            return recipe().source();
        }
    }

    static Design of(
            Recipe base, List<Variant> variants, List<Long> seeds, Map<String, Map<String, ?>> tests, Columns columns) {
        List<Exam> own = new ArrayList<>();
        Map<String, Setup> setups = new LinkedHashMap<>();
        Set<String> folders = new HashSet<>();
        for (Variant variant : variants) {
            Setup setup = Setup.of(variant.recipe().named(base.source() + ", variant '" + variant.name() + "'"));
            Checks.that(
                    folders.add(Variant.folderName(variant.name())), "the variant '%s' comes twice", variant.name());
            setups.put(variant.name(), setup);
            own.add(new Exam(variant, "", setup));
            Checks.that(
                    columns.marks().isEmpty() || setup.validation().episodes() > 0,
                    "%s: marks are looked for in the validations, but validation.episodes is 0",
                    setup.recipe().source());
            Checks.that(
                    setup.testing().seed()
                            == setups.values().iterator().next().testing().seed(),
                    "%s: evaluation.seed differs from the first variant's, but all are scored on the same worlds",
                    setup.recipe().source());
        }
        setups.values().stream().map(Setup::engine).distinct().forEach(engine -> Engine.named(engine, 1));
        List<Exam> exams = new ArrayList<>(own);
        tests.forEach((test, changes) -> own.forEach(exam -> exams.add(exam.in(test, changes))));
        return new Design(
                base.name(),
                String.valueOf(base.tree().getOrDefault("description", "")),
                variants,
                setups,
                seeds,
                exams,
                columns);
    }

    Setup setup(Variant variant) {
        return Objects.requireNonNull(setups.get(variant.name()));
    }

    /**
     * The runs, seed by seed so that early tables cover every variant.
     *
     * @throws IllegalArgumentException if the folder holds something else, or runs whose settings differ
     */
    List<Job> jobs(@Nullable Path output) throws IOException {
        ExperimentFolder folder = output == null ? null : new ExperimentFolder(output);
        if (folder != null) {
            folder.refuseUnlessUsable();
        }
        List<Job> jobs = new ArrayList<>();
        for (long seed : seeds) {
            for (Variant variant : variants) {
                Optional<Result> result =
                        folder == null ? Optional.empty() : earlier(folder.run(variant, seed), variant);
                jobs.add(new Job(variant, setup(variant), seed, result));
            }
        }
        return jobs;
    }

    private Optional<Result> earlier(RunFolder run, Variant variant) throws IOException {
        if (!run.holdsRun()) {
            return Optional.empty();
        }
        run.refuseOtherSettings(setup(variant), Design::comparable);
        run.refuseOtherSources(setup(variant).provenance());
        return run.finishedResult();
    }

    private static Map<String, Object> comparable(Map<String, Object> settings) {
        Map<String, Object> evaluation = Trees.group(settings.get("evaluation"));
        evaluation.remove("baselines");
        Map<String, Object> comparable = Setup.decisive(settings);
        comparable.remove("seed");
        comparable.put("evaluation", evaluation);
        return comparable;
    }

    /** The worlds in the order of the tables. */
    List<World> worlds() {
        Map<List<String>, World> worlds = new LinkedHashMap<>();
        for (Exam exam : exams) {
            String key = exam.world(task -> variants.get(firstWith(task)).name());
            worlds.computeIfAbsent(List.of(exam.test(), key), unused -> new World(key, new ArrayList<>()))
                    .exams()
                    .add(exam);
        }
        return List.copyOf(worlds.values());
    }

    private int firstWith(Task<?> task) {
        return variants.stream()
                .map(variant -> variant.recipe().task())
                .toList()
                .indexOf(Optional.of(task));
    }
}
