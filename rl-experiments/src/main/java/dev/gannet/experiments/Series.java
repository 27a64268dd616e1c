package dev.gannet.experiments;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Rows of named numbers in the order of their steps. A row may lack columns, and may bring new ones. */
final class Series implements Stateful {
    static final String STEPS = "steps";
    /** Ends the name of a column that holds half the width of another's 95% interval. */
    static final String MARGIN = "Margin";

    private final List<String> columns = new ArrayList<>();
    private final List<double[]> rows = new ArrayList<>();

    /** The rows of a file that {@link #csv} wrote; none if there is no such file. */
    static Series read(Path file) throws IOException {
        Series series = new Series();
        if (!Files.exists(file)) {
            return series;
        }
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        try (CSVParser parser = CSVParser.parse(Files.readString(file), format)) {
            series.columns.addAll(parser.getHeaderNames());
            for (CSVRecord row : parser) {
                series.rows.add(row.stream()
                        .mapToDouble(cell -> cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                        .toArray());
            }
        } catch (IllegalArgumentException | UncheckedIOException e) {
            throw new IOException(file + " is not as the run wrote it: " + e.getMessage(), e);
        }
        return series;
    }

    void add(Map<String, Double> row) {
        row.keySet().stream().filter(name -> !columns.contains(name)).toList().forEach(columns::add);
        rows.add(columns.stream()
                .mapToDouble(name -> row.getOrDefault(name, Double.NaN))
                .toArray());
    }

    int size() {
        return rows.size();
    }

    List<String> columns() {
        return List.copyOf(columns);
    }

    /** The columns that are worth a curve. */
    List<String> measures() {
        return columns.stream()
                .filter(name -> !Set.of(STEPS, "seconds", "episodes", "updates").contains(name))
                .filter(name -> !name.endsWith(MARGIN) || !columns.contains(name.replaceFirst(MARGIN + "$", "")))
                .toList();
    }

    /** NaN where there is no value. */
    double value(int row, String column) {
        int index = columns.indexOf(column);
        return index >= 0 && index < rows.get(row).length ? rows.get(row)[index] : Double.NaN;
    }

    /** The lines from a row on; from the first, with the header. */
    String csv(int fromRow) {
        StringBuilder text = new StringBuilder(fromRow == 0 ? Table.csvLine(columns) + "\n" : "");
        for (int index = fromRow; index < rows.size(); index++) {
            int row = index;
            text.append(columns.stream()
                    .map(column -> Figures.exact(value(row, column)))
                    .collect(Collectors.joining(",", "", "\n")));
        }
        return text.toString();
    }

    @Override
    public void persist(Archive archive) {
        Archives.list(archive, columns, () -> "", name -> Archives.text(archive, name));
        Archives.list(archive, rows, () -> new double[0], row -> {
            double[] carried = Arrays.copyOf(row, Archives.size(archive, row.length));
            archive.array(carried);
            return carried;
        });
    }
}
