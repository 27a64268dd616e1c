package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.checkpoint.FolderLock;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Works through an experiment's runs, several at a time, and keeps its tables up to date as they end. */
final class ExperimentRun {
    private static final Logger LOG = LoggerFactory.getLogger(ExperimentRun.class);

    /** A thread waits for each run on a cluster, so this many can be under way there. */
    private static final int CLUSTER_RUNS = 1024;

    private final Design design;
    private final ExperimentFolder folder;
    private final int threads;
    private final @Nullable Cluster cluster;
    private final Progress progress;
    private final Standings standings;
    private final RunSlots slots;
    private final StringWriter traces = new StringWriter();
    private long stepsDone;
    private long totalSteps;
    private int ended;
    private int due;
    private volatile boolean interrupted;

    ExperimentRun(Design design, ExperimentFolder folder, int threads, @Nullable Cluster cluster, Progress progress) {
        this.design = design;
        this.folder = folder;
        this.threads = threads;
        this.cluster = cluster;
        this.progress = progress;
        this.slots = new RunSlots(cluster == null ? threads : CLUSTER_RUNS);
        this.standings = new Standings(design, folder);
    }

    Summary run() throws IOException {
        try (FolderLock lock = FolderLock.acquire(folder.path())) {
            List<Design.Job> jobs = design.jobs(lock.folder());
            for (Design.Job job : jobs) {
                folder.run(job.variant(), job.seed())
                        .adoptProvenance(job.setup().provenance());
            }
            Map<String, Object> settings = new LinkedHashMap<>();
            design.setups().forEach((name, setup) -> settings.put(name, setup.tree()));
            Outputs.writeText(folder.variants(), Yaml.format(settings));
            Files.deleteIfExists(folder.failures());
            work(jobs);
            Summary summary = standings.summary(interrupted);
            if (!interrupted) {
                standings.write();
                warnOfUnknownColumns();
                Extras.attempt("the report", () -> new ExperimentReport(design, folder, standings).write());
            }
            return summary;
        }
    }

    private void warnOfUnknownColumns() {
        Set<String> reported = standings.reported();
        design.columns()
                .names()
                .filter(name -> !reported.isEmpty() && !reported.contains(name))
                .forEach(name -> LOG.warn("No run reported '{}'; they had {}.", name, reported));
    }

