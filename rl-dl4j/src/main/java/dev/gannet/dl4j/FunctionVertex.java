package dev.gannet.dl4j;

import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.deeplearning4j.nn.api.MaskState;
import org.deeplearning4j.nn.conf.graph.GraphVertex;
import org.deeplearning4j.nn.conf.inputs.InputType;
import org.deeplearning4j.nn.conf.memory.MemoryReport;
import org.deeplearning4j.nn.gradient.Gradient;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.graph.vertex.BaseGraphVertex;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.jspecify.annotations.Nullable;
import org.nd4j.common.primitives.Pair;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;

/** A vertex of one input for what DL4J has no layer for. It has no parameters of DL4J's, and is never serialized. */
@SuppressWarnings("serial")
final class FunctionVertex extends GraphVertex {
    private final UnaryOperator<INDArray> forward;
    private final BinaryOperator<INDArray> backward;

    /** The backward function takes the input and the output's gradient, and returns the input's gradient. */
    FunctionVertex(UnaryOperator<INDArray> forward, BinaryOperator<INDArray> backward) {
        this.forward = forward;
        this.backward = backward;
    }

    /** A vertex that no gradient passes through, as it reads the observation. */
    static FunctionVertex ofObservation(UnaryOperator<INDArray> forward, Consumer<INDArray> onGradient) {
        return new FunctionVertex(forward, (x, dy) -> {
            onGradient.accept(dy);
            return x.like();
        });
    }

    @Override
    public org.deeplearning4j.nn.graph.vertex.GraphVertex instantiate(
            ComputationGraph graph, String name, int index, INDArray parameters, boolean initialize, DataType type) {
        return new Live(graph, name, index, type);
    }

    @Override
    public long numParams(boolean backprop) {
        return 0;
    }

    @Override
    public int minVertexInputs() {
        return 1;
    }

    @Override
    public int maxVertexInputs() {
        return 1;
    }

    @Override
    public GraphVertex clone() {
        return new FunctionVertex(forward, backward);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FunctionVertex that && forward.equals(that.forward);
    }

    @Override
    public int hashCode() {
        return forward.hashCode();
    }

    @Override
    public InputType getOutputType(int layerIndex, InputType... inputs) {
        throw new UnsupportedOperationException("every size is given, so none is inferred");
    }

    @Override
    public MemoryReport getMemoryReport(InputType... inputs) {
        throw new UnsupportedOperationException("no memory report");
    }

    @SuppressWarnings("overrides") // DL4J's base class has an array where its interface has varargs.
    private final class Live extends BaseGraphVertex {
        Live(ComputationGraph graph, String name, int index, DataType type) {
            super(graph, name, index, null, null, type);
        }

        @Override
        public INDArray doForward(boolean training, LayerWorkspaceMgr workspaces) {
            return forward.apply(inputs[0]);
        }

        @Override
        public Pair<Gradient, INDArray[]> doBackward(boolean truncated, LayerWorkspaceMgr workspaces) {
            return new Pair<>(null, new INDArray[] {backward.apply(inputs[0], epsilon)});
        }

        @Override
        public boolean hasLayer() {
            return false;
        }

        @Override
        public org.deeplearning4j.nn.api.@Nullable Layer getLayer() {
            return null;
        }

        @Override
        public void setBackpropGradientsViewArray(INDArray gradients) {}

        @Override
        public Pair<INDArray, MaskState> feedForwardMaskArrays(INDArray[] masks, MaskState state, int size) {
            return new Pair<>(null, state);
        }

        @Override
        public String toString() {
            return vertexName;
        }
    }
}
