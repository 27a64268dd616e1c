package dev.gannet.experiments;

import dev.gannet.core.Checks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The names of an experiment's files. */
record ExperimentFolder(Path path) {
    RunFolder run(Variant variant, long seed) {
        return new RunFolder(
                path.resolve("runs").resolve(Variant.folderName(variant.name())).resolve("seed-" + seed));
    }

    Path baselines(String world) {
        return path.resolve("baselines").resolve(world + ".json");
    }

    /** Lists the variants, and marks the folder as an experiment's. */
    Path variants() {
        return path.resolve("variants.yaml");
    }

    Path csv() {
        return path.resolve("summary.csv");
    }

    Path markdown() {
        return path.resolve("summary.md");
    }

    Path json() {
        return path.resolve("summary.json");
    }

    Path runs() {
        return path.resolve("runs.csv");
    }

    Path failures() {
        return path.resolve("failures.txt");
    }

    Path report() {
        return path.resolve("report.html");
    }

    /**
     * Whether release 0.1.0 began this experiment, so that runs with today's defaults would not compare with its own.
     */
    boolean hasFormerDefaults() throws IOException {
        if (!Files.isDirectory(path.resolve("runs"))) {
            return false;
        }
        try (Stream<Path> folders = Files.walk(path.resolve("runs"), 2)) {
            for (Path run : folders.toList()) {
                if (new RunFolder(run).hasFormerDefaults()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The folder must be an experiment's, or hold no file that one would replace. */
    void refuseUnlessUsable() {
        Checks.that(!new RunFolder(path).holdsRun(), "%s already holds a run: name another folder", path);
        if (!(Files.exists(variants()) && Files.exists(path.resolve(".lock")))) {
            Outputs.refuseToReplace(List.of(variants(), csv(), markdown(), json(), runs(), failures(), report()));
        }
    }
}
