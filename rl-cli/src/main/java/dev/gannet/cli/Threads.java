package dev.gannet.cli;

import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class Threads {
    @Option(names = "--threads", paramLabel = "N", description = "How many threads to keep busy. Default: one a core.")
    int count = Runtime.getRuntime().availableProcessors();
}
