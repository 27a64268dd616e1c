package dev.gannet.core;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Reads files so that every complaint begins with the file's name.
 *
 * @hidden
 */
public final class InputFiles {
    /** Makes something of a stream. */
    @FunctionalInterface
    public interface Parser<T> {
        /** Reads, and leaves the stream open. */
        T parse(InputStream source) throws IOException;
    }

    /** Makes something of a file that it opens itself. */
    @FunctionalInterface
    public interface Reading<T> {
        /** Reads. */
        T get() throws IOException;
    }

    private InputFiles() {}

    /** Parses a file's bytes. */
    public static <T> T read(Path file, Parser<T> parser) throws IOException {
        try (InputStream source = Files.newInputStream(file)) {
            try {
                return parser.parse(source);
            } catch (IOException e) {
                throw named(file, e);
            }
        }
    }

    /** Reads a file that a user wrote, unless it is missing, empty or too large. Bad content is an IOException too. */
    public static <T> T checked(Path file, long maxBytes, Reading<T> reading) throws IOException {
        try {
            Checks.that(Files.exists(file), "there is no such file");
            Checks.that(Files.isRegularFile(file) && Files.isReadable(file), "this is not a file that can be read");
            Checks.that(Files.size(file) > 0, "the file is empty");
            Checks.that(Files.size(file) <= maxBytes, "the file is past the limit of %d MiB", maxBytes >> 20);
            return reading.get();
        } catch (IllegalArgumentException | IOException e) {
            throw named(file, e);
        }
    }

    /** A piece of a user's file, short and printable enough for a message. */
    public static String quoted(CharSequence text) {
        String shown = text.length() > 60 ? text.subSequence(0, 60) + "..." : text.toString();
        return "'" + shown.replaceAll("\\p{C}", "?") + "'";
    }

    private static IOException named(Path file, Exception cause) {
        return new IOException(file + ": " + cause.getMessage(), cause);
    }
}
