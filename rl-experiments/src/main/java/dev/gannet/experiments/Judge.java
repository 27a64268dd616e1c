package dev.gannet.experiments;

import dev.gannet.core.Estimate;
import dev.gannet.core.InputFiles;
import dev.gannet.core.settings.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** Scores methods on a setup's evaluation episodes, and gives up if one of those lasts too long. */
record Judge(Setup setup, int threads, Progress progress, Duration longestEpisode) {
    Judge(Setup setup, int threads, Progress progress) {
        this(setup, threads, progress, ChronoUnit.FOREVER.getDuration());
    }

    static Workflow.Trained load(Setup setup, Path policy) throws IOException {
        return InputFiles.read(policy, setup.workflow()::load);
    }

    /** The policy, then the chosen baselines, then the published rows. */
    Scoreboard compare(Workflow.Trained policy, Setup.Kept which) {
        List<Scoreboard.Row> rows = new ArrayList<>();
        rows.add(score(which == Setup.Kept.BEST ? "best policy" : "policy", policy));
        rows.addAll(references());
        return new Scoreboard(setup.testing().episodes(), rows);
    }

    List<Scoreboard.Row> references() {
        List<Scoreboard.Row> rows = new ArrayList<>();
        setup.testing().baselines().forEach(name -> rows.add(score(name, baseline(name))));
        setup.workflow().published().forEach((label, figures) -> {
            Map<String, Estimate> metrics = new TreeMap<>();
            figures.forEach((metric, value) -> metrics.put(metric, Estimate.of(value)));
            rows.add(new Scoreboard.Row(label, Scoreboard.Kind.PUBLISHED, metrics));
        });
        return rows;
    }

    Workflow.Method baseline(String name) {
        Workflow.Method method = setup.workflow().baselines().get(name);
        if (method == null) {
            throw Names.unknown("baseline", name, setup.baselineNames());
        }
        return method;
    }

    Scoreboard.Row score(String name, Workflow.Method method) {
        Setup.Testing testing = setup.testing();
        long mostNanos = TimeUnit.NANOSECONDS.convert(longestEpisode);
        progress.stage("Evaluating " + name + " on " + testing.episodes() + " episodes.");
        return new Scoreboard.Row(
                name,
                method instanceof Workflow.Trained ? Scoreboard.Kind.LEARNED : Scoreboard.Kind.BASELINE,
                method.score(testing.episodes(), testing.seed(), threads, nanos -> nanos > mostNanos)
                        .metrics());
    }
}
