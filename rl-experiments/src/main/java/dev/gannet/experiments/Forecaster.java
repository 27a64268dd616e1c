package dev.gannet.experiments;

import dev.gannet.core.Seeds;
import dev.gannet.core.TrainingListener;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** Estimates a run's time from a few seconds of its training, late enough for learning and the JIT to have started. */
final class Forecaster implements TrainingListener {
    private static final int MAX_PROBES = 8;
    private static final double WARM_UP_SECONDS = 1.5;
    private static final double MEASURED_SECONDS = 1;
    private static final double PATIENCE_SECONDS = 10;

    private final Workflow.Learner learner;
    private final long startedAt = System.nanoTime();
    private double learningSince = Double.NaN;
    private double measuredSince;
    private long stepsBefore;
    private boolean measuring;

    private Forecaster(Workflow.Learner learner) {
        this.learner = learner;
    }

    /** Variants beyond the few that are tried are taken to cost their mean time a step. */
    static Forecast forecast(List<Design.Job> jobs, int threads) throws IOException {
        Map<String, Setup> due = new LinkedHashMap<>();
        jobs.stream()
                .filter(job -> job.result().isEmpty())
                .forEach(job -> due.put(job.variant().name(), job.setup()));
        List<String> names = List.copyOf(due.keySet());
        int probes = Math.min(MAX_PROBES, names.size());
        Map<String, Double> secondsAStep = new HashMap<>();
        for (int probe = 0; probe < probes; probe++) {
            String name = names.get(probe * names.size() / probes);
            Setup setup = Objects.requireNonNull(due.get(name));
            secondsAStep.put(name, new Forecaster(setup.newLearner(1, true)).seconds(setup) / (double) setup.steps());
        }
        double mean = secondsAStep.values().stream().collect(Collectors.averagingDouble(seconds -> seconds));
        List<Forecast.Entry> entries = new ArrayList<>();
        for (Design.Job job : jobs) {
            String name = job.variant().name();
            long steps = job.setup().steps();
            boolean done = job.result().isPresent();
            entries.add(new Forecast.Entry(
                    name, job.seed(), steps, done, done ? 0 : (double) steps * secondsAStep.getOrDefault(name, mean)));
        }
        return new Forecast(entries, threads);
    }

    private double seconds(Setup setup) {
        learner.train(setup.steps(), this);
        double trained = elapsed();
        double secondsAStep = (trained - measuredSince) / (double) Math.max(1, learner.steps() - stepsBefore);
        Workflow.Trained policy = learner.snapshot();
        // Batches double until one takes long enough to time, which also warms the code up.
        double secondsAnEpisode = 0;
        for (int episodes = 1; episodes <= setup.testing().episodes() && elapsed() - trained < 0.3; episodes *= 2) {
            double before = elapsed();
            policy.score(episodes, Seeds.derive(setup.seed(), "forecast"), 1);
            secondsAnEpisode = (elapsed() - before) / episodes;
        }
        double validations =
                Math.ceil((double) setup.steps() / (double) setup.validation().everySteps());
        return trained
                + secondsAStep * (double) (setup.steps() - learner.steps())
                + secondsAnEpisode
                        * (setup.testing().episodes()
                                + validations * setup.validation().episodes());
    }

    @Override
    public boolean shouldStop() {
        double now = elapsed();
        if (Double.isNaN(learningSince)
                && (learner.diagnostics().getOrDefault("updates", 1.0) > 0 || now > PATIENCE_SECONDS)) {
            learningSince = now;
        }
        if (!measuring && now - learningSince >= WARM_UP_SECONDS) {
            measuring = true;
            measuredSince = now;
            stepsBefore = learner.steps();
        }
        return measuring && now - measuredSince >= MEASURED_SECONDS;
    }

    private double elapsed() {
        return (System.nanoTime() - startedAt) / 1e9;
    }
}
