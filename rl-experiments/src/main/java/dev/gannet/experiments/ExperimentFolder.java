package dev.gannet.experiments;

import dev.gannet.core.Checks;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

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

    /** The folder must be an experiment's, or hold no file that one would replace. */
    void refuseUnlessUsable() {
        Checks.that(!new RunFolder(path).holdsRun(), "%s already holds a run: name another folder", path);
        if (!(Files.exists(variants()) && Files.exists(path.resolve(".lock")))) {
            Outputs.refuseToReplace(List.of(variants(), csv(), markdown(), json(), runs(), failures(), report()));
        }
    }
}
