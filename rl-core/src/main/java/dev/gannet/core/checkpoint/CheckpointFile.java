package dev.gannet.core.checkpoint;

import dev.gannet.core.Archive;
import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;
import java.util.zip.CheckedOutputStream;

/**
 * The state of a trainer, an agent or anything else {@link Stateful}, in a file that is whole or refused.
 *
 * <p>The file is the eight letters {@code GANNETCP}, the format version, the state as {@link Archive} writes it, and a
 * CRC-32C of all that. The version and the checksum are big-endian 32-bit numbers. It holds numbers only, never code.
 */
public final class CheckpointFile {
    private static final byte[] MAGIC = "GANNETCP".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_BYTES = MAGIC.length + Integer.BYTES;
    private static final int BUFFER_BYTES = 1 << 16;
    private static final String OLD_DEFAULTS =
            "; release 0.1.0 wrote it, so an agent that is built in Java needs that release's defaults (see docs/defaults.md)";

    private CheckpointFile() {}

    /** Saves the state. An older file of that name is replaced only once the new one is whole and on disk. */
    public static void save(Stateful state, Path file) throws IOException {
        AtomicFiles.write(file, sink -> {
            CheckedOutputStream checked = new CheckedOutputStream(sink, new CRC32C());
            DataOutputStream data = new DataOutputStream(checked);
            data.write(MAGIC);
            data.writeInt(Archive.VERSION);
            Archive.save(state, checked);
            data.writeInt((int) checked.getChecksum().getValue());
        });
    }

    /**
     * Overwrites the state of an object that was built like the saved one. A damaged file is refused before anything is
     * changed; after a refusal for other settings the object is half restored and must be discarded.
     *
     * @throws IOException if the file is damaged, comes from another format version, or was saved with other settings
     */
    public static void restore(Stateful state, Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            int version = verify(file, fromPosition(channel, 0), channel.size());
            InputStream source = fromPosition(channel, HEADER_BYTES);
            try {
                Archive.restore(state, source, version);
                Checks.that(
                        source.readNBytes(Integer.BYTES + 1).length == Integer.BYTES,
                        "the state was saved with other settings: it has another length");
            } catch (IllegalArgumentException | EOFException e) {
                throw new IOException(
                        file + " does not fit: " + e.getMessage() + (version == 1 ? OLD_DEFAULTS : ""), e);
            }
        }
    }

    private static InputStream fromPosition(FileChannel channel, long position) throws IOException {
        return new BufferedInputStream(Channels.newInputStream(channel.position(position)), BUFFER_BYTES);
    }

    /** Returns the format version. */
    private static int verify(Path file, InputStream source, long size) throws IOException {
        byte[] header = source.readNBytes(HEADER_BYTES);
        if (size < HEADER_BYTES + Integer.BYTES || !Arrays.equals(header, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new IOException(file + " is not a Gannet checkpoint");
        }
        int version = ByteBuffer.wrap(header).getInt(MAGIC.length);
        if (version < 1 || version > Archive.VERSION) {
            throw new IOException(file + " has checkpoint format " + version + ", but this release reads formats 1 to "
                    + Archive.VERSION + (version > Archive.VERSION ? ": it comes from a newer release" : ""));
        }
        CRC32C checksum = new CRC32C();
        checksum.update(header);
        DataInputStream data = new DataInputStream(source);
        byte[] buffer = new byte[BUFFER_BYTES];
        for (long left = size - HEADER_BYTES - Integer.BYTES; left > 0; left -= buffer.length) {
            int count = (int) Math.min(left, buffer.length);
            data.readFully(buffer, 0, count);
            checksum.update(buffer, 0, count);
        }
        if (data.readInt() != (int) checksum.getValue()) {
            throw new IOException(file + " is damaged or cut short: its checksum does not match");
        }
        return version;
    }
}
