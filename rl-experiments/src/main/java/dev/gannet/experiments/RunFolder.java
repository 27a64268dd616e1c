package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.checkpoint.Checkpoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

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

    Path provenance() {
        return path.resolve("provenance.yaml");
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
                provenance(),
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
        Outputs.writeText(provenance(), Yaml.format(setup.provenance().digests()));
    }

    /** Whether release 0.1.0 began this run. Every later one records {@code checkpoint.keep}. */
    boolean hasFormerDefaults() throws IOException {
        return holdsRun()
                && !Trees.group(Yaml.read(settings()).get("checkpoint")).containsKey("keep");
    }

    /** A run with no record of its files and plugins is taken to have used the present ones. */
    void adoptProvenance(Provenance sources) throws IOException {
        if (holdsRun() && !Files.exists(provenance())) {
            Outputs.writeText(provenance(), Yaml.format(sources.digests()));
        }
    }

    /** Refuses files and plugins that are not those that this run has used. */
    void refuseOtherSources(Provenance sources) throws IOException {
        Map<String, String> stored = new TreeMap<>();
        if (Files.exists(provenance())) {
            Yaml.read(provenance()).forEach((key, digest) -> stored.put(key, digest.toString()));
        }
        sources.changeSince(new Provenance(stored)).ifPresent(change -> {
            throw Checks.failure(
                    "%s: %s since this run began; restore it or use another folder, or delete %s if the change cannot affect results",
                    path, change, provenance());
        });
    }

    /** Records changed settings. */
    void amend(Map<String, Object> changes) throws IOException {
        if (Files.exists(given())) {
            Outputs.writeText(given(), Yaml.format(givenRecipe().with(changes).tree()));
        }
        Outputs.writeText(settings(), Yaml.format(recipe().with(changes).tree()));
    }

    /** The last row of the log: how far the run had come, as far as its folder tells without a checkpoint. */
    double lastLogged(String column) throws IOException {
        Series log = Series.read(metrics());
        return log.size() == 0 ? 0 : log.value(log.size() - 1, column);
    }

    /** Before a run starts again from step 0, moves any policies that it has, with their logs, to a folder within. */
    Optional<Path> setAside() throws IOException {
        if (Stream.of(Setup.Kept.values()).map(this::policy).noneMatch(Files::exists)) {
            return Optional.empty();
        }
        Path aside = Files.createDirectory(Stream.iterate(1, number -> number + 1)
                .map(number -> path.resolve("earlier-" + number))
                .filter(Files::notExists)
                .findFirst()
                .orElseThrow());
        for (Path file : List.of(
                metrics(), validation(), events(), result(), policy(Setup.Kept.BEST), policy(Setup.Kept.LAST))) {
            if (Files.exists(file)) {
                Files.move(file, aside.resolve(path.relativize(file)));
            }
        }
        return Optional.of(aside);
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
            throw new IOException(
                    result() + " is damaged: " + e.getMessage() + "; delete it, and resuming writes it again", e);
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
