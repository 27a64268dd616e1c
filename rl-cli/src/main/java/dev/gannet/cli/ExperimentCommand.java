package dev.gannet.cli;

import dev.gannet.experiments.Cluster;
import dev.gannet.experiments.Experiment;
import dev.gannet.experiments.Forecast;
import dev.gannet.experiments.Summary;
import dev.gannet.experiments.Table;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "experiment",
        sortOptions = false,
        description = "Trains variants of a setting with several seeds each, and writes tables and a report.")
final class ExperimentCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE.yaml", description = "Settings with variants, a grid or a search, and seeds.")
    Path file = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = "Its folder. Name it again to carry on or to add runs.")
    @Nullable
    Path out;

    @Option(names = "--seeds", paramLabel = "N", description = "Uses the seeds from 1 to N.")
    @Nullable
    Integer seeds;

    @Option(names = "--set", paramLabel = "KEY=VALUE", description = "Changes a setting of every variant.")
    List<String> assignments = new ArrayList<>();

    @Option(names = "--dry-run", description = "Lists the runs and estimates the time.")
    boolean dryRun;

    @Mixin
    Threads threads = new Threads();

    @Option(names = "--spark", paramLabel = "MASTER", description = "Trains on this Apache Spark cluster.")
    @Nullable
    String spark;

    @Mixin
    UserClasses classes = new UserClasses();

    @Mixin
    Output output = new Output();

    @Override
    public Integer call() throws IOException {
        classes.install();
        Experiment experiment = Experiment.read(file).set(assignments).threads(threads.count);
        Optional.ofNullable(out).ifPresent(experiment::in);
        Optional.ofNullable(seeds).ifPresent(experiment::firstSeeds);
        if (dryRun) {
            Forecast forecast = experiment.forecast();
            output.print(forecast.toMap(), describe(forecast));
            return 0;
        }
        Summary summary;
        try (Display display = new Display(output.log());
                Cluster cluster = spark == null ? null : Cluster.connect("spark", spark)) {
            Optional.ofNullable(cluster).ifPresent(experiment::on);
            summary = experiment.progress(display).run();
        }
        if (summary.interrupted()) {
            return TrainCommand.INTERRUPTED;
        }
        output.print(summary.toMap(), describe(summary));
        return summary.failures().isEmpty() ? 0 : 1;
    }

    private static String describe(Summary summary) {
        return "\n" + summary.means().toText() + "\n" + summary.caption() + "\n"
                + summary.failures().stream()
                        .map(failure -> "Failed: " + failure + "\n")
                        .collect(Collectors.joining())
                + "The experiment is in " + summary.folder() + "; open report.html there.\n";
    }

    private static String describe(Forecast forecast) {
        List<List<String>> rows = forecast.runs().stream()
                .map(run -> List.of(
                        run.variant(),
                        Long.toString(run.seed()),
                        String.format(Locale.ROOT, "%,d", run.steps()),
                        run.done() ? "done" : Durations.format(run.seconds())))
                .toList();
        return new Table(List.of("variant", "seed", "steps", "time"), rows, 1).toText() + "\nRoughly "
                + Durations.format(forecast.seconds()) + " on this machine, " + forecast.threads() + " at a time.\n";
    }
}
