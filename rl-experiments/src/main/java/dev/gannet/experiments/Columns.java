package dev.gannet.experiments;

import dev.gannet.core.Seeds;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What an experiment's tables show of a run.
 *
 * @param chosen the figures to show, in order; none for every metric
 * @param marks shown after those
 */
record Columns(List<String> chosen, List<Mark> marks) {
    private static final String TRAINING_SECONDS = "trainingSeconds";
    private static final String DECISION_MICROS = "decisionMicros";

    /** A level of a metric, which a run reaches in the first validation whose mean is at least that. */
    record Mark(String metric, double level) {
        String reached() {
            return "reached " + metric + " " + Figures.exact(level);
        }

        String episodes() {
            return "episodes to " + metric + " " + Figures.exact(level);
        }

        /** A run that never got there has no count, so the share that did must stand beside the others' mean. */
        Map<String, Double> figures(Series validations) {
            return IntStream.range(0, validations.size())
                    .filter(row -> validations.value(row, metric) >= level)
                    .mapToObj(row -> Map.of(reached(), 1.0, episodes(), validations.value(row, "episodes")))
                    .findFirst()
                    .orElse(Map.of(reached(), 0.0));
        }
    }

    /** Every figure of a run in an exam. Times are never the same twice, so they are there only if chosen. */
    Map<String, Double> figures(Exam exam, Result result, int threads) throws IOException {
        Map<String, Double> figures = new LinkedHashMap<>(exam.score(result, threads));
        if (!exam.test().isEmpty()) {
            return figures;
        }
        if (chosen.contains(TRAINING_SECONDS)) {
            figures.put(TRAINING_SECONDS, result.seconds());
        }
        if (chosen.contains(DECISION_MICROS)) {
            exam.policy(result)
                    .decisionMicros(Seeds.evaluation(exam.setup().testing().seed(), 0))
                    .ifPresent(micros -> figures.put(DECISION_MICROS, micros));
        }
        if (!marks.isEmpty()) {
            Series validations = Series.read(new RunFolder(result.folder()).validation());
            marks.forEach(mark -> figures.putAll(mark.figures(validations)));
        }
        return figures;
    }

    /** The statistics of the figures to show, each over the runs that have it. */
    Map<String, Statistics> statistics(List<Map<String, Double>> runs) {
        List<String> last = marks.stream()
                .flatMap(mark -> Stream.of(mark.reached(), mark.episodes()))
                .toList();
        Stream<String> first = chosen.isEmpty() ? runs.stream().flatMap(run -> run.keySet().stream()) : chosen.stream();
        Map<String, Statistics> statistics = new LinkedHashMap<>();
        Stream.concat(first.filter(name -> !last.contains(name)), last.stream())
                .distinct()
                .forEach(name -> {
                    double[] sample = runs.stream()
                            .flatMap(run -> Stream.ofNullable(run.get(name)))
                            .mapToDouble(Double::doubleValue)
                            .toArray();
                    if (sample.length > 0) {
                        statistics.put(name, Statistics.of(sample));
                    }
                });
        return statistics;
    }

    /** The names that the user gave, which only a finished run can prove right. */
    Stream<String> names() {
        return Stream.concat(chosen.stream(), marks.stream().map(Mark::metric)).distinct();
    }
}
