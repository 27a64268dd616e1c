package dev.gannet.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What an {@link Evaluation} measured.
 *
 * @param episodes each episode, in the order of its seed
 */
public record Scores(List<Episode> episodes) {
    /** Copies the list. */
    public Scores {
        episodes = List.copyOf(episodes);
    }

    /** Each metric's mean and interval, over the episodes that report it. */
    public Map<String, Estimate> metrics() {
        Map<String, Estimate> metrics = new LinkedHashMap<>();
        for (Episode episode : episodes) {
            episode.metrics().keySet().forEach(name -> metrics.computeIfAbsent(name, this::estimate));
        }
        return metrics;
    }

    /** One metric's mean and interval, over the episodes that report it. */
    public Estimate estimate(String metric) {
        double[] sample = episodes.stream()
                .map(episode -> episode.metrics().get(metric))
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .toArray();
        if (sample.length == 0) {
            throw Checks.failure(
                    "no episode reports '%s'; the metrics are %s",
                    metric, metrics().keySet());
        }
        return Estimate.of(sample);
    }

    /** One metric's mean. */
    public double mean(String metric) {
        return estimate(metric).mean();
    }

    @Override
    public String toString() {
        return episodes.size() + " episodes: " + metrics();
    }
}
