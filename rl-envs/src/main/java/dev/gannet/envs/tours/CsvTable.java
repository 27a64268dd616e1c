package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/**
 * The rows of a site list under its header. The header is the first line that names two coordinates, and so it also
 * tells the separator; whatever stands above it is a title.
 */
record CsvTable(CsvColumns columns, char separator, List<Row> rows) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int MOST_TITLE_LINES = 100;
    private static final int LONGEST_LINE = 100_000;

    /** One site's cells, stripped; only those of the columns that are used. */
    record Row(long line, Map<CsvColumns.Role, String> cells) {
        String cell(CsvColumns.Role role) {
            return cells.getOrDefault(role, "");
        }

        IllegalArgumentException failure(String format, Object... arguments) {
            return Checks.failure("line " + line + ": " + format, arguments);
        }
    }

    static CsvTable parse(String text) {
        Checks.that(
                text.lines().allMatch(line -> line.length() <= LONGEST_LINE),
                "a line is past the limit of %d characters",
                LONGEST_LINE);
        int start = 0;
        List<String> top = text.lines().limit(MOST_TITLE_LINES).toList();
        for (int line = 0; line < top.size(); line++) {
            start = text.indexOf(top.get(line), start);
            for (char separator : SEPARATORS) {
                // Quotes are dropped with all other punctuation when a name is looked up.
                if (CsvColumns.namesCoordinates(List.of(StringUtils.split(top.get(line), separator)))) {
                    return parse(text.substring(start), line, separator);
                }
            }
            start += top.get(line).length();
        }
        throw new IllegalArgumentException("this is neither a TSPLIB file, which states its DIMENSION,"
                + " nor a CSV list, whose header names the columns x and y, or latitude and longitude");
    }

    private static CsvTable parse(String text, int linesAbove, char separator) {
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
        try (CSVParser parser = CSVParser.parse(text, format)) {
            Iterator<CSVRecord> records = parser.iterator();
            List<String> header = cells(records.next());
            CsvColumns columns = CsvColumns.of(header, linesAbove + 1);
            List<Row> rows = new ArrayList<>();
            int width = header.size();
            while (records.hasNext()) {
                List<String> cells = cells(records.next());
                Row row = new Row(linesAbove + parser.getCurrentLineNumber(), columns.pick(cells));
                if (cells.stream().allMatch(String::isEmpty) || cells.equals(header) || isComment(cells, row)) {
                    continue;
                }
                if (cells.stream().skip(columns.width()).anyMatch(cell -> !cell.isEmpty())
                        && cells.size() > header.size()) {
                    throw row.failure(
                            "there are %d cells under a header of %d; put a number or a name that holds '%s' in quotes",
                            cells.size(), header.size(), separator);
                }
                if (rows.size() == Distances.MAX_SITES) {
                    throw row.failure("the list is past the limit of %d sites", Distances.MAX_SITES);
                }
                rows.add(row);
                width = cells.size();
            }
            Checks.that(!rows.isEmpty(), "there are no sites under the header");
            if (width < columns.width() && !text.endsWith("\n") && !text.endsWith("\r")) {
                throw rows.get(rows.size() - 1).failure("the file ends in the middle of a row");
            }
            return new CsvTable(columns, separator, rows);
        } catch (IOException | UncheckedIOException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw Checks.failure(
                    "a quotation mark is out of place; counting the header as line 1: %s",
                    String.valueOf(cause.getMessage()));
        }
    }

    private static boolean isComment(List<String> cells, Row row) {
        return cells.get(0).startsWith("#")
                && row.cell(CsvColumns.Role.NORTH).chars().noneMatch(Character::isDigit);
    }

    private static List<String> cells(CSVRecord record) {
        return record.stream()
                .map(cell -> StringUtils.strip(cell, " \t\r\n\u00A0\u202F\u200B\uFEFF"))
                .toList();
    }
}
