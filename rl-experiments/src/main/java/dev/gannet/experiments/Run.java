package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.GivenUpException;
import dev.gannet.core.checkpoint.Checkpoints;
import dev.gannet.core.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Trains what a {@link Recipe} describes, evaluates it on unseen episodes, and leaves everything in a run folder. It
 * saves checkpoints as it goes and on Ctrl-C.
 *
 * <pre>{@code
 * Result result = Run.of(Recipe.preset("cartpole")).in(Path.of("runs/first")).train();
 * Result same = Run.resume(Path.of("runs/first")).train();
 * }</pre>
 */
public final class Run {
    /** Under a time limit, an episode of the final evaluation may take as long as that limit, or else this. */
    private static final Duration LEAST_PATIENCE = Duration.ofSeconds(5);

    private final Recipe recipe;
    private final boolean resuming;
    private @Nullable Path folder;
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable Duration timeLimit;
    private @Nullable Long steps;
    private Progress progress = Progress.NONE;

    private Run(Recipe recipe, boolean resuming, @Nullable Path folder) {
        this.recipe = recipe;
        this.resuming = resuming;
        this.folder = folder;
    }

    /** A new run, in a new folder under {@code runs} unless one is named. */
    public static Run of(Recipe recipe) {
        return new Run(recipe, false, null);
    }

    /** The rest of a stopped run, which then ends with the weights and the log of one that was never stopped. */
    public static Run resume(Path folder) throws IOException {
        return new Run(new RunFolder(folder).recipe(), true, folder);
    }

    /** The rest of a stopped run of this recipe, which is how a task or an agent from Java code gets back in. */
    public static Run resume(Path folder, Recipe recipe) throws IOException {
        RunFolder files = new RunFolder(folder);
        Recipe given = files.hasFormerDefaults() ? recipe.withFormerDefaults() : recipe;
        files.refuseOtherSettings(Setup.of(given), Setup::decisive);
        return new Run(recipe.withTree(files.recipe().tree()), true, folder);
    }

    /**
     * Gives a resumed run, stopped or finished, this many steps in all. Schedules that last a share of the run are
     * stretched to the new length.
     */
    public Run steps(long total) {
        Checks.that(resuming, "a new run takes its steps from its recipe");
        steps = Checks.atLeast("steps", total, 1);
        return this;
    }

    /** Writes to this folder, which must not hold a run. */
    public Run in(Path output) {
        Checks.that(!resuming, "a resumed run stays in its own folder");
        folder = output;
        return this;
    }

    /** Keeps this many threads busy, which does not change the result. The default is one for each core. */
    public Run threads(int count) {
        threads = Checks.between("threads", count, 1, 1024);
        return this;
    }

    /** Stops training after this long, then evaluates as usual. The run can be resumed. */
    public Run timeLimit(Duration limit) {
        Checks.that(!limit.isNegative(), "the time limit must not be negative, but is %s", limit);
        timeLimit = limit;
        return this;
    }

    /** Reports how far it has come. */
    public Run progress(Progress listener) {
        progress = listener;
        return this;
    }

    /**
     * Does the run. Bad settings are refused before anything is written.
     *
     * @throws IOException if the folder is in use, or a file cannot be read or written
     */
    public Result train() throws IOException {
        if (folder != null && resuming) {
            return carryOn(new RunFolder(folder));
        }
        if (folder != null) {
            new RunFolder(folder).refuseUnlessFree();
        }
        Setup setup = Setup.of(recipe);
        Workflow.Learner learner = setup.newLearner(threads, true);
        RunFolder files = new RunFolder(folder == null ? Outputs.fresh(recipe.name()) : folder);
        Training training = new Training(setup, setup.tree(), learner, files, threads);
        try (Checkpoints checkpoints = open(setup, files, training)) {
            // Asked again under the lock, as another process may have come and gone meanwhile.
            files.refuseUnlessFree();
            files.claim(setup);
            progress.stage("Training " + recipe.name() + " in " + files.path() + ".");
            return finish(setup, files, checkpoints, training);
        }
    }

