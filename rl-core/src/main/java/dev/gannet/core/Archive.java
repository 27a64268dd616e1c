package dev.gannet.core;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.apache.commons.rng.core.RandomProviderDefaultState;
import org.jspecify.annotations.Nullable;

/**
 * Carries the fields of {@link Stateful} objects to or from a stream. While saving, each method writes its argument;
 * while restoring, it returns the stored value or fills the array.
 */
public final class Archive {
    /** The format that this release writes. It goes up whenever one of Gannet's classes stores another field. */
    public static final int VERSION = 2;

    private static final int CHUNK_BYTES = 1 << 16;

    private final @Nullable OutputStream sink;
    private final @Nullable InputStream source;
    private final ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);

    private final int version;

    private Archive(@Nullable OutputStream sink, @Nullable InputStream source, int version) {
        this.version = version;
        this.sink = sink;
        this.source = source;
    }

    /** Writes an object's state. The stream should be buffered, and is left open. */
    public static void save(Stateful object, OutputStream sink) throws IOException {
        new Archive(sink, null, VERSION).carry(object);
    }

    /** Overwrites an object's state with one that an object of the same settings saved. */
    public static void restore(Stateful object, InputStream source) throws IOException {
        restore(object, source, VERSION);
    }

    /** The same for a state that an earlier release saved. Release 0.1.0 wrote version 1. */
    public static void restore(Stateful object, InputStream source, int version) throws IOException {
        new Archive(null, source, Checks.between("the state's format version", version, 1, VERSION)).carry(object);
    }

    /** An object's state in memory. */
    static byte[] toBytes(Stateful object) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        object.persist(new Archive(bytes, null, VERSION));
        return bytes.toByteArray();
    }

    static void fromBytes(Stateful object, byte[] state) {
        object.persist(new Archive(null, new ByteArrayInputStream(state), VERSION));
    }

    private void carry(Stateful object) throws IOException {
        try {
            object.persist(this);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Whether fields are being overwritten, so that anything derived from them must be rebuilt. */
    public boolean restoring() {
        return source != null;
    }

    /** The format of the stream: {@link #VERSION}, unless an older state is being restored. */
    public int version() {
        return version;
    }

    /** Carries a long. */
    public long value(long value) {
        chunk.putLong(0, value);
        transfer(Long.BYTES);
        return chunk.getLong(0);
    }

    /** Carries an int. */
    public int value(int value) {
        return (int) value((long) value);
    }

    /** Carries a double. */
    public double value(double value) {
        return Double.longBitsToDouble(value(Double.doubleToRawLongBits(value)));
    }

    /** Carries a float. */
    public float value(float value) {
        return (float) value((double) value);
    }

    /** Carries a boolean. */
    public boolean value(boolean value) {
        return value(value ? 1 : 0) != 0;
    }

    /** Carries an array, whose length must be the stored one. */
    public void array(float[] values) {
        chunks(
                values.length,
                Float.BYTES,
                (from, count) -> chunk.asFloatBuffer().put(values, from, count),
                (from, count) -> chunk.asFloatBuffer().get(values, from, count));
    }

    /** Carries an array, whose length must be the stored one. */
    public void array(int[] values) {
        array(values, values.length);
    }

    /** Carries the first values of an array, whose number must be the stored one. */
    public void array(int[] values, int length) {
        chunks(
                length,
                Integer.BYTES,
                (from, count) -> chunk.asIntBuffer().put(values, from, count),
                (from, count) -> chunk.asIntBuffer().get(values, from, count));
    }

    /** Carries an array, whose length must be the stored one. */
    public void array(double[] values) {
        chunks(
                values.length,
                Double.BYTES,
                (from, count) -> chunk.asDoubleBuffer().put(values, from, count),
                (from, count) -> chunk.asDoubleBuffer().get(values, from, count));
    }

    /** Carries an array, whose length must be the stored one. */
    public void array(byte[] values) {
        chunks(
                values.length,
                1,
                (from, count) -> chunk.put(0, values, from, count),
                (from, count) -> chunk.get(0, values, from, count));
    }

    /** Carries an array, whose length must be the stored one. */
    public void array(boolean[] values) {
        byte[] bytes = new byte[values.length];
        for (int index = 0; index < values.length; index++) {
            bytes[index] = (byte) (values[index] ? 1 : 0);
        }
        array(bytes);
        for (int index = 0; index < values.length; index++) {
            values[index] = bytes[index] != 0;
        }
    }

    /** Carries the position of a generator from {@link Seeds#random}. */
    public void random(RestorableUniformRandomProvider random) {
        byte[] state = ((RandomProviderDefaultState) random.saveState()).getState();
        array(state);
        random.restoreState(new RandomProviderDefaultState(state));
    }

    private interface Copy {
        void range(int from, int count);
    }

    private void chunks(int length, int valueBytes, Copy toChunk, Copy fromChunk) {
        int stored = value(length);
        Checks.that(
                stored == length,
                "the state was saved with other settings: it has %d values where %d are needed",
                stored,
                length);
        for (int from = 0; from < length; ) {
            int count = Math.min(CHUNK_BYTES / valueBytes, length - from);
            if (!restoring()) {
                toChunk.range(from, count);
            }
            transfer(count * valueBytes);
            if (restoring()) {
                fromChunk.range(from, count);
            }
            from += count;
        }
    }

    private void transfer(int bytes) {
        try {
            if (sink != null) {
                sink.write(chunk.array(), 0, bytes);
            } else if (source != null && source.readNBytes(chunk.array(), 0, bytes) < bytes) {
                throw new EOFException("the saved state ends early");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
