package dev.gannet.agents.pointer;

import dev.gannet.core.Checks;
import dev.gannet.core.Safetensors;
import dev.gannet.core.network.Parameter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** A pointer network as a safetensors file: a tensor for each parameter, and the shape and a digest as metadata. */
final class PointerFile {
    private static final String FORMAT = "gannet-pointer-1";

    private PointerFile() {}

    static void write(PointerShape shape, float[] values, OutputStream sink) throws IOException {
        Map<String, Safetensors.Values> tensors = new LinkedHashMap<>();
        int offset = 0;
        for (Parameter parameter : shape.parameters()) {
            float[] block = Arrays.copyOfRange(values, offset, offset + parameter.size());
            tensors.put(parameter.name(), new Safetensors.Values(parameter.shape(), block));
            offset += parameter.size();
        }
        Map<String, String> metadata = Map.of(
                "format", FORMAT,
                "itemFeatures", Integer.toString(shape.itemFeatures()),
                "stateFeatures", Integer.toString(shape.stateFeatures()),
                "choiceFeatures", Integer.toString(shape.choiceFeatures()),
                "width", Integer.toString(shape.width()),
                "sha256", sha256(values));
        new Safetensors(metadata, tensors).write(sink);
    }

    static PointerNetwork read(InputStream source) throws IOException {
        Safetensors file = Safetensors.read(source);
        if (!FORMAT.equals(file.metadata().get("format"))) {
            throw new IOException("it does not hold a pointer network");
        }
        try {
            PointerShape shape = new PointerShape(
                    size(file, "itemFeatures"),
                    size(file, "stateFeatures"),
                    size(file, "choiceFeatures"),
                    size(file, "width"));
            FloatBuffer values = FloatBuffer.allocate(Parameter.totalSize(shape.parameters()));
            for (Parameter parameter : shape.parameters()) {
                Safetensors.Values tensor = file.tensors().get(parameter.name());
                if (tensor == null || !tensor.shape().equals(parameter.shape())) {
                    throw Checks.failure("there is no tensor %s of the shape %s", parameter.name(), parameter.shape());
                }
                values.put(tensor.data());
            }
            Checks.that(
                    sha256(values.array()).equals(file.metadata().get("sha256")),
                    "the weights do not match their digest");
            return new PointerNetwork(shape, values.array());
        } catch (IllegalArgumentException e) {
            throw new IOException("the pointer network is damaged: " + e.getMessage(), e);
        }
    }

    private static int size(Safetensors file, String key) {
        return Integer.parseInt(file.metadata().getOrDefault(key, "no " + key));
    }

    static String sha256(float[] values) {
        return Safetensors.sha256("", values);
    }
}
