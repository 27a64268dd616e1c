package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;

/** Reads numbers with a decimal point or comma. Whether 1,234 has decimals or thousands, the file's other numbers tell. */
final class CsvNumbers {
    private static final int LONGEST = 64;
    private static final Pattern WITH_POINT = pattern("\\.", ",");
    private static final Pattern WITH_COMMA = pattern(",", "\\.");

    private final boolean pointsSeen;
    private final boolean commasSeen;
    private final char separator;

    CsvNumbers(List<String> cells, char separator) {
        this.separator = separator;
        pointsSeen = cells.stream().anyMatch(cell -> matches(WITH_POINT, cell) && !matches(WITH_COMMA, cell));
        commasSeen = cells.stream().anyMatch(cell -> matches(WITH_COMMA, cell) && !matches(WITH_POINT, cell));
    }

    private static Pattern pattern(String decimal, String thousands) {
        String whole = "([1-9]\\d{0,2}([" + thousands + " \u00A0\u202F'\u2019]\\d{3})+|\\d+)";
        return Pattern.compile(
                "[-+\u2212]?(" + whole + "(" + decimal + "\\d*)?|" + decimal + "\\d+)([eE][-+]?\\d{1,3})?");
    }

    private static boolean matches(Pattern pattern, String cell) {
        return cell.length() <= LONGEST && pattern.matcher(cell).matches();
    }

    /**
     * The value of a cell.
     *
     * @param small whether it cannot reach a thousand
     * @throws IllegalArgumentException with the end of a sentence about the cell
     */
    double parse(String cell, boolean small) {
        boolean point = matches(WITH_POINT, cell);
        boolean comma = matches(WITH_COMMA, cell);
        Checks.that(point || comma, "which is not a number");
        if (point && comma && StringUtils.containsAny(cell, '.', ',')) {
            if (small) {
                point = cell.contains(".");
            } else if (pointsSeen != commasSeen) {
                point = pointsSeen;
            } else {
                // Only where the comma marks decimals do people separate cells by semicolons.
                Checks.that(
                        cell.contains(".") && !commasSeen && separator != ';',
                        "which may have decimals or thousands: write it with no mark for thousands, or with a fourth decimal");
            }
        }
        StringBuilder plain = new StringBuilder();
        for (int index = 0; index < cell.length(); index++) {
            char character = cell.charAt(index);
            if (character == (point ? '.' : ',')) {
                plain.append('.');
            } else if (character == '-' || character == '\u2212') {
                plain.append('-');
            } else if (Character.isLetterOrDigit(character)) {
                plain.append(character);
            }
        }
        return Double.parseDouble(plain.toString());
    }
}
