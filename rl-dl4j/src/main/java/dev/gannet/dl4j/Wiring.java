package dev.gannet.dl4j;

import dev.gannet.core.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.NeuralNetConfiguration;
import org.deeplearning4j.nn.conf.WorkspaceMode;
import org.deeplearning4j.nn.conf.graph.GraphVertex;
import org.deeplearning4j.nn.conf.graph.LayerVertex;
import org.deeplearning4j.nn.conf.graph.ScaleVertex;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.learning.config.NoOp;

/** A DL4J graph that is being put together, and how a {@link Dl4jNetwork} is to feed it and find its weights. */
final class Wiring {
    /**
     * Where one parameter is in DL4J's graph.
     *
     * @param arrange lays DL4J's array out as the parameter is
     */
    record Link(String parameter, String vertex, String key, UnaryOperator<INDArray> arrange) {}

    /** A batch norm layer that learns its running statistics, and the parameters that hold them. */
    record Statistics(String vertex, String mean, String variance) {}

    /** An LSTM layer. */
    record Memory(String vertex, int units) {}

    final Call call = new Call();
    final RestorableUniformRandomProvider noise;
    final HostWeights weights;
    final int inputSize;
    final List<Supplier<INDArray>> feeds = new ArrayList<>();
    final List<Link> links = new ArrayList<>();
    final List<Statistics> statistics = new ArrayList<>();
    final List<Memory> memories = new ArrayList<>();

    private final ComputationGraphConfiguration.GraphBuilder builder = new NeuralNetConfiguration.Builder()
            .dataType(DataType.FLOAT)
            .updater(new NoOp())
            .trainingWorkspaceMode(WorkspaceMode.NONE)
            .inferenceWorkspaceMode(WorkspaceMode.NONE)
            .graphBuilder();
    private int named;

    Wiring(int inputSize, HostWeights weights, long seed) {
        this.inputSize = inputSize;
        this.weights = weights;
        this.noise = Seeds.random(Seeds.derive(seed, "noise"));
    }

    /** Adds an input of the graph, which is made anew for each pass, in the order of these calls. */
    String feed(Supplier<INDArray> values) {
        String name = nextName();
        builder.addInputs(name);
        feeds.add(values);
        return name;
    }

    /** This run of each row of the batch. */
    INDArray observed(int offset, int width) {
        return Values.columns(call.batch.inputs(), call.batch.offset() + offset, inputSize, call.rows(), width);
    }

    String add(GraphVertex vertex, String... inputs) {
        String name = nextName();
        if (vertex instanceof LayerVertex holder) {
            holder.getLayerConf().getLayer().setLayerName(name);
        }
        builder.addVertex(name, vertex, inputs);
        return name;
    }

    String add(org.deeplearning4j.nn.conf.layers.Layer layer, String input) {
        String name = nextName();
        builder.addLayer(name, layer, input);
        return name;
    }

    /** Outside training DL4J's activation layer overwrites its input, which another vertex may still have to read. */
    String copy(String input) {
        return add(new ScaleVertex(1), input);
    }

    ComputationGraphConfiguration endingIn(String output) {
        ComputationGraphConfiguration configuration = builder.setOutputs(output).build();
        // Only the truncated backward pass starts from a stored state, so it is used, and never truncates.
        configuration.setTbpttBackLength(Integer.MAX_VALUE);
        return configuration;
    }

    private String nextName() {
        return "v" + named++;
    }
}
