package dev.gannet.experiments;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** An experiment's results so far. Its tables do not depend on the order in which the runs ended. */
final class Standings {
    private final Design design;
    private final ExperimentFolder folder;
    private final List<Design.World> worlds;
    private final Map<String, TreeMap<Long, Result>> results = new HashMap<>();
    private final Map<List<String>, TreeMap<Long, Map<String, Double>>> figures = new HashMap<>();
    private final Map<List<String>, Summary.Row> computedRows = new HashMap<>();
    private final Map<String, List<Scoreboard.Row>> references = new HashMap<>();
    private final Set<String> failures = new TreeSet<>();

    Standings(Design design, ExperimentFolder folder) {
        this.design = design;
        this.folder = folder;
        this.worlds = design.worlds();
    }

    synchronized void add(Design.Job job, Result result) {
        results.computeIfAbsent(job.variant().name(), unused -> new TreeMap<>()).put(job.seed(), result);
    }

    synchronized void add(Exam exam, long seed, Map<String, Double> values) {
        figures.computeIfAbsent(key(exam), unused -> new TreeMap<>()).put(seed, values);
        computedRows.remove(key(exam));
    }

    private static List<String> key(Exam exam) {
        return List.of(exam.test(), exam.variant().name());
    }

    /** The names of the figures that any run or baseline has. */
    synchronized Set<String> reported() {
        Set<String> names = new TreeSet<>();
        figures.values().forEach(runs -> runs.values().forEach(run -> names.addAll(run.keySet())));
        references
                .values()
                .forEach(rows -> rows.forEach(row -> names.addAll(row.metrics().keySet())));
        return names;
    }

    synchronized void addReferences(String world, List<Scoreboard.Row> rows) {
        references.put(world, rows);
    }

    synchronized void addFailure(String message) {
        failures.add(message);
    }

    /** A variant's finished runs, by seed. */
    synchronized Map<Long, Result> results(Variant variant) {
        return new TreeMap<>(results.getOrDefault(variant.name(), new TreeMap<>()));
    }

    synchronized Summary summary(boolean interrupted) {
        List<Summary.Row> rows = new ArrayList<>();
        Map<String, Long> worldsInTest = worlds.stream()
                .collect(Collectors.groupingBy(world -> world.first().test(), Collectors.counting()));
        for (Design.World world : worlds) {
            world.exams().stream()
                    .filter(exam -> figures.containsKey(key(exam)))
                    .forEach(exam -> rows.add(computedRows.computeIfAbsent(key(exam), unused -> learned(exam))));
            Exam first = world.first();
            String where = worldsInTest.getOrDefault(first.test(), 1L) == 1
                    ? ""
                    : " (as for " + first.variant().name() + ")";
            for (Scoreboard.Row row : references.getOrDefault(world.key(), List.of())) {
                rows.add(new Summary.Row(
                        first.label(row.name()) + where,
                        row.kind(),
                        0,
                        design.columns().statistics(List.of(row.means()))));
            }
        }
        return new Summary(folder.path(), rows, List.copyOf(failures), interrupted);
    }

    private Summary.Row learned(Exam exam) {
        List<Map<String, Double>> runs =
                List.copyOf(figures.getOrDefault(key(exam), new TreeMap<>()).values());
        return new Summary.Row(
                exam.label(exam.variant().name()),
                Scoreboard.Kind.LEARNED,
                runs.size(),
                design.columns().statistics(runs));
    }

    /** A line for each finished run. */
    synchronized Table runs(BiFunction<String, Double, String> format) {
        List<String> metrics = design.variants().stream()
                .flatMap(variant -> results(variant).values().stream())
                .flatMap(result -> result.scores().metrics().keySet().stream())
                .distinct()
                .toList();
        List<List<String>> lines = new ArrayList<>();
        for (Variant variant : design.variants()) {
            results(variant).forEach((seed, result) -> {
                List<String> line = new ArrayList<>(List.of(
                        variant.name(),
                        seed.toString(),
                        Long.toString(result.steps()),
                        Figures.fixed(result.seconds(), 1),
                        Integer.toString(result.scores().episodes())));
                Map<String, Double> means = result.scores().metrics();
                metrics.forEach(
                        metric -> line.add(means.containsKey(metric) ? format.apply(metric, means.get(metric)) : ""));
                line.add(folder.path().relativize(result.folder()).toString());
                lines.add(line);
            });
        }
        List<String> header = new ArrayList<>(List.of("variant", "seed", "steps", "seconds", "episodes"));
        header.addAll(metrics);
        header.add("folder");
        return new Table(header, lines, 1);
    }

    synchronized void write() throws IOException {
        Summary summary = summary(false);
        Outputs.writeText(folder.csv(), summary.details().toCsv());
        Outputs.writeText(folder.json(), Json.format(summary.toMap()));
        Outputs.writeText(
                folder.runs(), runs((metric, value) -> Figures.exact(value)).toCsv());
        Outputs.writeText(
                folder.markdown(),
                "## Means\n\n" + summary.means().toMarkdown() + "\n## Interquartile means\n\n"
                        + summary.interquartileMeans().toMarkdown() + "\n" + summary.caption() + "\n"
                        + (failures.isEmpty() ? "" : "\nFailed runs are left out: see failures.txt.\n"));
    }
}
