package dev.gannet.cli;

import dev.gannet.experiments.Json;
import java.io.PrintWriter;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --json} option, and the streams of the command that mixes it in. */
final class Output {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command = CommandSpec.create();

    @Option(names = "--json", description = "Prints the result as one JSON object.")
    boolean json;

    /** Prints the result in the form that was asked for. The text ends with a line break. */
    void print(Map<String, ?> object, String text) {
        command.commandLine().getOut().print(json ? Json.format(object) : text);
    }

    /** Where progress and remarks go. */
    PrintWriter log() {
        return command.commandLine().getErr();
    }
}
