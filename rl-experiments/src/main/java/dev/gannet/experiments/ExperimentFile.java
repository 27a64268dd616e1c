package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Names;
import dev.gannet.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an experiment: a settings file with the further keys of {@link Setup#EXPERIMENT_KEYS}. */
final class ExperimentFile {
    private ExperimentFile() {}

    static Experiment read(Path file) throws IOException {
        Map<String, Object> common = Yaml.read(file);
        try {
            return read(file.toString(), file.resolveSibling(""), common);
        } catch (IllegalArgumentException e) {
            throw Recipe.blame(file.toString(), e);
        }
    }

    private static Experiment read(String source, Path folder, Map<String, Object> common) throws IOException {
        List<String> valid = Stream.concat(Setup.KEYS.stream(), Setup.EXPERIMENT_KEYS.stream())
                .toList();
        common.keySet().forEach(key -> refuseUnknown("", key.split("\\.", -1)[0], valid));
        Checks.that(!common.containsKey("seed"), "an experiment takes its seeds from seeds, not from seed");
        Map<String, Object> variants = group("variants", common.remove("variants"));
        Map<String, Object> grid = group("grid", common.remove("grid"));
        Object search = common.remove("search");
        Object seeds = common.remove("seeds");
        Map<String, Object> tests = group("tests", common.remove("tests"));
        Map<String, Object> marks = group("marks", common.remove("marks"));
        Object columns = common.remove("columns");
        Experiment experiment = Experiment.of(Recipe.layered(source, common, folder, List.of()));
        tests.forEach((name, changes) ->
                experiment.test(name, Recipe.inFolder(group("tests." + name, changes), folder)));
        Settings levels = Settings.of(Map.of("marks", marks)).child("marks");
        marks.keySet()
                .forEach(metric -> levels.numbers(metric, List.of()).forEach(level -> experiment.mark(metric, level)));
        if (columns != null) {
            experiment.columns(Settings.of(Map.of("columns", columns))
                    .texts("columns", List.of())
                    .toArray(String[]::new));
        }
        for (Map.Entry<String, Object> variant : variants.entrySet()) {
            String key = "variants." + variant.getKey();
            Map<String, Object> changes = group(key, variant.getValue());
            Checks.that(
                    !changes.containsKey("seed"), "%s sets seed, but all variants share the experiment's seeds", key);
            Map<String, Object> beneath = new LinkedHashMap<>(common);
            Optional.ofNullable(changes.remove("extends")).ifPresent(parent -> beneath.put("extends", parent));
            experiment.variant(
                    variant.getKey(),
                    Recipe.layered(source, beneath, folder, List.of()).with(Recipe.inFolder(changes, folder)));
        }
        Recipe.inFolder(grid, folder).forEach((key, values) -> {
            Checks.that(
                    values instanceof List,
                    "grid.%s must be a list of values, under a dotted key such as agent.discount",
                    key);
            experiment.grid(key, (List<?>) values);
        });
        if (search != null) {
            readSearch(group("search", search), folder, experiment);
        }
        if (seeds instanceof List<?> list) {
            experiment.seeds(list.stream()
                    .mapToLong(seed -> Settings.of(Map.of("seeds", seed)).whole("seeds", 0))
                    .toArray());
        } else if (seeds != null) {
            experiment.firstSeeds(Settings.of(Map.of("seeds", seeds)).integer("seeds", 0));
        }
        return experiment;
    }

    private static void readSearch(Map<String, Object> search, Path folder, Experiment experiment) {
        search.keySet().forEach(key -> refuseUnknown("search.", key, List.of("trials", "seed", "ranges")));
        Map<String, Range> ranges = new LinkedHashMap<>();
        Recipe.inFolder(group("search.ranges", search.get("ranges")), folder).forEach((key, range) -> {
            try {
                ranges.put(key, range instanceof List<?> options ? Range.oneOf(options) : range(Trees.group(range)));
            } catch (IllegalArgumentException e) {
                throw Recipe.blame("search.ranges." + key, e);
            }
        });
        Settings settings = Settings.of(Map.of("search", search)).child("search");
        experiment.search(settings.integer("trials", 10), settings.whole("seed", 0), ranges);
    }

    private static Range range(Map<String, Object> description) {
        Settings settings = Settings.of(description);
        double from = settings.number("from", 0);
        double to = settings.number("to", 0);
        boolean logarithmic = settings.flag("log", false);
        boolean whole = settings.flag("whole", false);
        settings.refuseUnknownKeys();
        Checks.that(settings.has("from") && settings.has("to"), "it must be a list of values, or have from and to");
        Range range = logarithmic ? Range.logarithmic(from, to) : Range.uniform(from, to);
        return whole ? range.whole() : range;
    }

    private static void refuseUnknown(String prefix, String key, List<String> valid) {
        if (!valid.contains(key)) {
            throw Names.unknown(
                    "key", prefix + key, valid.stream().map(prefix::concat).toList());
        }
    }

    private static Map<String, Object> group(String key, @Nullable Object value) {
        Checks.that(value == null || value instanceof Map, "%s must be a group of 'key: value' lines", key);
        return Trees.group(value);
    }
}
