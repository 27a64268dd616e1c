package dev.gannet.experiments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What came of an {@link Experiment}.
 *
 * @param folder where its files are
 * @param rows each variant with a finished run, and after those that share a world, its baselines and published rows
 * @param failures one message for each run that failed
 * @param interrupted whether the JVM began to exit, as after Ctrl-C, before all runs had ended
 */
public record Summary(Path folder, List<Row> rows, List<String> failures, boolean interrupted) {
    /**
     * One method's results.
     *
     * @param name the variant's, the baseline's or the published row's
     * @param kind where the figures come from
     * @param seeds how many runs they cover; 0 unless they are learned
     * @param metrics the statistics of each run's mean over the evaluation episodes
     */
    public record Row(String name, Scoreboard.Kind kind, int seeds, Map<String, Statistics> metrics) {
        /** Copies the metrics, keeping their order. */
        public Row {
            metrics = Collections.unmodifiableMap(new LinkedHashMap<>(metrics));
        }
    }

    /** Copies the lists. */
    public Summary {
        rows = List.copyOf(rows);
        failures = List.copyOf(failures);
    }

    /** The means over seeds, with their intervals. */
    public Table means() {
        return table(Statistics::mean);
    }

    /** The interquartile means over seeds, with their intervals. */
    public Table interquartileMeans() {
        return table(Statistics::interquartileMean);
    }

    /** How to read the tables. */
    public String caption() {
        boolean few = rows.stream().anyMatch(row -> row.seeds() > 1 && row.seeds() < 5);
        return "In brackets: 95% bootstrap intervals over training seeds."
                + (few ? " With fewer than 5 seeds they are too narrow, and show only the spread that was seen." : "");
    }

    private Table table(Function<Statistics, Statistics.Interval> statistic) {
        Map<String, Integer> decimals = new LinkedHashMap<>();
        rows.forEach(row -> row.metrics().keySet().forEach(metric -> decimals.computeIfAbsent(metric, this::decimals)));
        List<List<String>> cells = new ArrayList<>();
        for (Row row : rows) {
            List<String> line = new ArrayList<>(
                    List.of(row.name(), row.kind().label(), row.seeds() == 0 ? "" : Integer.toString(row.seeds())));
            decimals.forEach((metric, digits) ->
                    line.add(Optional.ofNullable(row.metrics().get(metric))
                            .map(statistics -> cell(statistic.apply(statistics), digits))
                            .orElse("")));
            cells.add(line);
        }
        return new Table(
                Stream.concat(Stream.of("method", "kind", "seeds"), decimals.keySet().stream())
                        .toList(),
                cells,
                2);
    }

    int decimals(String metric) {
        return Figures.decimals(rows.stream()
                .flatMap(row -> Stream.ofNullable(row.metrics().get(metric)))
                .map(statistics -> statistics.mean().value()));
    }

    private static String cell(Statistics.Interval interval, int decimals) {
        String value = Figures.rounded(interval.value(), decimals);
        return interval.low() < interval.high()
                ? value + " [" + Figures.rounded(interval.low(), decimals) + ", "
                        + Figures.rounded(interval.high(), decimals) + "]"
                : value;
    }

    /** A line for each method and metric, with every digit. */
    public Table details() {
        List<List<String>> lines = new ArrayList<>();
        for (Row row : rows) {
            row.metrics()
                    .forEach((metric, statistics) -> lines.add(Stream.concat(
                                    Stream.of(row.name(), row.kind().label(), metric, Integer.toString(row.seeds())),
                                    Stream.of(statistics.mean(), statistics.interquartileMean())
                                            .flatMap(interval ->
                                                    Stream.of(interval.value(), interval.low(), interval.high()))
                                            .map(Figures::exact))
                            .toList()));
        }
        return new Table(
                List.of("method", "kind", "metric", "seeds", "mean", "meanLow", "meanHigh", "iqm", "iqmLow", "iqmHigh"),
                lines,
                3);
    }

    /** What {@code experiment --json} prints and {@code summary.json} holds, for {@link Json#format}. */
    public Map<String, Object> toMap() {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("folder", folder.toString());
        map.put("rows", rows.stream().map(Summary::toMap).toList());
        map.put("failures", failures);
        return map;
    }

    private static Map<String, Object> toMap(Row row) {
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("name", row.name());
        map.put("kind", row.kind().label());
        map.put("seeds", row.seeds());
        map.put("metrics", each(row, statistics -> statistics.mean().value()));
        map.put("intervals", each(row, statistics -> bounds(statistics.mean())));
        map.put("iqm", each(row, statistics -> statistics.interquartileMean().value()));
        map.put("iqmIntervals", each(row, statistics -> bounds(statistics.interquartileMean())));
        return map;
    }

    private static List<Double> bounds(Statistics.Interval interval) {
        return List.of(interval.low(), interval.high());
    }

    private static Map<String, Object> each(Row row, Function<Statistics, Object> part) {
        Map<String, Object> parts = new LinkedHashMap<>();
        row.metrics().forEach((metric, statistics) -> parts.put(metric, part.apply(statistics)));
        return parts;
    }
}
