package dev.gannet.cli;

import dev.gannet.core.Checks;
import java.math.BigDecimal;
import java.util.Arrays;

/** Numbers with commas between them, as typed after an option. */
final class Coordinates {
    private Coordinates() {}

    static double[] parse(String option, String form, String text, int fewest, int most) {
        double[] numbers;
        try {
            numbers = Arrays.stream(text.split(",", -1))
                    .mapToDouble(number -> new BigDecimal(number.strip()).doubleValue())
                    .toArray();
        } catch (NumberFormatException e) {
            numbers = new double[0];
        }
        Checks.that(
                numbers.length >= fewest && numbers.length <= most,
                "%s must be %s, with decimal points, but is '%s'",
                option,
                form,
                text);
        return numbers;
    }
}
