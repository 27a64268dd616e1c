package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.checkpoint.Checkpoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The names of a run's files, and the reading and writing of its settings and its result. */
record RunFolder(Path path) {
    static final String PICTURE = "path.png";
    static final String FILM = "episode.gif";

    Path settings() {
        return path.resolve("settings.yaml");
    }

    Path given() {
        return path.resolve("given.yaml");
    }

    Path metrics() {
        return path.resolve("metrics.csv");
    }

    Path validation() {
        return path.resolve("validation.csv");
    }

    Path events() {
        return path.resolve("tensorboard");
    }

    Path checkpoint() {
        return path.resolve(Checkpoints.FILE_NAME);
    }

    Path policy(Setup.Kept which) {
        return path.resolve(which == Setup.Kept.BEST ? "best.policy" : "last.policy");
    }

    Path result() {
        return path.resolve("result.json");
    }

    /** Its scores in one of an experiment's tests. */
    Path test(String key) {
        return path.resolve("tests").resolve(key + ".json");
    }

    Path curve() {
        return path.resolve("learning-curve.png");
    }

    Path report() {
        return path.resolve("report.html");
    }

    boolean holdsRun() {
        return Files.isRegularFile(settings());
    }

    /** Refuses a folder in which a new run would replace any file. */
    void refuseUnlessFree() {
        Checks.that(
                !holdsRun(),
                "%s already holds a run, which is never overwritten: resume it, or name another folder",
                path);
        Outputs.refuseToReplace(List.of(
                given(),
                metrics(),
                validation(),
                events(),
                checkpoint(),
                policy(Setup.Kept.LAST),
                policy(Setup.Kept.BEST),
                result(),
                curve(),
                report(),
                path.resolve(PICTURE),
                path.resolve(FILM)));
    }

    /** Marks the folder as this run's. The given settings let a later evaluation derive defaults from another map. */
    void claim(Setup setup) throws IOException {
        Outputs.writeText(settings(), Yaml.format(setup.tree()));
        Outputs.writeText(given(), Yaml.format(setup.recipe().tree()));
    }

    /** The run's settings with every default as it was. */
    Recipe recipe() throws IOException {
        Checks.that(
                holdsRun(),
                "%s is not a run folder: it has no %s",
                path,
                settings().getFileName());
        return Recipe.read(settings());
    }

    /** The run's settings without the defaults. */
    Recipe givenRecipe() throws IOException {
        return Files.exists(given()) ? Recipe.read(given()).named(settings().toString()) : recipe();
    }

    /** Refuses a setup that differs from this run's in the given part of the settings. */
    void refuseOtherSettings(Setup setup, UnaryOperator<Map<String, Object>> part) throws IOException {
        Map<String, Object> stored = recipe().tree();
        Optional<String> change = Trees.difference(part.apply(stored), part.apply(setup.tree()));
        if (change.isPresent()) {
            // The difference may be only a default that a later release has added.
            Map<String, Object> completed =
                    Setup.of(setup.recipe().withTree(stored)).tree();
            change = Trees.difference(part.apply(completed), part.apply(setup.tree()));
        }
        Checks.that(
                change.isEmpty(),
                "%s holds a run with other settings: %s; move it away, or name another folder",
                path,
                change.orElse(""));
    }

    Optional<Result> finishedResult() throws IOException {
        if (!Files.exists(result())) {
            return Optional.empty();
        }
        try {
            return Optional.of(Result.fromJson(path, Json.read(result())))
                    .filter(result -> result.status() == Result.Status.FINISHED);
        } catch (IllegalArgumentException e) {
            throw new IOException(result() + " is damaged: " + e.getMessage(), e);
        }
    }

    /** The policy file that the settings ask for. */
    Path chosenPolicy(Setup.Kept which) {
        Path file = policy(which);
        Checks.that(
                Files.exists(file),
                "%s has no %s yet, as its training has not come that far: resume it",
                path,
                file.getFileName());
        return file;
    }
}
