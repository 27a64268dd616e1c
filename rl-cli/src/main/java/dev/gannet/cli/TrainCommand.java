package dev.gannet.cli;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;
import dev.gannet.experiments.Recipe;
import dev.gannet.experiments.Result;
import dev.gannet.experiments.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "train",
        sortOptions = false,
        description = "Trains a preset or a settings file, evaluates it on unseen seeds, and writes a run folder.")
final class TrainCommand implements Callable<Integer> {
    static final int INTERRUPTED = 130;

    @Parameters(arity = "0..1", paramLabel = "PRESET|FILE.yaml", description = "What to train; see 'gannet list'.")
    @Nullable
    String source;

    @Option(names = "--steps", paramLabel = "N", description = "How long to train, such as 50000 or 2e6.")
    @Nullable
    String steps;

    @Option(names = "--seed", paramLabel = "N", description = "Decides the whole run.")
    @Nullable
    Long seed;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes a setting, such as agent.discount=0.9.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "--map", paramLabel = "FILE", description = "Trains on your own map.")
    @Nullable
    Path map;

    @Option(names = "--engine", paramLabel = "NAME", description = "simd (the default), dl4j or cuda.")
    @Nullable
    String engine;

    @Option(
            names = "--start-from",
            paramLabel = "DIR|FILE|PRESET",
            description = "Starts a new run from these trained weights.")
    @Nullable
    String startFrom;

    @Option(names = "--out", paramLabel = "DIR", description = "The run folder. Default: a new one under runs.")
    @Nullable
    Path out;

    @Option(names = "--resume", paramLabel = "DIR", description = "Carries a run on to its end, or to --steps.")
    @Nullable
    Path resume;

    @Option(
            names = "--time-limit",
            paramLabel = "TIME",
            converter = Durations.class,
            description = "Stops training after 90s, 10m or 2h, say. The run can be resumed.")
    @Nullable
    Duration timeLimit;

    @Mixin
    Threads threads = new Threads();

    @Mixin
    UserClasses classes = new UserClasses();

    @Mixin
    Output output = new Output();

    @Override
    public Integer call() throws IOException {
        classes.install();
        Run run = resume == null ? newRun() : resumed(resume);
        if (timeLimit != null) {
            run.timeLimit(timeLimit);
        }
        Result result;
        try (Display display = new Display(output.log())) {
            result = run.threads(threads.count).progress(display).train();
        }
        if (result.status() == Result.Status.INTERRUPTED) {
            return INTERRUPTED;
        }
        output.print(result.toMap(), describe(result));
        return 0;
    }

    private Run newRun() throws IOException {
        if (source == null) {
            throw new IllegalArgumentException("name a preset or a settings file to train; 'gannet list' shows them");
        }
        Recipe recipe = Recipe.of(source);
        Recipe changed = (map == null ? recipe : recipe.withMap(map)).set(assignments);
        Run run = Run.of(changed.with(shorthands()));
        return out == null ? run : run.in(out);
    }

    private Run resumed(Path folder) throws IOException {
        Checks.that(
                source == null
                        && map == null
                        && out == null
                        && assignments.isEmpty()
                        && Set.of("steps").containsAll(shorthands().keySet()),
                "--resume carries on with the run's own settings, in its own folder, and only --steps can change; for other"
                        + " settings, train a new run with --start-from");
        Run run = Run.resume(folder);
        return steps == null ? run : run.steps(Settings.of(shorthands()).whole("steps", 0));
    }

    private Map<String, Object> shorthands() {
        Map<String, Object> changes = new LinkedHashMap<>();
        changes.compute("steps", (key, absent) -> steps);
        changes.compute("seed", (key, absent) -> seed);
        changes.compute("engine", (key, absent) -> engine);
        changes.compute("startFrom", (key, absent) -> startFrom);
        return changes;
    }

    private static String describe(Result result) {
        boolean scored = !result.scores().rows().isEmpty();
        return String.format(
                Locale.ROOT,
                "%n%s%s %,d steps in %.1f s. The run is in %s%s.%n",
                scored
                        ? String.format(
                                "%s%n%s%n",
                                result.scores().table().toText(),
                                result.scores().caption())
                        : "",
                result.status() == Result.Status.FINISHED ? "Trained" : "Stopped at the time limit after",
                result.steps(),
                result.seconds(),
                result.folder(),
                scored ? "; open report.html there" : "");
    }
}