    private void work(List<Design.Job> all) throws IOException {
        List<Design.Job> jobs =
                all.stream().filter(job -> job.result().isEmpty()).toList();
        due = jobs.size();
        totalSteps = jobs.stream().mapToLong(job -> job.setup().steps()).sum();
        progress.stage(due + " of " + all.size() + " runs to do in " + folder.path()
                + ". After a stop, name that folder to carry on.");
        int workers = Math.max(1, Math.min(jobs.size(), cluster == null ? threads : CLUSTER_RUNS));
        int threadsEach = Math.max(1, threads / workers);
        List<Callable<Boolean>> tasks = new ArrayList<>();
        all.forEach(job -> job.result().ifPresent(result -> tasks.add(() -> examine(job, result, threadsEach))));
        jobs.forEach(job -> tasks.add(() -> trainAndExamine(job, threadsEach)));
        design.worlds().stream()
                .collect(Collectors.toMap(
                        Design.World::key, Design.World::first, (first, later) -> first, LinkedHashMap::new))
                .forEach((world, exam) -> tasks.add(() -> attempt(
                        exam.label("the baselines of " + exam.variant().name()),
                        () -> scoreBaselines(world, exam.setup(), threadsEach))));
        ExecutorService pool = Executors.newFixedThreadPool(workers);
        try {
            for (Future<Boolean> task : pool.invokeAll(tasks)) {
                task.get();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("the experiment was interrupted");
        } catch (ExecutionException e) {
            throw new IOException("could not record a failure in " + folder.path() + ": " + e.getCause(), e);
        } finally {
            pool.shutdownNow();
        }
    }

    private boolean attempt(String label, Extras.Work work) throws IOException {
        try {
            slots.run(() -> {
                if (!interrupted) {
                    work.run();
                }
            });
            return true;
        } catch (IOException | RuntimeException | Error e) {
            // Errors too: one variant that runs out of memory must not cost the others.
            fail(label, e);
            return false;
        }
    }

    private boolean trainAndExamine(Design.Job job, int runThreads) throws IOException {
        AtomicReference<Result> trained = new AtomicReference<>();
        try (Share share = new Share(job.setup().steps())) {
            attempt(job.label(), () -> trained.set(train(job, share, runThreads)));
        }
        Result result = trained.get();
        if (result != null) {
            finish(job, result, runThreads);
        }
        return result != null;
    }

    private Result train(Design.Job job, Share share, int runThreads) throws IOException {
        RunFolder files = folder.run(job.variant(), job.seed());
        Setup.of(job.recipe())
                .provenance()
                .changeSince(job.setup().provenance())
                .ifPresent(change -> {
                    throw Checks.failure("%s while the experiment was running", change);
                });
        if (cluster != null && !Files.exists(files.checkpoint()) && !Files.exists(files.policy(Setup.Kept.LAST))) {
            share.advance(0);
            Result result = Parcels.train(cluster, job.recipe(), files);
            share.advance(result.steps());
            return result;
        }
        Run run = files.holdsRun()
                ? Run.resume(files.path(), job.recipe())
                : Run.of(job.recipe()).in(files.path());
        return run.threads(runThreads).progress(share).train();
    }

    /** Enters a finished run into the tables. A test that fails costs neither the run nor its other tests. */
    private boolean examine(Design.Job job, Result result, int runThreads) throws IOException {
        standings.add(job, result);
        for (Exam exam : design.exams()) {
            if (exam.variant().equals(job.variant())) {
                attempt(
                        exam.label(job.label()),
                        () -> standings.add(exam, job.seed(), design.columns().figures(exam, result, runThreads)));
            }
        }
        return true;
    }

    private void scoreBaselines(String world, Setup setup, int runThreads) throws IOException {
        Path file = folder.baselines(world);
        if (!Files.exists(file)) {
            List<Scoreboard.Row> rows = new Judge(setup, runThreads, Progress.NONE).references();
            Files.createDirectories(file.resolveSibling(""));
            Outputs.writeText(file, Json.format(new Scoreboard(setup.testing().episodes(), rows).toMap()));
        }
        standings.addReferences(world, Scoreboard.fromJson(Json.read(file)).rows());
    }

    private synchronized void count(long stepsTaken, long stepsDropped) {
        stepsDone += stepsTaken;
        totalSteps -= stepsDropped;
        if (stepsTaken > 0 || stepsDone == 0) {
            progress.training(stepsDone, totalSteps, Double.NaN);
        }
    }

    private void finish(Design.Job job, Result result, int runThreads) throws IOException {
        if (result.status() == Result.Status.INTERRUPTED) {
            interrupted = true;
            return;
        }
        examine(job, result, runThreads);
        attempt(job.label(), () -> announce(job, result));
    }

    private synchronized void announce(Design.Job job, Result result) throws IOException {
        progress.stage(String.format(
                Locale.ROOT,
                "%d/%d %s: return %.2f",
                ++ended,
                due,
                job.label(),
                result.scores().metrics().getOrDefault("return", Double.NaN)));
        standings.write();
    }

    private synchronized void fail(String label, Throwable failure) throws IOException {
        String cause = Objects.requireNonNullElse(failure.getMessage(), failure.toString())
                .lines()
                .findFirst()
                .orElse(failure.toString());
        String message = cause.startsWith(label + ": ") ? cause : label + ": " + cause;
        standings.addFailure(message);
        progress.stage("Failed: " + message);
        traces.append(label).append('\n');
        failure.printStackTrace(new PrintWriter(traces));
        Outputs.writeText(folder.failures(), traces.toString());
    }

    /** One run's part in the progress of all. Steps from before a resume, or after a failure, are not work to be done. */
    private final class Share implements Progress, AutoCloseable {
        private final long length;
        private long reached = -1;

        Share(long length) {
            this.length = length;
        }

        @Override
        public void training(long steps, long total, double recentReturn) {
            advance(steps);
        }

        void advance(long steps) {
            count(reached < 0 ? 0 : steps - reached, reached < 0 ? steps : 0);
            reached = steps;
        }

        @Override
        public void close() {
            count(0, length - Math.max(0, reached));
        }
    }
}
