package dev.gannet.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.gannet.core.network.Parameter;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A safetensors file: an 8-byte length, a JSON header, then the tensors' little-endian bytes. It is written as 32-bit
 * floats, and the other types of a PyTorch model's weights are converted to them when read.
 *
 * @param metadata the header's free texts
 * @param tensors by name, in the order of their bytes
 * @hidden
 */
public record Safetensors(Map<String, String> metadata, Map<String, Values> tensors) {
    private static final int MAX_HEADER_BYTES = 1 << 24;
    private static final String METADATA = "__metadata__";
    private static final String OFFSETS = "data_offsets";

    /**
     * One tensor.
     *
     * @param shape its dimensions, the last varying fastest
     * @param data its values, not copied
     */
    @SuppressWarnings("ArrayRecordComponent")
    public record Values(List<Integer> shape, float[] data) {}

    private enum Type {
        F64(8),
        F32(4),
        F16(2),
        BF16(2),
        I64(8);

        final int bytes;

        Type(int bytes) {
            this.bytes = bytes;
        }

        float next(ByteBuffer source) {
            return switch (this) {
                case F64 -> (float) source.getDouble();
                case F32 -> source.getFloat();
                case F16 -> half(source.getShort());
                case BF16 -> Float.intBitsToFloat(source.getShort() << 16);
                case I64 -> (float) source.getLong();
            };
        }

        /** Moved into a float's fields, a half's exponent is 112 too low, unless it is that of infinity and NaN. */
        private static float half(short bits) {
            int moved = (bits & 0x8000) << 16 | (bits & 0x7fff) << 13;
            return (bits & 0x7c00) == 0x7c00
                    ? Float.intBitsToFloat(moved | 0x7f800000)
                    : Float.intBitsToFloat(moved) * 0x1p112f;
        }
    }

    /** A file with a tensor for each parameter. */
    public static Safetensors of(Map<String, String> metadata, List<Parameter> parameters, float[] weights) {
        Map<String, float[]> blocks = Parameter.split(parameters, weights);
        Map<String, Values> tensors = new LinkedHashMap<>();
        parameters.forEach(each ->
                tensors.put(each.name(), new Values(each.shape(), requireNonNull(blocks.get(each.name())))));
        return new Safetensors(metadata, tensors);
    }

    /** The parameters' tensors end to end, whatever their order in the file: a tool that saves it again may sort them. */
    public float[] weights(List<Parameter> parameters) {
        return Parameter.join(parameters, parameter -> {
            Values tensor = tensor(parameter.name());
            Checks.that(tensor.shape().equals(parameter.shape()), "%s has the wrong shape", parameter.name());
            return tensor.data();
        });
    }

    Values tensor(String name) {
        Values tensor = tensors.get(name);
        if (tensor == null) {
            throw Checks.failure("tensor '%s' is missing", name);
        }
        return tensor;
    }

    /** Writes the file, and leaves the stream open. */
    public void write(OutputStream sink) throws IOException {
        Map<String, Object> header = new LinkedHashMap<>(Map.of(METADATA, new TreeMap<>(metadata)));
        long offset = 0;
        for (Map.Entry<String, Values> tensor : tensors.entrySet()) {
            long end = offset + (long) Float.BYTES * tensor.getValue().data().length;
            header.put(
                    tensor.getKey(),
                    new TreeMap<>(
                            Map.of("dtype", "F32", "shape", tensor.getValue().shape(), OFFSETS, List.of(offset, end))));
            offset = end;
        }
        byte[] json = new ObjectMapper().writeValueAsBytes(header);
        // Padding keeps the floats aligned for readers that map the file.
        byte[] padding = " ".repeat(-json.length & 7).getBytes(StandardCharsets.UTF_8);
        sink.write(littleEndian(new byte[Long.BYTES])
                .putLong(json.length + padding.length)
                .array());
        sink.write(json);
        sink.write(padding);
        for (Values tensor : tensors.values()) {
            sink.write(bytes(tensor.data()));
        }
    }

    /** The SHA-256 digest, in hexadecimal, of a text that may be empty and then of floats as a file stores them. */
    public static String sha256(String text, float[] values) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(text.getBytes(StandardCharsets.UTF_8));
            digest.update(bytes(values));
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JVM has SHA-256", e);
        }
    }

    private static byte[] bytes(float[] values) {
        byte[] bytes = new byte[Float.BYTES * values.length];
        littleEndian(bytes).asFloatBuffer().put(values);
        return bytes;
    }

    /** Reads a file, taking memory only for bytes that are really there, and leaves the stream open. */
    public static Safetensors read(InputStream source) throws IOException {
        long length = littleEndian(exactly(source, Long.BYTES)).getLong();
        if (length < 2 || length > MAX_HEADER_BYTES) {
            throw new IOException("it is not a safetensors file: its first bytes are no header's length");
        }
        JsonNode header;
        try {
            header = new ObjectMapper().readTree(exactly(source, (int) length));
        } catch (JsonProcessingException e) {
            throw new IOException("the header is damaged: " + e.getOriginalMessage(), e);
        }
        Map<String, String> metadata = new HashMap<>();
        header.path(METADATA)
                .properties()
                .forEach(entry -> metadata.put(entry.getKey(), entry.getValue().asText()));
        List<Map.Entry<String, JsonNode>> entries = header.properties().stream()
                .filter(entry -> !entry.getKey().equals(METADATA))
                .sorted(Comparator.comparingLong((Map.Entry<String, JsonNode> entry) -> offset(entry.getValue(), 0))
                        .thenComparingLong(entry -> offset(entry.getValue(), 1)))
                .toList();
        Map<String, Values> tensors = new LinkedHashMap<>();
        long position = 0;
        for (Map.Entry<String, JsonNode> entry : entries) {
            tensors.put(entry.getKey(), readTensor(entry.getKey(), entry.getValue(), position, source));
            position = offset(entry.getValue(), 1);
        }
        return new Safetensors(metadata, tensors);
    }

    private static Values readTensor(String name, JsonNode entry, long position, InputStream source)
            throws IOException {
        String dtype = entry.path("dtype").asText();
        Type type = Arrays.stream(Type.values())
                .filter(known -> known.name().equals(dtype))
                .findFirst()
                .orElseThrow(() -> new IOException("tensor '" + name + "' is of type '" + dtype + "', which is none of "
                        + Arrays.toString(Type.values())));
        List<Integer> shape = new ArrayList<>();
        long size = 1;
        for (JsonNode dimension : entry.path("shape")) {
            size *= dimension.asInt(-1);
            if (!dimension.isInt() || size < 0 || size > Checks.MAX_VALUES || size * type.bytes > Integer.MAX_VALUE) {
                throw new IOException("tensor '" + name + "' has an impossible shape: " + entry.path("shape"));
            }
            shape.add(dimension.asInt());
        }
        if (offset(entry, 0) != position || offset(entry, 1) != position + type.bytes * size) {
            throw new IOException("the header is damaged: the bytes of tensor '" + name + "' do not fit its shape");
        }
        ByteBuffer bytes = littleEndian(exactly(source, type.bytes * (int) size));
        float[] data = new float[(int) size];
        for (int index = 0; index < data.length; index++) {
            data[index] = type.next(bytes);
        }
        return new Values(shape, data);
    }

    private static long offset(JsonNode entry, int end) {
        return entry.path(OFFSETS).path(end).asLong(-1);
    }

    private static byte[] exactly(InputStream source, int count) throws IOException {
        byte[] bytes = source.readNBytes(count);
        if (bytes.length < count) {
            throw new EOFException("the file ends early");
        }
        return bytes;
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
