package dev.gannet.bench;

import dev.gannet.core.settings.Names;
import java.io.PrintStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs the named workloads, or all, and prints for each a line of workload, peer, median and unit. */
public final class Bench {
    private record Workload(Class<?> benchmark, String parameter, String value) {}

    private Bench() {}

    private static Map<String, Workload> workloads() {
        Map<String, Workload> workloads = new LinkedHashMap<>();
        for (String net : List.of("mlp64", "mlp256", "cnn-small", "cnn-large", "lstm")) {
            workloads.put("act-" + net, new Workload(ActBenchmark.class, "net", net));
            workloads.put("update-" + net, new Workload(UpdateBenchmark.class, "net", net));
        }
        for (String size : List.of("32", "256")) {
            workloads.put("replay-" + size, new Workload(ReplayBenchmark.class, "batchSize", size));
        }
        for (String run : List.of("small", "zoo", "ppo")) {
            workloads.put("train-" + run, new Workload(TrainBenchmark.class, "run", run));
        }
        return workloads;
    }

    /** Takes the workloads' names. JMH's own log goes to standard error. */
    public static void main(String[] arguments) throws RunnerException {
        Map<String, Workload> workloads = workloads();
        List<String> names = arguments.length == 0 ? List.copyOf(workloads.keySet()) : List.of(arguments);
        for (String name : names) {
            if (!workloads.containsKey(name)) {
                System.err.println("gannet: "
                        + Names.unknown("workload", name, workloads.keySet()).getMessage());
                System.exit(2);
            }
        }
        for (String name : names) {
            Workload workload = Objects.requireNonNull(workloads.get(name));
            double median = median(workload, System.err);
            boolean training = workload.benchmark() == TrainBenchmark.class;
            double value = training ? (double) TrainBenchmark.steps(workload.value()) / median : median;
            System.out.printf(Locale.ROOT, "%s\tgannet\t%.2f\t%s%n", name, value, training ? "steps/s" : "us");
        }
    }

    private static double median(Workload workload, PrintStream log) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(Pattern.quote(workload.benchmark().getName() + "."))
                .param(workload.parameter(), workload.value())
                .shouldFailOnError(true)
                .build();
        return new Runner(options, OutputFormatFactory.createFormatInstance(log, VerboseMode.NORMAL))
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }
}