    private Result carryOn(RunFolder files) throws IOException {
        long length = Settings.of(recipe.tree()).whole("steps", 0);
        long wanted = steps == null ? length : steps;
        Optional<Result> finished = files.finishedResult();
        if (finished.isPresent() && finished.get().steps() >= wanted && wanted == length) {
            progress.stage("This run had already finished.");
            return finished.get();
        }
        Map<String, Object> changes =
                wanted == length ? Map.of() : Setup.of(recipe).changesForLength(wanted);
        Setup setup = Setup.of(recipe.with(changes));
        boolean restoring = Files.exists(files.checkpoint());
        boolean trainedToEnd = !restoring
                && Files.exists(files.policy(Setup.Kept.LAST))
                && (finished.isPresent() || files.lastLogged(Series.STEPS) >= length);
        Training training = new Training(
                setup, setup.recipe().tree(), setup.newLearner(threads, !restoring && !trainedToEnd), files, threads);
        try (Checkpoints checkpoints = open(setup, files, training)) {
            checkpoints.resume();
            files.refuseOtherSources(restoring ? setup.provenance().afterStart() : setup.provenance());
            if (trainedToEnd) {
                training.takeAsFinished();
            }
            Checks.that(
                    wanted == length || wanted > training.steps(),
                    "%s has taken %d steps already, and steps counts them too",
                    files.path(),
                    training.steps());
            Checks.that(
                    training.complete() || training.holdsLearner(),
                    "%s has no checkpoint of its end, so it cannot be trained further: start a new run from it with --start-from",
                    files.path());
            files.adoptProvenance(setup.provenance());
            if (!restoring && !trainedToEnd) {
                files.setAside()
                        .ifPresent(aside -> progress.stage(
                                "There is no checkpoint; the policies and logs so far are now in " + aside + "."));
            }
            Files.deleteIfExists(files.result());
            if (!changes.isEmpty()) {
                files.amend(changes);
            }
            progress.stage("Resuming " + files.path() + " at step " + training.steps() + ".");
            return finish(setup, files, checkpoints, training);
        }
    }

    private Checkpoints open(Setup setup, RunFolder files, Training training) throws IOException {
        Checkpoints checkpoints =
                Checkpoints.open(files.path(), training).every(setup.checkpointInterval(), setup.checkpointShare());
        return timeLimit == null ? checkpoints : checkpoints.timeLimit(timeLimit);
    }

    private Result finish(Setup setup, RunFolder files, Checkpoints checkpoints, Training training) throws IOException {
        if (setup.startFrom().isPresent() && training.holdsLearner() && !Files.exists(files.checkpoint())) {
            // The run must not depend on a policy that may be gone by the time it is resumed.
            checkpoints.save();
        }
        Workflow.Trained last = training.run(checkpoints, progress);
        if (checkpoints.exiting()) {
            progress.stage("Stopped at step " + training.steps() + ". Resume " + files.path() + " to carry on.");
            return training.result(Result.Status.INTERRUPTED, last, new Scoreboard(0, List.of()));
        }
        checkpoints.allowExit();
        try {
            return conclude(setup, files, training, last);
        } catch (GivenUpException e) {
            progress.stage("An episode of the evaluation did not end in time, so the policy is saved without scores.");
            return training.result(Result.Status.OUT_OF_TIME, last, new Scoreboard(0, List.of()));
        }
    }

    private Result conclude(Setup setup, RunFolder files, Training training, Workflow.Trained last) throws IOException {
        Path best = files.policy(Setup.Kept.BEST);
        Setup.Kept which = Files.exists(best) ? setup.testing().policy() : Setup.Kept.LAST;
        Workflow.Trained chosen = which == Setup.Kept.BEST ? Judge.load(setup, best) : last;
        Judge judge = timeLimit == null
                ? new Judge(setup, threads, progress)
                : new Judge(setup, threads, progress, Collections.max(List.of(timeLimit, LEAST_PATIENCE)));
        Result.Status status = training.complete() ? Result.Status.FINISHED : Result.Status.OUT_OF_TIME;
        Result result = training.result(status, last, judge.compare(chosen, which));
        Extras.attempt("the episode's pictures", () -> EpisodePictures.write(setup, chosen, files.path()));
        RunReport.write(setup, files, result);
        Outputs.writeText(files.result(), Json.format(result.toMap()));
        if (training.complete() && !setup.keepsCheckpoint()) {
            Files.deleteIfExists(files.checkpoint());
        }
        return result;
    }
}
