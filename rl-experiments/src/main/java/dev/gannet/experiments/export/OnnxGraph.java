package dev.gannet.experiments.export;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TensorShapeProto;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An ONNX graph that is being written. Values are known by their names, and their first axis is the batch. */
final class OnnxGraph {
    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("policy");
    private int named;

    String input(String name, DataType type, List<Integer> shape) {
        graph.addInput(describe(name, type, shape));
        return name;
    }

    void output(String name, String value, DataType type, List<Integer> shape) {
        graph.addNode(
                NodeProto.newBuilder().setOpType("Identity").addInput(value).addOutput(name));
        graph.addOutput(describe(name, type, shape));
    }

    String apply(String operator, String... inputs) {
        return apply(operator, Map.of(), inputs);
    }

    /** An attribute is an integer, a float or a list of integers. */
    String apply(String operator, Map<String, ?> attributes, String... inputs) {
        String name = nextName(operator);
        NodeProto.Builder node = NodeProto.newBuilder()
                .setOpType(operator)
                .addAllInput(List.of(inputs))
                .addOutput(name);
        new TreeMap<>(attributes)
                .forEach((key, value) -> node.addAttribute(attribute(value).setName(key)));
        graph.addNode(node);
        return name;
    }

    String floats(List<Integer> shape, float... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return constant(DataType.FLOAT, shape, TensorProto.newBuilder().setRawData(ByteString.copyFrom(bytes)));
    }

    String scalar(double value) {
        return floats(List.of(), (float) value);
    }

    String doubles(List<Double> values) {
        return constant(
                DataType.DOUBLE,
                List.of(values.size()),
                TensorProto.newBuilder().addAllDoubleData(values));
    }

    String integers(List<Integer> values) {
        return constant(
                DataType.INT64, List.of(values.size()), TensorProto.newBuilder().addAllInt64Data(longs(values)));
    }

    String cast(String value, DataType type) {
        return apply("Cast", Map.of("to", type.getNumber()), value);
    }

    /** The same values with this shape after the batch. */
    String reshape(String value, List<Integer> shape) {
        return apply(
                "Reshape",
                value,
                integers(Stream.concat(Stream.of(-1), shape.stream()).toList()));
    }

    /** A run of the last axis. */
    String slice(String value, int first, int count) {
        return apply("Slice", value, integers(List.of(first)), integers(List.of(first + count)), integers(List.of(-1)));
    }

    /** Joins values along their last axis. */
    String concat(List<String> values) {
        return values.size() == 1 ? values.get(0) : apply("Concat", Map.of("axis", -1), values.toArray(String[]::new));
    }

    String transpose(String value, Integer... axes) {
        return apply("Transpose", Map.of("perm", List.of(axes)), value);
    }

    GraphProto build() {
        return graph.build();
    }

    static int size(List<Integer> shape) {
        return shape.stream().reduce(1, Math::multiplyExact);
    }

    private String constant(DataType type, List<Integer> shape, TensorProto.Builder tensor) {
        String name = nextName("Constant");
        graph.addInitializer(tensor.setName(name).setDataType(type.getNumber()).addAllDims(longs(shape)));
        return name;
    }

    private String nextName(String kind) {
        return kind + "_" + named++;
    }

    private static AttributeProto.Builder attribute(Object value) {
        AttributeProto.Builder attribute = AttributeProto.newBuilder();
        if (value instanceof List<?> list) {
            return attribute.setType(AttributeType.INTS).addAllInts(longs(list));
        }
        return value instanceof Float real
                ? attribute.setType(AttributeType.FLOAT).setF(real)
                : attribute.setType(AttributeType.INT).setI((Integer) value);
    }

    private static ValueInfoProto describe(String name, DataType type, List<Integer> shape) {
        TensorShapeProto.Builder dimensions = TensorShapeProto.newBuilder();
        dimensions.addDimBuilder().setDimParam("batch");
        shape.forEach(dimension -> dimensions.addDimBuilder().setDimValue(dimension));
        TypeProto.Tensor.Builder tensor =
                TypeProto.Tensor.newBuilder().setElemType(type.getNumber()).setShape(dimensions);
        return ValueInfoProto.newBuilder()
                .setName(name)
                .setType(TypeProto.newBuilder().setTensorType(tensor))
                .build();
    }

    private static List<Long> longs(List<?> integers) {
        return integers.stream().map(value -> ((Integer) value).longValue()).toList();
    }
}
