package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Variants of a recipe, each trained with several seeds and scored on the same episodes. Named variants, a grid and a
 * random search may be combined, and multiply.
 *
 * <pre>{@code
 * Summary summary = Experiment.of(Recipe.preset("cartpole"))
 *         .variant("plain", Map.of("agent.target", "plain"))
 *         .variant("double", Map.of("agent.target", "double"))
 *         .grid("agent.discount", List.of(0.9, 0.99))
 *         .seeds(1, 2, 3)
 *         .in(Path.of("runs/targets"))
 *         .run();
 * }</pre>
 *
 * <p>Running it again in the same folder keeps the finished runs, resumes the stopped ones and adds the new ones.
 */
public final class Experiment {
    private static final int MAX_RUNS = 10_000;

    private final Recipe base;
    private final Map<String, Recipe> variants = new LinkedHashMap<>();
    private final Map<String, List<?>> grid = new LinkedHashMap<>();
    private final Map<String, Map<String, ?>> tests = new LinkedHashMap<>();
    private final List<Columns.Mark> marks = new ArrayList<>();
    private List<String> columns = List.of();
    private final List<String> assignments = new ArrayList<>();
    private List<Map<String, Object>> trials = List.of(Map.of());
    private List<Long> seeds = List.of(1L, 2L, 3L);
    private @Nullable Path folder;
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable Cluster cluster;
    private Progress progress = Progress.NONE;

    private Experiment(Recipe base) {
        this.base = base;
    }

    /** An experiment on this recipe, with seeds 1, 2 and 3. */
    public static Experiment of(Recipe base) {
        return new Experiment(base);
    }

    /** From a settings file with further keys, such as {@code variants}, {@code grid} and {@code seeds}. */
    public static Experiment read(Path file) throws IOException {
        return ExperimentFile.read(file);
    }

    /** Adds a variant that changes these settings of the base. */
    public Experiment variant(String name, Map<String, ?> changes) {
        return variant(name, base.with(changes));
    }

    /** Adds a variant with a recipe of its own, such as {@code base.withAgent(myFactory)}. */
    public Experiment variant(String name, Recipe recipe) {
        Checks.that(!name.isBlank(), "a variant needs a name");
        Checks.that(variants.putIfAbsent(name, recipe) == null, "there are two variants named '%s'", name);
        return this;
    }

    /** Tries each of these values of a setting, with every value of the grid's other settings. */
    public Experiment grid(String key, List<?> values) {
        Checks.that(!values.isEmpty(), "the grid has no values for %s", key);
        Checks.that(grid.putIfAbsent(key, List.copyOf(values)) == null, "the grid has %s twice", key);
        return this;
    }

    /** Tries settings drawn at random. The first trials stay the same when more are asked for later. */
    public Experiment search(int count, long seed, Map<String, Range> ranges) {
        Checks.that(!ranges.isEmpty(), "a search needs at least one range");
        trials = IntStream.range(0, Checks.between("search.trials", count, 1, MAX_RUNS))
                .mapToObj(trial -> {
                    Map<String, Object> drawn = new TreeMap<>();
                    ranges.forEach((key, range) ->
                            drawn.put(key, range.draw(Seeds.random(Seeds.derive(Seeds.derive(seed, trial), key)))));
                    return drawn;
                })
                .distinct()
                .toList();
        return this;
    }

    /** Scores every trained policy and the baselines once more, with these changes to the environment or evaluation. */
    public Experiment test(String name, Map<String, ?> changes) {
        Checks.that(!name.isBlank(), "a test needs a name");
        Checks.that(
                tests.putIfAbsent(name, new LinkedHashMap<>(changes)) == null, "there are two tests named '%s'", name);
        return this;
    }

    /** Shows only these metrics, in this order. {@code trainingSeconds} and {@code decisionMicros} may be among them. */
    public Experiment columns(String... names) {
        columns = List.of(names);
        return this;
    }

    /** Also shows the training episodes until a metric's mean in a validation was first at least this level. */
    public Experiment mark(String metric, double level) {
        marks.add(new Columns.Mark(metric, Checks.finite("marks." + metric, level)));
        return this;
    }

    /** Changes settings of every variant by {@code KEY=VALUE} texts. */
    public Experiment set(List<String> changes) {
        assignments.addAll(changes);
        return this;
    }

