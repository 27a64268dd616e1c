package dev.gannet.experiments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gannet.core.Estimate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Methods scored on the same episodes, and published results to hold them against.
 *
 * @param episodes how many episodes each method played
 * @param rows the method that was asked for, then the others
 */
public record Scoreboard(int episodes, List<Row> rows) {
    /** Where a row's figures come from. */
    public enum Kind {
        /** A trained policy. */
        LEARNED,
        /** A classical method. */
        BASELINE,
        /** A paper, whose setting may differ from the one that was measured. */
        PUBLISHED;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * One method's results.
     *
     * @param name what the method is called
     * @param kind where the figures come from
     * @param metrics each metric's mean with its 95% interval over the episodes
     */
    public record Row(String name, Kind kind, Map<String, Estimate> metrics) {
        /** Copies the metrics, keeping their order. */
        public Row {
            metrics = Collections.unmodifiableMap(new LinkedHashMap<>(metrics));
        }

        /** Each metric's mean. */
        public Map<String, Double> means() {
            return each(Estimate::mean);
        }

        private <T> Map<String, T> each(Function<Estimate, T> part) {
            Map<String, T> parts = new LinkedHashMap<>();
            metrics.forEach((metric, estimate) -> parts.put(metric, part.apply(estimate)));
            return parts;
        }
    }

    /** Copies the rows. */
    public Scoreboard {
        rows = List.copyOf(rows);
    }

    /** The mean of each metric of the first row. */
    public Map<String, Double> metrics() {
        return rows.isEmpty() ? Map.of() : rows.get(0).means();
    }

    /** A row for each method and a column for each metric. */
    public Table table() {
        List<String> metrics = rows.stream()
                .flatMap(row -> row.metrics().keySet().stream())
                .distinct()
                .toList();
        List<List<String>> cells = new ArrayList<>();
        for (Row row : rows) {
            List<String> line = new ArrayList<>(List.of(row.name(), row.kind().label()));
            metrics.forEach(metric -> line.add(cell(row, metric)));
            cells.add(line);
        }
        return new Table(
                Stream.concat(Stream.of("method", "kind"), metrics.stream()).toList(), cells, 2);
    }

    /** One sentence on how to read the table. */
    public String caption() {
        boolean published = rows.stream().anyMatch(row -> row.kind() == Kind.PUBLISHED);
        return "Means over " + episodes + (episodes == 1 ? " episode" : " episodes")
                + " that training never saw, with 95% intervals."
                + (published ? " Published rows come from their paper's own setting." : "");
    }

    private String cell(Row row, String metric) {
        Estimate estimate = row.metrics().get(metric);
        if (estimate == null) {
            return "";
        }
        int decimals = Figures.decimals(rows.stream().map(other -> other.means().getOrDefault(metric, 0.0)));
        return Figures.rounded(estimate.mean(), decimals)
                + (estimate.margin() > 0 ? " ± " + Figures.fixed(estimate.margin(), decimals) : "");
    }

    /**
     * What {@code eval --json} prints, for {@link Json#format}.
     *
     * @hidden
     */
    public Map<String, Object> toMap() {
        Map<String, Object> baselines = new LinkedHashMap<>();
        List<Object> all = new ArrayList<>();
        for (Row row : rows) {
            if (row.kind() == Kind.BASELINE) {
                baselines.put(row.name(), row.means());
            }
            Map<String, Object> entry = new LinkedHashMap<>();
            entry.put("name", row.name());
            entry.put("kind", row.kind().label());
            entry.put("means", row.means());
            entry.put("margins", row.each(Estimate::margin));
            entry.put("counts", row.each(Estimate::count));
            all.add(entry);
        }
        Map<String, Object> map = new LinkedHashMap<>();
        map.put("episodes", episodes);
        map.put("metrics", metrics());
        map.put("baselines", baselines);
        map.put("rows", all);
        return map;
    }

    static Scoreboard fromJson(JsonNode json) {
        List<Row> rows = new ArrayList<>();
        for (JsonNode row : json.required("rows")) {
            Map<String, Estimate> metrics = new LinkedHashMap<>();
            for (Map.Entry<String, JsonNode> mean : row.required("means").properties()) {
                metrics.put(
                        mean.getKey(),
                        new Estimate(
                                mean.getValue().asDouble(Double.NaN),
                                row.path("margins").path(mean.getKey()).asDouble(Double.NaN),
                                row.path("counts").path(mean.getKey()).asInt()));
            }
            Kind kind = Kind.valueOf(row.required("kind").asText().toUpperCase(Locale.ROOT));
            rows.add(new Row(row.required("name").asText(), kind, metrics));
        }
        return new Scoreboard(json.required("episodes").asInt(), rows);
    }
}
