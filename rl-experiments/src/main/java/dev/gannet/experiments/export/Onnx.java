package dev.gannet.experiments.export;

import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.NetworkPolicy;
import dev.gannet.core.Part;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.TablePolicy;
import dev.gannet.core.network.Translation;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A policy as an ONNX model that does all that the policy does: scaling, frame history, recurrent state and the mask.
 *
 * <p>Its inputs are {@code obs_NAME} for each part, {@code mask} if the spec has one, and {@code memory} if the policy
 * remembers. Its outputs are {@code action}, {@code scores} and then {@code next_memory}. An episode starts with a memory
 * of zeros. The first axis of each is a batch of any size. See docs/policies.md.
 */
public final class Onnx {
    private static final int FORMAT_VERSION = 8;
    private static final int OPERATOR_SET = 17;

    private final ModelProto model;

    private Onnx(ModelProto model) {
        this.model = model;
    }

    /**
     * Converts a network or a table.
     *
     * @throws IllegalArgumentException for a policy on a foreign model that has layers which Gannet lacks
     */
    public static Onnx of(Policy policy) {
        Spec spec = policy.spec();
        OnnxGraph onnx = new OnnxGraph();
        OnnxMemory memory = new OnnxMemory(onnx);
        String scores;
        if (policy instanceof NetworkPolicy network) {
            Translation own = new Translation(network.graph(), network.weights()).withoutForeignLayers();
            String outputs = new OnnxLayers(onnx, memory, own).write(observe(onnx, memory, spec, network.frames()));
            String byAction =
                    onnx.reshape(outputs, List.of(spec.actions(), own.graph().outputSize() / spec.actions()));
            scores = onnx.apply("ReduceMean", Map.of("axes", List.of(2), "keepdims", 0), byAction);
        } else if (policy instanceof TablePolicy table) {
            scores = lookUp(onnx, table, observe(onnx, memory, spec, table.frames()));
        } else {
            throw Checks.failure(
                    "a %s is code, and cannot be exported", policy.getClass().getName());
        }
        String legal = scores;
        if (spec.masked()) {
            String mask = onnx.input("mask", DataType.BOOL, List.of(spec.actions()));
            legal = onnx.apply("Where", mask, scores, onnx.scalar(Double.NEGATIVE_INFINITY));
        }
        onnx.output("action", onnx.apply("ArgMax", Map.of("axis", 1, "keepdims", 0), legal), DataType.INT64, List.of());
        onnx.output("scores", scores, DataType.FLOAT, List.of(spec.actions()));
        memory.declare();
        return new Onnx(ModelProto.newBuilder()
                .setIrVersion(FORMAT_VERSION)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setDomain("").setVersion(OPERATOR_SET))
                .setProducerName("Gannet")
                .setGraph(onnx.build())
                .build());
    }

    /** Each input's name, with its shape after the batch. */
    public Map<String, List<Long>> inputs() {
        return shapes(model.getGraph().getInputList());
    }

    /** Each output's name, with its shape after the batch. */
    public Map<String, List<Long>> outputs() {
        return shapes(model.getGraph().getOutputList());
    }

    /** Writes the model to a stream, which is left open. */
    public void save(OutputStream sink) throws IOException {
        model.writeTo(sink);
    }

    /** Writes the model to a file. An older file of that name is replaced only once the new one is whole. */
    public void save(Path file) throws IOException {
        AtomicFiles.write(file, this::save);
    }

    /** The rows that {@link FrameHistory} would make. */
    private static String observe(OnnxGraph onnx, OnnxMemory memory, Spec spec, int frames) {
        String begun = frames == 1 ? "" : begun(onnx, memory);
        List<String> rows = new ArrayList<>();
        for (Part part : spec.parts()) {
            String seen = onnx.input("obs_" + part.name(), DataType.FLOAT, part.shape());
            if (frames > 1) {
                int width = part.shape().get(part.shape().size() - 1);
                int places = part.size() / width;
                int older = (frames - 1) * width;
                String newest = onnx.reshape(seen, List.of(places, width));
                String recalled = onnx.reshape(memory.recall(places * older), List.of(places, older));
                String repeated = onnx.apply("Tile", newest, onnx.integers(List.of(1, 1, frames - 1)));
                seen = onnx.concat(List.of(onnx.apply("Where", begun, recalled, repeated), newest));
                memory.keep(onnx.reshape(onnx.slice(seen, width, older), List.of(places * older)));
            }
            rows.add(onnx.reshape(seen, List.of(frames * part.size())));
        }
        return onnx.concat(rows);
    }

    /** Whether the episode has had an observation before, which the memory's first value tells. */
    private static String begun(OnnxGraph onnx, OnnxMemory memory) {
        String flag = memory.recall(1);
        memory.keep(onnx.apply("Max", flag, onnx.scalar(1)));
        return onnx.cast(onnx.reshape(flag, List.of(1, 1)), DataType.BOOL);
    }

    /** Compares the state with every row of the table. One that matches none scores 0, as in {@link TablePolicy}. */
    private static String lookUp(OnnxGraph onnx, TablePolicy table, String rows) {
        int size = FrameHistory.stacked(table.spec(), table.frames()).size();
        int actions = table.spec().actions();
        // A row that changes no sum keeps the tensors of an empty table from being empty.
        List<Map.Entry<List<Float>, float[]>> entries =
                new ArrayList<>(List.of(Map.entry(Collections.nCopies(size, 0f), new float[actions])));
        table.forEach((state, values) -> entries.add(Map.entry(state, values)));
        FloatBuffer states = FloatBuffer.allocate(entries.size() * size);
        FloatBuffer values = FloatBuffer.allocate(entries.size() * actions);
        for (Map.Entry<List<Float>, float[]> entry : entries) {
            entry.getKey().forEach(states::put);
            values.put(entry.getValue());
        }
        List<Double> widths = table.cellWidths();
        String divisors = onnx.doubles(
                widths.stream().map(width -> width == 0 ? 1 : width).toList());
        String cells = onnx.apply("Floor", onnx.apply("Div", onnx.cast(rows, DataType.DOUBLE), divisors));
        String divided = onnx.apply("Greater", onnx.doubles(widths), onnx.doubles(List.of(0.0)));
        String state = onnx.apply("Where", divided, onnx.cast(cells, DataType.FLOAT), rows);
        String equal = onnx.apply(
                "Equal",
                onnx.reshape(state, List.of(1, size)),
                onnx.floats(List.of(entries.size(), size), states.array()));
        String matches =
                onnx.apply("ReduceMin", Map.of("axes", List.of(2), "keepdims", 0), onnx.cast(equal, DataType.FLOAT));
        return onnx.apply("MatMul", matches, onnx.floats(List.of(entries.size(), actions), values.array()));
    }

    private static Map<String, List<Long>> shapes(List<ValueInfoProto> values) {
        Map<String, List<Long>> shapes = new LinkedHashMap<>();
        for (ValueInfoProto value : values) {
            shapes.put(
                    value.getName(),
                    value.getType().getTensorType().getShape().getDimList().stream()
                            .skip(1)
                            .map(dimension -> dimension.getDimValue())
                            .toList());
        }
        return shapes;
    }
}
