package dev.gannet.cli;

import dev.gannet.core.DivergenceException;
import dev.gannet.core.settings.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns a failure into one message and an exit code. Only a fault in code, ours or a user's, gets a stack trace. */
final class Failures {
    private static final int BAD_INPUT = 2;
    private static final int FAILED = 1;

    private Failures() {}

    static int report(Throwable failure, PrintWriter err) {
        Throwable cause = failure instanceof UncheckedIOException unchecked ? unchecked.getCause() : failure;
        if (cause instanceof OutOfMemoryError) {
            err.println("gannet: out of memory at " + Runtime.getRuntime().maxMemory() / (1 << 20)
                    + " MB: use a smaller replay, network or map, or allow more with GANNET_OPTS=-Xmx16g");
            return FAILED;
        }
        if (UserClasses.threw(failure)) {
            failure.printStackTrace(err);
            return FAILED;
        }
        if (cause instanceof DivergenceException) {
            err.println("gannet: " + describe(cause));
            return FAILED;
        }
        if (cause instanceof ParameterException usage) {
            err.println("gannet: " + describeUsage(usage));
            return BAD_INPUT;
        }
        if (cause instanceof IllegalArgumentException
                || cause instanceof IOException
                || cause instanceof ServiceConfigurationError) {
            err.println("gannet: " + describe(cause));
            return BAD_INPUT;
        }
        failure.printStackTrace(err);
        return FAILED;
    }

    private static String describeUsage(ParameterException usage) {
        CommandSpec command = usage.getCommandLine().getCommandSpec();
        if (usage instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (word.startsWith("--")) {
                List<String> options = command.options().stream()
                        .map(option -> option.longestName())
                        .toList();
                return describe(Names.unknown("option", word, options));
            }
            if (!command.subcommands().isEmpty()) {
                return describe(
                        Names.unknown("command", word, command.subcommands().keySet()));
            }
        }
        return usage.getMessage() + " (see '" + command.qualifiedName() + " --help')";
    }

    private static String describe(Throwable cause) {
        if (cause instanceof FileSystemException file && file.getReason() == null) {
            if (file instanceof NoSuchFileException) {
                return file.getFile() + ": no such file or folder";
            }
            if (file instanceof AccessDeniedException) {
                return file.getFile() + ": permission denied";
            }
            if (file instanceof FileAlreadyExistsException) {
                return file.getFile() + ": a file of that name is in the way";
            }
        }
        return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
    }
}
