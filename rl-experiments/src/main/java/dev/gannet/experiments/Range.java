package dev.gannet.experiments;

import dev.gannet.core.Checks;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** The values of one setting that a random search draws from. */
@FunctionalInterface
public interface Range {
    /** Draws a value. */
    Object draw(UniformRandomProvider random);

    /** One of these values, each as likely as the others. */
    static Range oneOf(List<?> values) {
        List<?> options = List.copyOf(values);
        Checks.that(!options.isEmpty(), "a range needs at least one value");
        return random -> options.get(random.nextInt(options.size()));
    }

    /** A number between the bounds, to about three digits of the range's width. */
    static Range uniform(double from, double to) {
        refuseEmpty(from, to);
        double magnitude = Math.max(Math.abs(from), Math.abs(to)) / (to - from);
        int digits = 3 + (int) Math.max(0, StrictMath.log10(magnitude));
        return random -> rounded(random.nextDouble(from, to), digits, from, to);
    }

    /** A number between positive bounds, to three digits, with each power of ten as likely as the others. */
    static Range logarithmic(double from, double to) {
        refuseEmpty(Checks.positive("a logarithmic range's from", from), to);
        return random -> rounded(from * StrictMath.pow(to / from, random.nextDouble()), 3, from, to);
    }

    /** This range's numbers, rounded to whole ones. */
    default Range whole() {
        return random -> Math.round(((Number) draw(random)).doubleValue());
    }

    private static void refuseEmpty(double from, double to) {
        Checks.that(
                Checks.finite("from", from) < Checks.finite("to", to),
                "from must be below to, but %s is not below %s",
                from,
                to);
    }

    private static double rounded(double value, int digits, double from, double to) {
        return Math.max(from, Math.min(to, new BigDecimal(value, new MathContext(digits)).doubleValue()));
    }
}
