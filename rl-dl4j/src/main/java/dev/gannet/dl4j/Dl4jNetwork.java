package dev.gannet.dl4j;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.api.FwdPassType;
import org.deeplearning4j.nn.conf.CNN2DFormat;
import org.deeplearning4j.nn.conf.ComputationGraphConfiguration;
import org.deeplearning4j.nn.conf.layers.BatchNormalization;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/** A {@link ComputationGraph} as a {@link Network}. DL4J computes outputs and gradients, and never updates a weight. */
class Dl4jNetwork implements Network {
    private final Wiring wiring;
    private final HostWeights weights;
    private final Call call;
    private final OpenGraph graph;
    private final String output;
    private final Memories memories;
    private final WeightPlaces places;
    private final int outputSize;
    private @Nullable Recording trained;
    /** Whether the layers still hold what they kept of the latest training pass. */
    private boolean layersHoldIt;

    /** All that it takes to run a pass again. */
    private record Recording(Batch batch, List<INDArray> inputs, List<Map<String, INDArray>> states, long seed) {}

    /** To be called within {@link NativeMemory#hold}. */
    Dl4jNetwork(Wiring wiring, String output, int outputSize) {
        this.wiring = wiring;
        this.weights = wiring.weights;
        this.call = wiring.call;
        this.output = output;
        this.outputSize = outputSize;
        this.graph = new OpenGraph(wiring.endingIn(output), !wiring.memories.isEmpty());
        this.memories = new Memories(graph, wiring.memories);
        this.places = new WeightPlaces(graph, wiring.links, weights);
    }

    @Override
    public final int inputSize() {
        return wiring.inputSize;
    }

    @Override
    public final int outputSize() {
        return outputSize;
    }

    @Override
    public final int stateSize() {
        return memories.size();
    }

    @Override
    public final List<Parameter> parameters() {
        return weights.parameters;
    }

    @Override
    public final void forward(Batch batch, Mode mode, float[] outputs) {
        long rows = (long) batch.size() * batch.steps();
        Checks.that(
                batch.inputs().length - batch.offset() >= rows * inputSize()
                        && outputs.length >= rows * outputSize
                        && batch.state().length >= (long) batch.size() * stateSize(),
                "the arrays of inputs, outputs or recurrent state are too short for a batch of %d rows",
                rows);
        float[] values = outputs(batch, mode);
        System.arraycopy(values, 0, outputs, 0, values.length);
    }

    final float[] outputs(Batch batch, Mode mode) {
        return NativeMemory.get(() -> {
            call.batch = batch;
            call.mode = mode;
            call.repeated = false;
            Recording pass = new Recording(
                    batch,
                    wiring.feeds.stream().map(Supplier::get).toList(),
                    memories.firstStates(batch),
                    mode == Mode.TRAIN ? dropoutSeed(batch) : 0);
            float[] values = Values.of(run(pass));
            if (mode == Mode.TRAIN) {
                trained = pass;
                wiring.statistics.forEach(this::moveStatistics);
            }
            boolean intact = memories.readLastStates(batch, pass.states());
            layersHoldIt = mode == Mode.TRAIN && intact;
            return values;
        });
    }

    /** ND4J's generator belongs to the thread. Seeding it from the pass makes dropout repeat, after a resume too. */
    private long dropoutSeed(Batch batch) {
        int hash = FloatBuffer.wrap(batch.inputs(), batch.offset(), call.rows() * inputSize())
                .hashCode();
        return Seeds.derive(hash, Arrays.hashCode(weights.values)) | 1;
    }

    private INDArray run(Recording pass) {
        places.upload();
        memories.start(pass.states());
        if (call.mode == Mode.TRAIN) {
            Nd4j.getRandom().setSeed(pass.seed());
        }
        return Objects.requireNonNull(
                graph.forward(pass.inputs(), call.mode == Mode.TRAIN).get(output));
    }

    /** DL4J would move them in its updater, which is not used. */
    private void moveStatistics(Wiring.Statistics statistics) {
        org.deeplearning4j.nn.api.Layer layer = graph.getLayer(statistics.vertex());
        BatchNormalization settings = (BatchNormalization) layer.conf().getLayer();
        INDArray x = layer.input();
        int channels = x.rank() == 4 && settings.getCnn2DFormat() == CNN2DFormat.NHWC ? 3 : 1;
        int[] others =
                IntStream.range(0, x.rank()).filter(axis -> axis != channels).toArray();
        weights.blend(statistics.mean(), x.mean(others), 1 - settings.getDecay());
        weights.blend(statistics.variance(), x.var(false, others), 1 - settings.getDecay());
    }

    @Override
    public final void backward(float[] outputGradients) {
        Recording pass = trained;
        if (pass == null) {
            throw new IllegalStateException("backward needs a forward pass in training mode first");
        }
        if (weights.gradients.length == 0) {
            return;
        }
        NativeMemory.hold(() -> {
            call.batch = pass.batch();
            call.mode = Mode.TRAIN;
            call.repeated = true;
            if (!layersHoldIt) {
                run(pass);
            }
            layersHoldIt = false;
            graph.backward(Values.columns(outputGradients, 0, outputSize, call.rows(), outputSize));
            places.downloadGradients();
        });
    }

    @Override
    public final void readWeights(float[] into) {
        System.arraycopy(weights.values, 0, into, 0, weights.values.length);
    }

    @Override
    public final void writeWeights(float[] from) {
        weights.write(from);
    }

    @Override
    public final void readGradients(float[] into) {
        System.arraycopy(weights.gradients, 0, into, 0, weights.gradients.length);
    }

    @Override
    public final void persist(Archive archive) {
        Network.super.persist(archive);
        archive.random(wiring.noise);
    }

    /** The public methods either ignore an LSTM's first state or clear what the backward pass needs. */
    @SuppressWarnings("serial")
    private static final class OpenGraph extends ComputationGraph {
        private final boolean recurrent;

        OpenGraph(ComputationGraphConfiguration configuration, boolean recurrent) {
            super(configuration);
            this.recurrent = recurrent;
            long count = configuration.getVertices().values().stream()
                    .mapToLong(vertex -> vertex.numParams(true))
                    .sum();
            init(count == 0 ? null : Nd4j.zeros(DataType.FLOAT, 1, count), false);
            // Dropout would otherwise overwrite an array that an earlier reader keeps for its gradient.
            Arrays.stream(getLayers()).forEach(layer -> layer.allowInputModification(false));
        }

        Map<String, INDArray> forward(List<INDArray> features, boolean training) {
            return ffToLayerActivationsDetached(
                    training,
                    recurrent ? FwdPassType.RNN_ACTIVATE_WITH_STORED_STATE : FwdPassType.STANDARD,
                    true,
                    vertices.length - 1,
                    null,
                    features.toArray(INDArray[]::new),
                    null,
                    null,
                    false);
        }

        void backward(INDArray outputGradients) {
            calcBackpropGradients(true, recurrent, outputGradients);
        }
    }
}
