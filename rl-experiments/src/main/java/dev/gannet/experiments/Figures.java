package dev.gannet.experiments;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Stream;

/** Numbers as tables and logs show them. */
final class Figures {
    private static final int MAX_DECIMALS = 8;

    private Figures() {}

    /** The decimals that give the largest of a column's values about four digits. */
    static int decimals(Stream<Double> column) {
        double largest =
                column.filter(Double::isFinite).mapToDouble(Math::abs).max().orElse(0);
        if (largest == 0) {
            return 0;
        }
        return largest >= 0.1 && largest <= 1
                ? 4
                : Math.max(0, Math.min(MAX_DECIMALS, 3 - (int) Math.floor(Math.log10(largest))));
    }

    /** Rounded, but never to exactly 0 or 1: "no collisions" and "all covered" are claims. */
    static String rounded(double value, int decimals) {
        String text = fixed(value, decimals);
        double shown = Double.parseDouble(text);
        boolean misleads = shown != value && (shown == 0 || (shown == 1 && value < 1));
        return misleads && decimals < MAX_DECIMALS ? rounded(value, decimals + 1) : text;
    }

    static String fixed(double value, int decimals) {
        String format = "%." + decimals + "f";
        return String.format(Locale.ROOT, format, value);
    }

    /** With every digit, and empty if there is no value. */
    static String exact(double value) {
        if (!Double.isFinite(value)) {
            return "";
        }
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? BigDecimal.valueOf(value).toBigInteger().toString()
                : Double.toString(value);
    }
}
