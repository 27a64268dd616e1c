package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.EndlessEpisodeException;
import dev.gannet.core.Episode;
import dev.gannet.core.Estimate;
import dev.gannet.core.GivenUpException;
import dev.gannet.core.Seeds;
import dev.gannet.core.Stateful;
import dev.gannet.core.checkpoint.BestPolicy;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * What a run records while it trains: a row of metrics at fixed steps, and validations that choose its best policy.
 * Both fall on steps and never on the clock, so a resumed run records the same rows as an unbroken one.
 */
final class RunLog implements Stateful {
    private static final Logger LOG = LoggerFactory.getLogger(RunLog.class);

    private final Setup setup;
    private final Workflow.Learner learner;
    private final int threads;
    private final EpisodeWindow window = new EpisodeWindow();
    private final Series metrics = new Series();
    private final Series validations = new Series();
    private final SeriesFiles metricFiles;
    private final SeriesFiles validationFiles;
    private final BestPolicy best;
    private long episodes;
    private long nextRow;
    private long nextValidation;
    private double earlierSeconds;
    private long startedAt;
    private boolean clockRuns;

    RunLog(Setup setup, Workflow.Learner learner, RunFolder folder, int threads) {
        this.setup = setup;
        this.learner = learner;
        this.threads = threads;
        this.metricFiles =
                new SeriesFiles(metrics, folder.metrics(), folder.events().resolve("training"));
        this.validationFiles = new SeriesFiles(
                validations, folder.validation(), folder.events().resolve("validation"));
        this.best = BestPolicy.in(folder.policy(Setup.Kept.BEST));
        this.nextRow = next(0, setup.logEverySteps());
        this.nextValidation = next(0, setup.validation().everySteps());
    }

    /** Starts the clock, and takes the files back to the restored state. */
    void start() {
        startedAt = System.nanoTime();
        clockRuns = true;
        metricFiles.updateOrWarn();
        validationFiles.updateOrWarn();
    }

    /** Stops the clock, and insists that the files are whole. */
    void stop() throws IOException {
        earlierSeconds = seconds();
        clockRuns = false;
        metricFiles.update();
        validationFiles.update();
    }

    void addSeconds(double earlier) {
        earlierSeconds += earlier;
    }

    double seconds() {
        return earlierSeconds + (clockRuns ? (System.nanoTime() - startedAt) / 1e9 : 0);
    }

    void onEpisode(Episode episode) {
        episodes++;
        window.add(episode);
    }

    /** A validation that is told to stop remains due. */
    void onSteps(long steps, BooleanSupplier stop) {
        if (steps >= nextRow) {
            nextRow = next(steps, setup.logEverySteps());
            Map<String, Double> row = newRow(steps);
            window.drain().forEach((name, value) -> put(row, "episode.", name, value));
            new TreeMap<>(learner.diagnostics()).forEach((name, value) -> put(row, "agent.", name, value));
            metrics.add(row);
            metricFiles.updateOrWarn();
        }
        if (validationIsDue(steps)) {
            try {
                validate(steps, stop);
            } catch (GivenUpException stopped) {
                return;
            } catch (EndlessEpisodeException e) {
                LOG.warn("The validation at step {} is left out, and training goes on: {}", steps, e.getMessage());
            }
            passValidation(steps);
        }
    }

    boolean validationIsDue(long steps) {
        return steps >= nextValidation && setup.validation().episodes() > 0;
    }

    void passValidation(long steps) {
        nextValidation = next(steps, setup.validation().everySteps());
    }

    /** Takes up the present settings, which may have given a restored run another length. */
    void reschedule(long steps) {
        nextRow = next(steps, setup.logEverySteps());
        if (!validationIsDue(steps)) {
            passValidation(steps);
        }
    }

    private void validate(long steps, BooleanSupplier stop) {
        Setup.Validation validation = setup.validation();
        Workflow.Trained policy = learner.snapshot();
        // These episodes choose a policy, so they must not be the ones that later score it.
        Map<String, Estimate> scores = policy.score(
                        validation.episodes(),
                        Seeds.derive(setup.seed(), "validation"),
                        threads,
                        nanos -> stop.getAsBoolean())
                .metrics();
        Map<String, Double> row = newRow(steps);
        scores.forEach((name, estimate) -> {
            put(row, "episode.", name, estimate.mean());
            row.put(name + Series.MARGIN, estimate.margin());
        });
        validations.add(row);
        validationFiles.updateOrWarn();
        Estimate score = scores.get(validation.metric());
        if (score == null) {
            LOG.warn("No validation episode reported '{}'; they had {}.", validation.metric(), scores.keySet());
        }
        double sign = validation.goal() == Setup.Goal.MAX ? 1 : -1;
        try {
            best.offer(score == null ? Double.NEGATIVE_INFINITY : sign * score.mean(), policy::save);
        } catch (IOException e) {
            LOG.warn("Could not write the best policy of step {}; training goes on: {}", steps, e.getMessage());
        }
    }

    private Map<String, Double> newRow(long steps) {
        Map<String, Double> row = new LinkedHashMap<>();
        row.put(Series.STEPS, (double) steps);
        row.put("seconds", Math.rint(seconds() * 1e3) / 1e3);
        row.put("episodes", (double) episodes);
        return row;
    }

    private static void put(Map<String, Double> row, String prefixIfTaken, String name, double value) {
        row.put(row.containsKey(name) ? prefixIfTaken + name : name, value);
    }

    /** The next multiple of the interval, or the run's end if that comes first. */
    private long next(long steps, long interval) {
        long gap = interval - steps % interval;
        return steps >= setup.steps() ? Long.MAX_VALUE : steps + Math.min(gap, setup.steps() - steps);
    }

    @Override
    public void persist(Archive archive) {
        episodes = archive.value(episodes);
        nextRow = archive.value(nextRow);
        nextValidation = archive.value(nextValidation);
        double seconds = archive.value(seconds());
        if (archive.restoring()) {
            earlierSeconds = seconds;
        }
        List.of(window, metrics, validations, best).forEach(part -> part.persist(archive));
    }
}
