package dev.gannet.cli;

import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.ServiceConfigurationError;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code gannet} command. Results go to standard output; progress, logs and errors go to standard error. */
@Command(
        name = "gannet",
        description = "Reinforcement learning for the JVM, with path planning for UAVs and AUVs.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = {
            ListCommand.class,
            TrainCommand.class,
            EvalCommand.class,
            PlanCommand.class,
            ExperimentCommand.class,
            ExportCommand.class,
            BenchCommand.class
        })
public final class Gannet {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Shows this help.")
    boolean help;

    @Option(names = "--version", versionHelp = true, description = "Shows the version.")
    boolean version;

    Gannet() {}

    /** Runs the command and exits: with 0, with 2 after bad input, or with 1 after any other failure. */
    public static void main(String[] arguments) {
        System.exit(run(
                new PrintWriter(System.out, true, StandardCharsets.UTF_8),
                new PrintWriter(System.err, true, StandardCharsets.UTF_8),
                arguments));
    }

    /** Runs the command and returns its exit code. */
    public static int run(PrintWriter out, PrintWriter err, String... arguments) {
        CommandLine command = new CommandLine(new Gannet())
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, unused) -> Failures.report(e, err))
                .setExecutionExceptionHandler((e, unused, parsed) -> Failures.report(e, err));
        command.getCommandSpec().version("gannet " + Gannet.class.getPackage().getImplementationVersion());
        ClassLoader original = Thread.currentThread().getContextClassLoader();
        try {
            return arguments.length == 0 ? command.execute("--help") : command.execute(arguments);
        } catch (OutOfMemoryError | ServiceConfigurationError e) {
            return Failures.report(e, err);
        } finally {
            Thread.currentThread().setContextClassLoader(original);
            out.flush();
            err.flush();
        }
    }
}
