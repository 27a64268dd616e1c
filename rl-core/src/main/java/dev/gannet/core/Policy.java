package dev.gannet.core;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;

/** What an agent has learned, reduced to acting. It is immutable, safe to share between threads, and starts none. */
public interface Policy {
    /** The observations and actions that it was trained for. */
    Spec spec();

    /**
     * The best legal action.
     *
     * @throws IllegalStateException if the policy remembers earlier observations: use {@link #newEpisode}
     */
    int act(Observation observation);

    /** A controller for one episode, which holds the recurrent state and frame history, if there are any. */
    default Controller newEpisode() {
        return this::act;
    }

    /** A SHA-256 digest of the weights in hexadecimal, equal for two runs that learned exactly the same. */
    String weightsSha256();

    /** Writes the policy to a stream, which is left open. */
    void save(OutputStream sink) throws IOException;

    /** Writes the policy to a file. An older file of that name is replaced only once the new one is whole. */
    default void save(Path file) throws IOException {
        AtomicFiles.write(file, this::save);
    }

    /**
     * Reads a saved policy. No code in the file is run.
     *
     * @throws IOException if it cannot be read, is damaged, or comes from a newer release
     */
    static Policy load(Path file) throws IOException {
        return InputFiles.read(file, Policy::load);
    }

    /** Reads a saved policy from a stream, which is left open. */
    static Policy load(InputStream source) throws IOException {
        return PolicyFile.read(source);
    }
}
