package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.core.DivergenceException;
import dev.gannet.core.Episode;
import dev.gannet.core.Stateful;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.checkpoint.Checkpoints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.zip.CRC32C;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One process's share of a run's training: the learner and the log, and what a checkpoint holds of them. */
final class Training implements Stateful {
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private static final Logger LOG = LoggerFactory.getLogger(Training.class);

    private final Setup setup;
    private final Workflow.Learner learner;
    private final RunFolder folder;
    private final RunLog log;
    private final Map<String, Object> fingerprint;
    private boolean complete;
    private boolean holdsLearner = true;
    private long steps;

    /** The settings are those of the run's file, which lacks any key that a later release has added. */
    Training(Setup setup, Map<String, Object> settings, Workflow.Learner learner, RunFolder folder, int threads) {
        this.setup = setup;
        this.learner = learner;
        this.folder = folder;
        this.log = new RunLog(setup, learner, folder, threads);
        this.fingerprint = Trees.mapFiles(Setup.decisive(settings), Training::contentsOf);
    }

    /** A map may be moved while a run is stopped, but not changed. */
    private static String contentsOf(String file) {
        try {
            if (!Files.isRegularFile(Path.of(file))) {
                return file;
            }
            CRC32C checksum = new CRC32C();
            checksum.update(Files.readAllBytes(Path.of(file)));
            return "a file with checksum " + Long.toHexString(checksum.getValue());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    long steps() {
        return steps;
    }

    Result result(Result.Status status, Workflow.Trained last, Scoreboard scores) {
        return new Result(folder.path(), status, steps, log.seconds(), setup.engine(), last.weightsSha256(), scores);
    }

    /** For a run that reached its end but has no checkpoint of it: its files stand as they are. */
    void takeAsFinished() throws IOException {
        Optional<Result> result = folder.finishedResult();
        steps = result.isPresent() ? result.get().steps() : (long) folder.lastLogged(Series.STEPS);
        log.addSeconds(folder.lastLogged("seconds"));
        complete = steps >= setup.steps();
        holdsLearner = false;
    }

    boolean complete() {
        return complete;
    }

    /** Trains until the end or until the checkpoints say stop, and leaves the last policy in its file. */
    Workflow.Trained run(Checkpoints checkpoints, Progress progress) throws IOException {
        Path policyFile = folder.policy(Setup.Kept.LAST);
        if (!holdsLearner) {
            return Judge.load(setup, policyFile);
        }
        log.reschedule(steps);
        log.start();
        Watcher watcher = new Watcher(checkpoints, progress);
        watcher.report();
        try {
            train(watcher);
        } catch (RuntimeException e) {
            if (steps > 0 && !(e instanceof DivergenceException)) {
                rescue(e, () -> AtomicFiles.write(policyFile, learner.snapshot()::save));
            }
            throw e;
        }
        watcher.report();
        Workflow.Trained policy = learner.snapshot();
        AtomicFiles.write(policyFile, policy::save);
        log.stop();
        if (!complete && steps >= setup.steps() && !log.validationIsDue(steps)) {
            complete = true;
            try {
                checkpoints.save();
            } catch (IOException e) {
                LOG.warn(
                        "Could not write the last checkpoint, so the run cannot be trained further from its end: {}",
                        e.getMessage());
            }
        }
        return policy;
    }

    private void train(Watcher watcher) {
        if (log.validationIsDue(steps)) {
            // It was cut short before. If that happens again it is dropped, or the run might never get past it.
            watcher.onSteps(steps);
            log.passValidation(steps);
        }
        if (steps < setup.steps()) {
            learner.train(setup.steps(), watcher);
            steps = learner.steps();
        }
    }

    /** Saves something on the way out of a failure, which must remain the one that is reported. */
    private static void rescue(RuntimeException failure, Extras.Work saving) {
        try {
            saving.run();
        } catch (IOException | RuntimeException e) {
            failure.addSuppressed(e);
        }
    }

    @Override
    public void persist(Archive archive) {
        String stored = Archives.text(archive, Yaml.format(fingerprint));
        if (archive.restoring()) {
            Map<String, Object> before = FormerDefaults.completeIfRecorded(Trees.group(Yaml.parse("it", stored)));
            Trees.difference(fixedPart(before), fixedPart(fingerprint)).ifPresent(change -> {
                throw Checks.failure("%s; to go on with other settings, start a new run from this one", change);
            });
        }
        complete = archive.value(complete);
        steps = archive.value(steps);
        log.persist(archive);
        // Version 1 let the policy file stand for a learner that had finished.
        holdsLearner = !(complete && archive.version() == 1);
        if (holdsLearner) {
            learner.persist(archive);
        }
        complete &= steps >= setup.steps();
    }

    /** Whether it can take more steps. */
    boolean holdsLearner() {
        return holdsLearner;
    }

    private static Map<String, Object> fixedPart(Map<String, Object> settings) {
        Map<String, Object> fixed = Trees.flatten(settings);
        fixed.keySet().removeAll(Set.of("startFrom", "steps", "logEverySteps", "validation.everySteps"));
        return fixed;
    }

    private final class Watcher implements TrainingListener {
        private final Checkpoints checkpoints;
        private final Progress progress;
        private final BooleanSupplier stopIsDue;
        private final DescriptiveStatistics recentReturns = new DescriptiveStatistics(100);
        private long reportedAt;

        Watcher(Checkpoints checkpoints, Progress progress) {
            this.checkpoints = checkpoints;
            this.progress = progress;
            this.stopIsDue = checkpoints::stopIsDue;
        }

        @Override
        public void onEpisode(long stepsSoFar, Episode episode) {
            recentReturns.addValue(episode.totalReward());
            log.onEpisode(episode);
        }

        @Override
        public void onSteps(long stepsSoFar) {
            steps = stepsSoFar;
            try {
                log.onSteps(steps, stopIsDue);
            } catch (RuntimeException e) {
                rescue(e, checkpoints::save);
                throw e;
            }
            if (System.nanoTime() - reportedAt >= REPORT_NANOS) {
                report();
            }
        }

        @Override
        public boolean shouldStop() {
            return checkpoints.shouldStop();
        }

        void report() {
            reportedAt = System.nanoTime();
            progress.training(steps, setup.steps(), recentReturns.getMean());
        }
    }
}
