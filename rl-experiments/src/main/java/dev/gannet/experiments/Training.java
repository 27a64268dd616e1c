package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.core.Episode;
import dev.gannet.core.Stateful;
import dev.gannet.core.TrainingListener;
import dev.gannet.core.checkpoint.Checkpoints;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.zip.CRC32C;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;

/** One process's share of a run's training: the learner and the log, and what a checkpoint holds of them. */
final class Training implements Stateful {
    private static final long REPORT_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Setup setup;
    private final Workflow.Learner learner;
    private final RunFolder folder;
    private final RunLog log;
    private final String fingerprint;
    private boolean complete;
    private long steps;

    /** The settings are those of the run's file, which lacks any key that a later release has added. */
    Training(Setup setup, Map<String, Object> settings, Workflow.Learner learner, RunFolder folder, int threads) {
        this.setup = setup;
        this.learner = learner;
        this.folder = folder;
        this.log = new RunLog(setup, learner, folder, threads);
        Map<String, Object> decisive = Setup.decisive(settings);
        decisive.remove("startFrom");
        this.fingerprint = Yaml.format(Trees.mapFiles(decisive, Training::contentsOf));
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

    double seconds() {
        return log.seconds();
    }

    boolean complete() {
        return complete;
    }

    /** Trains until the end or until the checkpoints say stop, and leaves the last policy in its file. */
    Workflow.Trained run(Checkpoints checkpoints, Progress progress) throws IOException {
        Path policyFile = folder.policy(Setup.Kept.LAST);
        if (complete) {
            log.stop();
            return Judge.load(setup, policyFile);
        }
        log.start();
        Watcher watcher = new Watcher(checkpoints, progress);
        watcher.report();
        learner.train(setup.steps(), watcher);
        steps = learner.steps();
        watcher.report();
        Workflow.Trained policy = learner.snapshot();
        AtomicFiles.write(policyFile, policy::save);
        log.stop();
        if (steps >= setup.steps()) {
            // From here on the policy file stands for the learner, so this checkpoint is small.
            complete = true;
            checkpoints.save();
        }
        return policy;
    }

    @Override
    public void persist(Archive archive) {
        String stored = Archives.text(archive, fingerprint);
        if (!stored.equals(fingerprint)) {
            Trees.difference(Trees.group(Yaml.parse("it", stored)), Trees.group(Yaml.parse("it", fingerprint)))
                    .ifPresent(change -> {
                        throw Checks.failure("%s; to go on with other settings, start a new run from this one", change);
                    });
        }
        complete = archive.value(complete);
        steps = archive.value(steps);
        log.persist(archive);
        if (!complete) {
            learner.persist(archive);
        }
    }

    private final class Watcher implements TrainingListener {
        private final Checkpoints checkpoints;
        private final Progress progress;
        private final DescriptiveStatistics recentReturns = new DescriptiveStatistics(100);
        private long reportedAt;

        Watcher(Checkpoints checkpoints, Progress progress) {
            this.checkpoints = checkpoints;
            this.progress = progress;
        }

        @Override
        public void onEpisode(long stepsSoFar, Episode episode) {
            recentReturns.addValue(episode.totalReward());
            log.onEpisode(episode);
        }

        @Override
        public void onSteps(long stepsSoFar) {
            steps = stepsSoFar;
            log.onSteps(steps);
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
