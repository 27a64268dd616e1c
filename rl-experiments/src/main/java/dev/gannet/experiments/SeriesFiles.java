package dev.gannet.experiments;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Mirrors a series in a CSV file and a TensorBoard event file. The series is the truth, and is what a checkpoint holds.
 * Each process begins by writing both files anew and then appends, so whatever a killed one left there, no row is lost
 * or doubled.
 */
final class SeriesFiles {
    private static final Logger LOG = LoggerFactory.getLogger(SeriesFiles.class);
    // TensorBoard reads any file with "tfevents" in its name, so the partial file of an atomic write is no use here.
    private static final String EVENTS = "events.out.tfevents.";

    private final Series series;
    private final Path csv;
    private final Path eventFolder;
    private final long openedAtMillis = System.currentTimeMillis();
    private double startedAtSeconds = Double.NaN;
    private int rowsWritten;
    private int columnsWritten;
    private boolean warned;

    SeriesFiles(Series series, Path csv, Path eventFolder) {
        this.series = series;
        this.csv = csv;
        this.eventFolder = eventFolder;
    }

    /** A log that cannot be written must not end the training: it is made whole at the next attempt. */
    void updateOrWarn() {
        try {
            update();
        } catch (IOException e) {
            if (!warned) {
                LOG.warn("Could not write {}; training goes on: {}", csv, e.getMessage());
            }
            warned = true;
        }
    }

    void update() throws IOException {
        int from = rowsWritten;
        if (from > 0 && from == series.size()) {
            return;
        }
        rowsWritten = 0;
        if (series.size() == 0) {
            Files.deleteIfExists(csv);
            deleteEvents();
            return;
        }
        if (from == 0 || columnsWritten != series.columns().size()) {
            Outputs.writeText(csv, series.csv(0));
        } else {
            Files.writeString(csv, series.csv(from), StandardOpenOption.APPEND);
        }
        appendEvents(from);
        rowsWritten = series.size();
        columnsWritten = series.columns().size();
    }

    private void appendEvents(int from) throws IOException {
        ByteArrayOutputStream events = new ByteArrayOutputStream();
        if (from == 0) {
            deleteEvents();
            Files.createDirectories(eventFolder);
            startedAtSeconds = System.currentTimeMillis() / 1e3 - series.value(series.size() - 1, "seconds");
            events.writeBytes(TensorBoardEvents.header(startedAtSeconds));
        }
        List<String> measures = series.measures();
        for (int row = from; row < series.size(); row++) {
            Map<String, Double> values = new LinkedHashMap<>();
            for (String measure : measures) {
                values.put(measure, series.value(row, measure));
            }
            values.values().removeIf(value -> value.isNaN());
            events.writeBytes(TensorBoardEvents.scalars(
                    startedAtSeconds + series.value(row, "seconds"), (long) series.value(row, Series.STEPS), values));
        }
        Path file = eventFolder.resolve(EVENTS + openedAtMillis + ".gannet");
        Files.write(file, events.toByteArray(), from == 0 ? StandardOpenOption.CREATE : StandardOpenOption.APPEND);
    }

    private void deleteEvents() throws IOException {
        if (Files.isDirectory(eventFolder)) {
            try (DirectoryStream<Path> files = Files.newDirectoryStream(eventFolder, EVENTS + "*.gannet")) {
                for (Path file : files) {
                    Files.delete(file);
                }
            }
        }
    }
}
