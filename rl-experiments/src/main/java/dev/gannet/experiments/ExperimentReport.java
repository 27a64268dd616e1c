package dev.gannet.experiments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The HTML report of an experiment. */
record ExperimentReport(Design design, ExperimentFolder folder, Standings standings) {
    private static final int BAND_RESAMPLES = 300;

    void write() throws IOException {
        Summary summary = standings.summary(false);
        List<Variant> shown = shown();
        Page page = new Page(design.name()).paragraph(design.description());
        if (!summary.failures().isEmpty()) {
            page.heading("Failed runs").paragraph("They are left out of all that follows.");
            page.code(String.join("\n", summary.failures()));
        }
        page.heading("Means").table(summary.means()).paragraph(summary.caption());
        page.heading("Interquartile means").table(summary.interquartileMeans());
        page.heading("Learning")
                .paragraph("Means over seeds, with 95% bootstrap intervals."
                        + " Training episodes include exploration, and any shaped rewards."
                        + (shown.size() == Chart.MAX_CURVES
                                        && shown.size() < design.variants().size()
                                ? " Only the variants with the highest returns are drawn."
                                : ""))
                .charts(charts(shown));
        Map<String, Path> paths = new LinkedHashMap<>();
        for (Variant variant : shown) {
            Map.Entry<Long, Result> first =
                    standings.results(variant).entrySet().iterator().next();
            paths.put(
                    variant.name() + ", seed " + first.getKey(),
                    first.getValue().folder().resolve(RunFolder.PICTURE));
        }
        paths.values().removeIf(Files::notExists);
        if (!paths.isEmpty()) {
            page.heading("Paths")
                    .paragraph("The first evaluation episode of each variant.")
                    .pictures(paths, 260);
        }
        page.heading("Runs").table(standings.runs((metric, value) -> Figures.rounded(value, summary.decimals(metric))));
        settings(page).write(folder.report());
    }

    /** As many variants with results as a chart can hold, in the experiment's order. */
    private List<Variant> shown() {
        List<Variant> best = design.variants().stream()
                .filter(variant -> !standings.results(variant).isEmpty())
                .sorted(Comparator.comparingDouble(variant -> -standings.results(variant).values().stream()
                        .mapToDouble(result -> result.scores().metrics().getOrDefault("return", 0.0))
                        .average()
                        .orElseThrow()))
                .limit(Chart.MAX_CURVES)
                .toList();
        return design.variants().stream().filter(best::contains).toList();
    }

    private List<Chart> charts(List<Variant> variants) throws IOException {
        Map<String, Chart> charts = new LinkedHashMap<>();
        List<String> names = variants.stream().map(Variant::name).toList();
        for (Variant variant : variants) {
            List<Series> validation = new ArrayList<>();
            List<Series> training = new ArrayList<>();
            for (Result result : standings.results(variant).values()) {
                validation.add(Series.read(new RunFolder(result.folder()).validation()));
                training.add(Series.read(new RunFolder(result.folder()).metrics()));
            }
            Function<String, Chart> chart = title -> charts.computeIfAbsent(title, unused -> new Chart(title, names));
            addCurve(chart.apply("return in validation"), variant, validation, "return");
            training.stream()
                    .flatMap(series -> series.measures().stream())
                    .distinct()
                    .forEach(measure -> addCurve(chart.apply(measure + " in training"), variant, training, measure));
        }
        return List.copyOf(charts.values());
    }

    /** A run in which no episode ended at some step counts with its latest value, so each point covers every seed. */
    private static void addCurve(Chart chart, Variant variant, List<Series> runs, String measure) {
        double[] latest = new double[runs.size()];
        Arrays.fill(latest, Double.NaN);
        int rows = runs.stream().mapToInt(Series::size).min().orElse(0);
        for (int row = 0; row < rows; row++) {
            for (int run = 0; run < latest.length; run++) {
                double value = runs.get(run).value(row, measure);
                latest[run] = Double.isNaN(value) ? latest[run] : value;
            }
            if (Arrays.stream(latest).allMatch(Double::isFinite)) {
                Statistics.Interval mean = Statistics.of(latest, BAND_RESAMPLES).mean();
                chart.add(variant.name(), runs.get(0).value(row, Series.STEPS), mean.value(), mean.low(), mean.high());
            }
        }
    }

    private Page settings(Page page) {
        Map<String, Map<String, Object>> all = new LinkedHashMap<>();
        design.setups().forEach((name, setup) -> all.put(name, Trees.flatten(setup.tree())));
        Map<String, Object> shared = new LinkedHashMap<>(all.values().iterator().next());
        all.values().forEach(settings -> shared.entrySet().retainAll(settings.entrySet()));
        all.values().forEach(settings -> settings.keySet().removeAll(shared.keySet()));
        shared.remove("seed");
        page.heading("Settings");
        if (all.size() > 1) {
            page.paragraph("Where the variants differ:").code(Yaml.format(all)).paragraph("What they share:");
        }
        return page.code(Yaml.format(shared));
    }
}
