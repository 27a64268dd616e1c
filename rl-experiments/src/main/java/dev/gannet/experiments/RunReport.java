package dev.gannet.experiments;

import dev.gannet.core.AtomicFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** The learning curve and the HTML report of one run, made from the files in its folder. */
final class RunReport {
    private final Setup setup;
    private final RunFolder folder;
    private final Series training;
    private final Series validation;

    private RunReport(Setup setup, RunFolder folder) throws IOException {
        this.setup = setup;
        this.folder = folder;
        this.training = Series.read(folder.metrics());
        this.validation = Series.read(folder.validation());
    }

    static void write(Setup setup, RunFolder folder, Result result) {
        Extras.attempt("the report", () -> {
            RunReport report = new RunReport(setup, folder);
            Extras.attempt(
                    "the learning curve",
                    () -> AtomicFiles.write(
                            folder.curve(),
                            sink -> sink.write(report.chart("return").png())));
            report.page(result).write(folder.report());
        });
    }

    private Page page(Result result) throws IOException {
        Page page = new Page(setup.recipe().name())
                .paragraph(setup.description())
                .paragraph(String.format(
                        Locale.ROOT,
                        "%,d of %,d steps in %.1f s, with seed %d on the %s engine. Weights: %s.",
                        result.steps(),
                        setup.steps(),
                        result.seconds(),
                        setup.seed(),
                        result.engine(),
                        result.weightsSha256()))
                .heading("Results")
                .table(result.scores().table())
                .paragraph(result.scores().caption());
        Map<String, Path> pictures = new LinkedHashMap<>();
        pictures.put("The first evaluation episode at its end", folder.path().resolve(RunFolder.PICTURE));
        pictures.put("The same episode as it went", folder.path().resolve(RunFolder.FILM));
        pictures.values().removeIf(Files::notExists);
        if (!pictures.isEmpty()) {
            page.heading("Path").pictures(pictures, 480);
        }
        return page.heading("Learning")
                .paragraph("Training episodes include exploration, and any shaped rewards."
                        + " Validation episodes are played by the policy of that"
                        + " step, and are never trained on. Bands are 95% intervals over episodes.")
                .charts(Stream.concat(validation.measures().stream(), training.measures().stream())
                        .distinct()
                        .map(this::chart)
                        .toList())
                .heading("Settings")
                .code(Yaml.format(setup.tree()));
    }

    private Chart chart(String measure) {
        Chart chart = new Chart(measure, List.of("training", "validation"));
        addCurve(chart, "training", training);
        addCurve(chart, "validation", validation);
        return chart;
    }

    private static void addCurve(Chart chart, String name, Series series) {
        for (int row = 0; row < series.size(); row++) {
            double value = series.value(row, chart.title());
            double margin = series.value(row, chart.title() + Series.MARGIN);
            chart.add(name, series.value(row, Series.STEPS), value, value - margin, value + margin);
        }
    }
}
