package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Pattern;

/** The words of a text file, with the line of each. Line ends, blank lines and a byte-order mark are only spacing. */
final class Words implements Closeable {
    private static final Pattern DECIMAL = Pattern.compile("[-+]?(\\d++[.,]?\\d*+|[.,]\\d++)([eE][-+]?\\d{1,3})?");
    private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private final Reader reader;
    private final char[] buffer = new char[1 << 16];
    private final StringBuilder word = new StringBuilder();
    private int position;
    private int limit;
    private int previous;
    private int line = 1;
    private int wordLine = 1;

    Words(Path file) throws IOException {
        reader = new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8);
    }

    /** Moves to the next word, and tells whether there is one. */
    boolean next() throws IOException {
        word.setLength(0);
        int c = read();
        while (c >= 0 && isSpace(c)) {
            c = read();
        }
        wordLine = c < 0 ? wordLine : line;
        for (; c >= 0 && !isSpace(c); c = read()) {
            if (word.length() == MapLimits.SIDE) {
                throw failure("a word or row is past the limit of %,d characters", MapLimits.SIDE);
            }
            word.append((char) c);
        }
        return word.length() > 0;
    }

    /** Moves to a word that must be there. */
    Words expect(String what) throws IOException {
        if (!next()) {
            throw failure("the file ends where %s should be", what);
        }
        return this;
    }

    CharSequence text() {
        return word;
    }

    String lowerCase() {
        return word.toString().toLowerCase(Locale.ROOT);
    }

    int line() {
        return wordLine;
    }

    long whole(String what) {
        try {
            return Long.parseLong(word, 0, word.length(), 10);
        } catch (NumberFormatException e) {
            throw failure("%s must be a whole number, but is %s", what, quoted(word));
        }
    }

    /** The word as a number, with a decimal point or comma. */
    double number(String what) {
        long digits = 0;
        long scale = 0;
        int first = word.charAt(0) == '-' ? 1 : 0;
        int i = first;
        // Up to 15 digits over a power of ten is exact, and is nearly every number in a large grid.
        for (; i < word.length() && i < 15; i++) {
            char c = word.charAt(i);
            if (c >= '0' && c <= '9') {
                digits = 10 * digits + c - '0';
                scale *= 10;
            } else if (c == '.' && scale == 0 && i > first) {
                scale = 1;
            } else {
                break;
            }
        }
        if (i == word.length() && i > first) {
            return (double) (first == 1 ? -digits : digits) / Math.max(scale, 1);
        }
        if (THOUSANDS.matcher(word).matches()) {
            throw failure(
                    "%s is %s, whose comma may mark decimals or thousands: use a decimal point", what, quoted(word));
        }
        double value = DECIMAL.matcher(word).matches()
                ? Double.parseDouble(word.toString().replace(',', '.'))
                : Double.NaN;
        if (!Double.isFinite(value)) {
            throw failure("%s must be a number, but is %s", what, quoted(word));
        }
        return value;
    }

    /**
     * Refuses a number at the very end of the file that has fewer digits than its neighbour. A list of numbers has no
     * closing mark, so nothing else shows that the last was cut short.
     */
    void checkComplete(double value, double neighbour) {
        if (limit == 0
                && Long.toString((long) value).length()
                        < Long.toString((long) neighbour).length()) {
            throw failure(
                    "the file seems cut off within its last number, %s: if it is whole, end it with a line break",
                    quoted(word));
        }
    }

    IllegalArgumentException failure(String format, Object... arguments) {
        return Checks.failure("line " + wordLine + ": " + format, arguments);
    }

    private int read() throws IOException {
        if (position == limit) {
            position = 0;
            limit = Math.max(reader.read(buffer), 0);
            if (limit == 0) {
                return -1;
            }
        }
        int c = buffer[position++];
        if (c == '\r' || (c == '\n' && previous != '\r')) {
            line++;
        }
        previous = c;
        return c;
    }

    private static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r') || c == 0xFEFF || c == 0xA0;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
