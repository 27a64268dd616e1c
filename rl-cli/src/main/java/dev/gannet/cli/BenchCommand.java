package dev.gannet.cli;

import dev.gannet.core.Checks;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Unmatched;

/** Benchmarks get a JVM of their own, so that JMH stays off the command's classpath and forks with the right one. */
@Command(name = "bench", description = "Times the standard workloads with JMH.")
final class BenchCommand implements Callable<Integer> {
    @Parameters(paramLabel = "WORKLOAD", description = "Default: all of them.")
    List<String> workloads = new ArrayList<>();

    @Unmatched
    List<String> options = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        String jars = System.getProperty("gannet.bench", "");
        Checks.that(!jars.isEmpty(), "run bench through the gannet launcher, which knows where its jars are");
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "--add-modules=jdk.incubator.vector"));
        // The workloads get the same pages as training does.
        ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .filter(option -> option.endsWith("UseTransparentHugePages"))
                .forEach(command::add);
        command.addAll(List.of(
                "-cp",
                jars + File.separator + "*" + File.pathSeparator + System.getProperty("java.class.path"),
                "dev.gannet.bench.Bench"));
        command.addAll(options);
        command.addAll(workloads);
        Process bench = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(bench::destroy));
        return bench.waitFor();
    }
}
