package dev.gannet.agents.pointer;

import dev.gannet.core.Checks;
import dev.gannet.core.Safetensors;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;

/** A pointer network as a safetensors file: a tensor for each parameter, and the shape and a digest as metadata. */
final class PointerFile {
    private static final String FORMAT = "gannet-pointer-1";

    private PointerFile() {}

    static void write(PointerShape shape, float[] values, OutputStream sink) throws IOException {

        Map<String, String> metadata = Map.of(
                "format", FORMAT,
                "itemFeatures", Integer.toString(shape.itemFeatures()),
                "stateFeatures", Integer.toString(shape.stateFeatures()),
                "choiceFeatures", Integer.toString(shape.choiceFeatures()),
                "width", Integer.toString(shape.width()),
                "sha256", sha256(values));
        Safetensors.of(metadata, shape.parameters(), values).write(sink);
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
            float[] values = file.weights(shape.parameters());
            Checks.that(sha256(values).equals(file.metadata().get("sha256")), "the weights do not match their digest");
            return new PointerNetwork(shape, values);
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