    /** Trains each variant once with each of these seeds. */
    public Experiment seeds(long... values) {
        seeds = Arrays.stream(values).boxed().toList();
        Checks.that(!seeds.isEmpty(), "seeds must hold at least one seed");
        Checks.that(Set.copyOf(seeds).size() == seeds.size(), "seeds must all differ, but are %s", seeds);
        return this;
    }

    /** Trains each variant with the seeds from 1 to this number. */
    public Experiment firstSeeds(int count) {
        return seeds(LongStream.rangeClosed(1, Checks.between("the number of seeds", count, 1, MAX_RUNS))
                .toArray());
    }

    /** Writes to this folder, and not to a new one under {@code runs}. */
    public Experiment in(Path output) {
        folder = output;
        return this;
    }

    /**
     * Does this many runs at a time on this machine, or fewer if the heap is too small. The default is one for each
     * core.
     */
    public Experiment threads(int count) {
        threads = Checks.between("threads", count, 1, 1024);
        return this;
    }

    /** Trains on a cluster, which the caller closes. Its machines need not share a disk with this one. */
    public Experiment on(Cluster machines) {
        cluster = machines;
        return this;
    }

    /** Reports the steps of all runs together, and each run that ends. It is called from one thread at a time. */
    public Experiment progress(Progress listener) {
        progress = listener;
        return this;
    }

    /** Lists the runs, and estimates their time by training for a few seconds. Writes nothing. */
    public Forecast forecast() throws IOException {
        return Forecaster.forecast(design().jobs(folder), threads);
    }

    /**
     * Does the runs that are not yet done, and writes the tables and the report. Bad settings are refused before
     * anything is written. A run that fails is listed in the summary, and does not stop the others.
     */
    public Summary run() throws IOException {
        Design design = design();
        design.jobs(folder);
        Checks.that(
                cluster == null
                        || design.variants().stream()
                                .allMatch(variant -> variant.recipe().isPlainData()),
                "a task or an agent given as a Java object cannot travel to a cluster: offer it through a Plugin");
        Path output = folder == null ? Outputs.fresh(base.name()) : folder;
        return new ExperimentRun(design, new ExperimentFolder(output), threads, cluster, progress).run();
    }

    Design design() throws IOException {
        double size = (double) Math.max(1, variants.size()) * trials.size() * seeds.size();
        for (List<?> values : grid.values()) {
            size *= values.size();
        }
        Checks.that(size <= MAX_RUNS, "%s: it has %,.0f runs, and the limit is %,d", base.source(), size, MAX_RUNS);
        List<Map<String, Object>> points = points();
        Set<String> fixed = Recipe.changes(assignments).keySet();
        for (String key :
                Stream.concat(fixed.stream(), points.get(0).keySet().stream()).toList()) {
            Checks.that(!key.equals("seed"), "an experiment takes its seeds from seeds, not from seed");
            Checks.that(
                    !(fixed.contains(key) && points.get(0).containsKey(key)),
                    "%s is both set and varied: keep one",
                    key);
        }
        boolean former = folder != null && new ExperimentFolder(folder).hasFormerDefaults();
        List<Variant> all = new ArrayList<>();
        (variants.isEmpty() ? Map.of("", base) : variants).forEach((name, recipe) -> {
            Variant named = new Variant(name, recipe.set(assignments));
            for (Map<String, Object> point : points) {
                all.add(
                        point.isEmpty()
                                ? new Variant(name.isEmpty() ? base.name() : name, named.recipe())
                                : named.refined(point));
            }
        });
        if (former) {
            all.replaceAll(
                    variant -> new Variant(variant.name(), variant.recipe().withFormerDefaults()));
        }
        return Design.of(base, all, seeds, tests, new Columns(columns, List.copyOf(marks)));
    }

    private List<Map<String, Object>> points() {
        List<Map<String, Object>> points = trials;
        for (Map.Entry<String, List<?>> axis : grid.entrySet()) {
            List<Map<String, Object>> longer = new ArrayList<>();
            for (Map<String, Object> point : points) {
                for (Object value : axis.getValue()) {
                    Map<String, Object> next = new LinkedHashMap<>(point);
                    Checks.that(
                            next.put(axis.getKey(), value) == null,
                            "%s is in the grid and in the search",
                            axis.getKey());
                    longer.add(next);
                }
            }
            points = longer;
        }
        return points;
    }
}
