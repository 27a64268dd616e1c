package dev.gannet.experiments;

import dev.gannet.core.Checks;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * Texts in rows and columns, for a terminal, a page or a spreadsheet. In each of them a text stays a text.
 *
 * @param header the columns' names
 * @param rows the cells, as many in each row as there are columns
 * @param labels how many columns at the left hold names; the others hold numbers, and are aligned right
 */
public record Table(List<String> header, List<List<String>> rows, int labels) {
    /** Copies the cells. */
    public Table {
        header = List.copyOf(header);
        rows = rows.stream().map(List::copyOf).toList();
        for (List<String> row : rows) {
            Checks.that(row.size() == header.size(), "the row %s does not fit the header %s", row, header);
        }
    }

    /** Aligned with spaces. */
    public String toText() {
        int[] widths = IntStream.range(0, header.size())
                .map(column -> allRows()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return lines(
                allRows(),
                row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> {
                            String padding =
                                    " ".repeat(widths[column] - row.get(column).length());
                            return column < labels ? row.get(column) + padding : padding + row.get(column);
                        })
                        .collect(Collectors.joining("   "))
                        .stripTrailing());
    }

    /** As a GitHub-flavoured Markdown table. */
    public String toMarkdown() {
        Function<List<String>, String> line = row -> row.stream()
                .map(cell -> cell.replaceAll("[\\\\`*_\\[\\]<>|&~$]", "\\\\$0").replaceAll("\\R", " "))
                .collect(Collectors.joining(" | ", "| ", " |"));
        String rule = "|---".repeat(labels) + "|--:".repeat(header.size() - labels) + "|\n";
        return line.apply(header) + "\n" + rule + lines(rows.stream(), line);
    }

    /** As comma-separated values. */
    public String toCsv() {
        return lines(allRows(), Table::csvLine);
    }

    /** One line of CSV. A text that a spreadsheet would run as a formula gets a leading apostrophe. */
    static String csvLine(List<String> cells) {
        return CSVFormat.DEFAULT.format(cells.stream()
                .map(cell -> looksLikeFormula(cell) ? "'" + cell : cell)
                .toArray());
    }

    private static boolean looksLikeFormula(String cell) {
        return !cell.isEmpty() && "=+-@\t\r".indexOf(cell.charAt(0)) >= 0 && !cell.matches("-[0-9.]+(E-?[0-9]+)?");
    }

    private Stream<List<String>> allRows() {
        return Stream.concat(Stream.of(header), rows.stream());
    }

    private static String lines(Stream<List<String>> rows, Function<List<String>, String> line) {
        return rows.map(row -> line.apply(row) + "\n").collect(Collectors.joining());
    }
}
