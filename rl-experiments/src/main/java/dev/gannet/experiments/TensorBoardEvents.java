package dev.gannet.experiments;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.zip.CRC32C;

/**
 * Encodes scalars as TensorBoard reads them: TFRecord frames around {@code tensorflow.Event} protocol buffers. The few
 * fields are written by hand, which saves a dependency on TensorFlow.
 */
final class TensorBoardEvents {
    // A key is a field's number times 8 plus its wire type: 0 varint, 1 eight bytes, 2 with a length, 5 four bytes.
    private static final int EVENT_WALL_TIME = 1 * 8 + 1;
    private static final int EVENT_STEP = 2 * 8;
    private static final int EVENT_FILE_VERSION = 3 * 8 + 2;
    private static final int EVENT_SUMMARY = 5 * 8 + 2;
    private static final int SUMMARY_VALUE = 1 * 8 + 2;
    private static final int VALUE_TAG = 1 * 8 + 2;
    private static final int VALUE_SIMPLE = 2 * 8 + 5;
    private static final int CHECKSUM_MASK = 0xa282ead8;

    private TensorBoardEvents() {}

    /** The record that opens a file. */
    static byte[] header(double epochSeconds) {
        ByteArrayOutputStream event = event(epochSeconds);
        delimited(event, EVENT_FILE_VERSION, "brain.Event:2".getBytes(StandardCharsets.UTF_8));
        return frame(event.toByteArray());
    }

    static byte[] scalars(double epochSeconds, long step, Map<String, Double> values) {
        ByteArrayOutputStream summary = new ByteArrayOutputStream();
        values.forEach((tag, number) -> {
            ByteArrayOutputStream value = new ByteArrayOutputStream();
            delimited(value, VALUE_TAG, tag.getBytes(StandardCharsets.UTF_8));
            value.write(VALUE_SIMPLE);
            value.writeBytes(buffer(Float.BYTES).putFloat(number.floatValue()).array());
            delimited(summary, SUMMARY_VALUE, value.toByteArray());
        });
        ByteArrayOutputStream event = event(epochSeconds);
        event.write(EVENT_STEP);
        varint(event, step);
        delimited(event, EVENT_SUMMARY, summary.toByteArray());
        return frame(event.toByteArray());
    }

    private static ByteArrayOutputStream event(double epochSeconds) {
        ByteArrayOutputStream event = new ByteArrayOutputStream();
        event.write(EVENT_WALL_TIME);
        event.writeBytes(buffer(Double.BYTES).putDouble(epochSeconds).array());
        return event;
    }

    private static void delimited(ByteArrayOutputStream sink, int key, byte[] bytes) {
        sink.write(key);
        varint(sink, bytes.length);
        sink.writeBytes(bytes);
    }

    private static void varint(ByteArrayOutputStream sink, long value) {
        long rest = value;
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            sink.write((int) (rest & 0x7F) | 0x80);
        }
        sink.write((int) rest);
    }

    private static byte[] frame(byte[] data) {
        byte[] length = buffer(Long.BYTES).putLong(data.length).array();
        return buffer(length.length + data.length + 2 * Integer.BYTES)
                .put(length)
                .putInt(maskedChecksum(length))
                .put(data)
                .putInt(maskedChecksum(data))
                .array();
    }

    private static int maskedChecksum(byte[] bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes);
        return Integer.rotateRight((int) checksum.getValue(), 15) + CHECKSUM_MASK;
    }

    private static ByteBuffer buffer(int bytes) {
        return ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
