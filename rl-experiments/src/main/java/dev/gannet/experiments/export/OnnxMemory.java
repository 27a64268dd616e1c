package dev.gannet.experiments.export;

import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import java.util.ArrayList;
import java.util.List;

/** All that a policy remembers, as one input that starts as zeros and one output that is fed back. */
final class OnnxMemory {
    private static final String INPUT = "memory";

    private final OnnxGraph onnx;
    private final List<String> next = new ArrayList<>();
    private int size;

    OnnxMemory(OnnxGraph onnx) {
        this.onnx = onnx;
    }

    /** The next run of the memory. Each is to be given its new values, in the same order. */
    String recall(int count) {
        size += count;
        return onnx.slice(INPUT, size - count, count);
    }

    void keep(String values) {
        next.add(values);
    }

    void declare() {
        if (size > 0) {
            onnx.input(INPUT, DataType.FLOAT, List.of(size));
            onnx.output("next_" + INPUT, onnx.concat(next), DataType.FLOAT, List.of(size));
        }
    }
}
