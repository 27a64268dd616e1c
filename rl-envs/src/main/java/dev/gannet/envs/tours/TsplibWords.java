package dev.gannet.envs.tours;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.Locale;
import java.util.regex.Pattern;

/** Splits a TSPLIB file into words at white space and colons, and knows which line it is in. */
final class TsplibWords {
    private static final Pattern NUMBER = Pattern.compile("[-+]?+(\\d++\\.?+\\d*+|\\.\\d++)([eE][-+]?+\\d++)?+");

    private final String text;
    private int position;
    private int line = 1;

    TsplibWords(String text) {
        this.text = text;
    }

    boolean hasNext() {
        for (; position < text.length() && separates(text.charAt(position)); position++) {
            if (text.charAt(position) == '\n'
                    || (text.charAt(position) == '\r' && !text.startsWith("\n", position + 1))) {
                line++;
            }
        }
        return position < text.length();
    }

    boolean atNumber() {
        return hasNext() && !Character.isLetter(text.charAt(position));
    }

    /** Whether the text left is long enough to hold so many words. */
    boolean couldHold(int words) {
        return text.length() - position >= 2L * words;
    }

    /** Whether the last word ran up to the end of the file, and so may have lost digits. */
    boolean endedInWord() {
        return position == text.length() && !separates(text.charAt(position - 1));
    }

    /** The next word, in upper case. */
    String word(String expected) {
        if (!hasNext()) {
            throw failure("the file ends where %s is expected", expected);
        }
        int start = position;
        while (position < text.length() && !separates(text.charAt(position))) {
            position++;
        }
        return text.substring(start, Math.min(position, start + 64)).toUpperCase(Locale.ROOT);
    }

    double number(String expected, double least, double most) {
        String word = word(expected);
        if (word.length() == 64 || !NUMBER.matcher(word).matches()) {
            throw failure("expected %s, but found %s", expected, quoted(word));
        }
        double number = Double.parseDouble(word);
        if (number < least || number > most) {
            throw failure("%s must be from %.0f to %.0f, but is %s", expected, least, most, word);
        }
        return number;
    }

    int whole(String expected, int least, int most) {
        double number = number(expected, least, most);
        if (number != Math.rint(number)) {
            throw failure("%s must be a whole number, but is %s", expected, number);
        }
        return (int) number;
    }

    void skipLine() {
        while (position < text.length() && text.charAt(position) != '\n' && text.charAt(position) != '\r') {
            position++;
        }
    }

    IllegalArgumentException failure(String format, Object... arguments) {
        return Checks.failure("line " + line + ": " + format, arguments);
    }

    private static boolean separates(char character) {
        return character <= ' ' || character == ':' || Character.isSpaceChar(character);
    }
}
