package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.checkpoint.Checkpoints;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
    private final Recipe recipe;
    private final boolean resuming;
    private @Nullable Path folder;
    private int threads = Runtime.getRuntime().availableProcessors();
    private @Nullable Duration timeLimit;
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
        files.refuseOtherSettings(Setup.of(recipe), Setup::decisive);
        return new Run(recipe.withTree(files.recipe().tree()), true, folder);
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
            Optional<Result> finished = new RunFolder(folder).finishedResult();
            if (finished.isPresent()) {
                progress.stage("This run had already finished.");
                return finished.get();
            }
        } else if (folder != null) {
            new RunFolder(folder).refuseUnlessFree();
        }
        Setup setup = Setup.of(recipe);
        boolean restoring = resuming && folder != null && Files.exists(new RunFolder(folder).checkpoint());
        Workflow.Learner learner = setup.newLearner(threads, !restoring);
        RunFolder files = new RunFolder(folder == null ? Outputs.fresh(recipe.name()) : folder);
        Training training = new Training(setup, resuming ? recipe.tree() : setup.tree(), learner, files, threads);
        try (Checkpoints checkpoints = Checkpoints.open(files.path(), training)) {
            checkpoints.every(setup.checkpointInterval(), setup.checkpointShare());
            if (timeLimit != null) {
                checkpoints.timeLimit(timeLimit);
            }
            begin(setup, files, checkpoints, training);
            Workflow.Trained last = training.run(checkpoints, progress);
            if (checkpoints.exiting()) {
                progress.stage("Stopped at step " + training.steps() + ". Resume " + files.path() + " to carry on.");
                return result(setup, files, Result.Status.INTERRUPTED, training, last, new Scoreboard(0, List.of()));
            }
            checkpoints.allowExit();
            return conclude(setup, files, training, last);
        }
    }

    private void begin(Setup setup, RunFolder files, Checkpoints checkpoints, Training training) throws IOException {
        if (resuming) {
            checkpoints.resume();
            Files.deleteIfExists(files.result());
            progress.stage("Resuming " + files.path() + " at step " + training.steps() + ".");
        } else {
            // Asked again under the lock, as another process may have come and gone meanwhile.
            files.refuseUnlessFree();
            files.claim(setup);
            progress.stage("Training " + recipe.name() + " in " + files.path() + ".");
        }
        if (setup.startFrom().isPresent() && !Files.exists(files.checkpoint())) {
            // The run must not depend on a policy that may be gone by the time it is resumed.
            checkpoints.save();
        }
    }

    private Result conclude(Setup setup, RunFolder files, Training training, Workflow.Trained last) throws IOException {
        Path best = files.policy(Setup.Kept.BEST);
        Setup.Kept which = Files.exists(best) ? setup.testing().policy() : Setup.Kept.LAST;
        Workflow.Trained chosen = which == Setup.Kept.BEST ? Judge.load(setup, best) : last;
        Scoreboard scores = new Judge(setup, threads, progress).compare(chosen, which);
        Result.Status status = training.complete() ? Result.Status.FINISHED : Result.Status.OUT_OF_TIME;
        Result result = result(setup, files, status, training, last, scores);
        Extras.attempt("the episode's pictures", () -> EpisodePictures.write(setup, chosen, files.path()));
        RunReport.write(setup, files, result);
        Outputs.writeText(files.result(), Json.format(result.toMap()));
        if (training.complete()) {
            Files.deleteIfExists(files.checkpoint());
        }
        return result;
    }

    private static Result result(
            Setup setup,
            RunFolder files,
            Result.Status status,
            Training training,
            Workflow.Trained last,
            Scoreboard scores) {
        return new Result(
                files.path(),
                status,
                training.steps(),
                training.seconds(),
                setup.engine(),
                last.weightsSha256(),
                scores);
    }
}
