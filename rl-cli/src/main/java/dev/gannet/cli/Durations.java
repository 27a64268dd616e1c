package dev.gannet.cli;

import java.time.Duration;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Spans of time as people type and read them. */
final class Durations implements ITypeConverter<Duration> {
    private static final Pattern TYPED = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(s|m|min|h|d)");

    @Override
    public Duration convert(String text) {
        Matcher typed = TYPED.matcher(text.strip());
        if (!typed.matches()) {
            throw new TypeConversionException("'" + text + "' is not a time with its unit, such as 90s, 10m or 1.5h");
        }
        int unitSeconds = switch (typed.group(2)) {
            case "s" -> 1;
            case "h" -> 3600;
            case "d" -> 86_400;
            default -> 60;
        };
        return Duration.ofMillis((long) (Double.parseDouble(typed.group(1)) * unitSeconds * 1000));
    }

    static String format(double seconds) {
        long whole = (long) Math.ceil(seconds);
        return String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }
}
