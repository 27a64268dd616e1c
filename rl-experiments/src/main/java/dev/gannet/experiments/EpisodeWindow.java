package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.Episode;
import dev.gannet.core.Stateful;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.distribution.TDistribution;

/** Running means of the episodes that ended since the last row of the log, in memory that does not grow with them. */
final class EpisodeWindow implements Stateful {
    private final Map<String, Moments> metrics = new LinkedHashMap<>();

    EpisodeWindow() {
        metrics.put("return", new Moments());
        metrics.put("length", new Moments());
    }

    void add(Episode episode) {
        episode.metrics()
                .forEach((name, value) ->
                        metrics.computeIfAbsent(name, unused -> new Moments()).add(value));
    }

    /** Each metric's mean, NaN if no episode had it, and the return's margin. Then the window starts anew. */
    Map<String, Double> drain() {
        Map<String, Double> means = new LinkedHashMap<>();
        metrics.forEach((name, moments) -> {
            means.put(name, moments.count == 0 ? Double.NaN : moments.mean);
            if (name.equals("return")) {
                means.put(name + Series.MARGIN, moments.margin());
            }
        });
        metrics.replaceAll((name, moments) -> new Moments());
        return means;
    }

    @Override
    public void persist(Archive archive) {
        List<String> names = new ArrayList<>(metrics.keySet());
        Archives.list(archive, names, () -> "", name -> Archives.text(archive, name));
        names.forEach(
                name -> metrics.computeIfAbsent(name, unused -> new Moments()).persist(archive));
    }

    /** Welford's method. */
    private static final class Moments implements Stateful {
        long count;
        double mean;
        double squares;

        void add(double value) {
            double before = value - mean;
            mean += before / (double) ++count;
            squares += before * (value - mean);
        }

        double margin() {
            double degrees = count - 1.0;
            return count < 2
                    ? Double.NaN
                    : new TDistribution(null, degrees).inverseCumulativeProbability(0.975)
                            * Math.sqrt(squares / degrees / (double) count);
        }

        @Override
        public void persist(Archive archive) {
            count = archive.value(count);
            mean = archive.value(mean);
            squares = archive.value(squares);
        }
    }
}
