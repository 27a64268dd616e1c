package dev.gannet.core.settings;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.TreeSet;
import org.apache.commons.text.similarity.LevenshteinDistance;

/**
 * Names as people type them.
 *
 * @hidden
 */
public final class Names {
    private Names() {}

    /** A constant's name as it is typed and printed, such as {@code fewest-neighbours}. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** The exception for a name that is not among the valid ones. It suggests the nearest and lists all. */
    public static IllegalArgumentException unknown(String what, String name, Collection<String> valid) {
        String lowered = name.toLowerCase(Locale.ROOT);
        String advice = valid.stream()
                .sorted()
                .min(Comparator.comparing(candidate ->
                        LevenshteinDistance.getDefaultInstance().apply(lowered, candidate.toLowerCase(Locale.ROOT))))
                .map(nearest -> "; did you mean '" + nearest + "'? Valid: " + String.join(", ", new TreeSet<>(valid)))
                .orElse("; there are none");
        return new IllegalArgumentException("unknown " + what + " '" + name + "'" + advice);
    }
}
