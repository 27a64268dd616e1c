package dev.gannet.nn;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.jspecify.annotations.Nullable;

/** A graph on this engine. It is compiled for each size of batch and each mode that it meets, and keeps the latest few. */
final class GraphNetwork implements Network {
    private static final int KEPT_PASSES = 12;

    private final Graph graph;
    private final Weights store;
    private final RestorableUniformRandomProvider noise;
    private final List<Pass> passes = new ArrayList<>();
    private final int outputSize;
    private final int stateSize;
    private @Nullable Pass trained;

    GraphNetwork(Graph graph, Weights store, long seed) {
        this.graph = graph;
        this.store = store;
        this.noise = Seeds.random(Seeds.derive(seed, "noise"));
        this.outputSize = graph.outputSize();
        this.stateSize = graph.stateSize();
    }

    Weights store() {
        return store;
    }

    @Override
    public int inputSize() {
        return graph.inputSize();
    }

    @Override
    public int outputSize() {
        return outputSize;
    }

    @Override
    public int stateSize() {
        return stateSize;
    }

    @Override
    public List<Parameter> parameters() {
        return graph.parameters();
    }

    @Override
    public void forward(Batch batch, Mode mode, float[] outputs) {
        long rows = (long) batch.size() * batch.steps();
        require("inputs", batch.inputs().length - batch.offset(), rows * inputSize());
        require("outputs", outputs.length, rows * outputSize);
        require("recurrent state", batch.state().length, (long) batch.size() * stateSize);
        Pass pass = pass(batch, mode);
        pass.forward(batch, outputs);
        if (mode == Mode.TRAIN) {
            trained = pass;
        }
    }

    private static void require(String what, int length, long needed) {
        if (length < needed) {
            throw Checks.failure("the batch needs %d values of %s, but has %d", needed, what, length);
        }
    }

    private Pass pass(Batch batch, Mode mode) {
        for (int index = passes.size() - 1; index >= 0; index--) {
            if (passes.get(index).fits(batch, mode)) {
                return passes.get(index);
            }
        }
        if (passes.size() == KEPT_PASSES) {
            passes.remove(0);
        }
        passes.add(new Pass(graph, store, noise, batch.size(), batch.steps(), mode));
        return passes.get(passes.size() - 1);
    }

    @Override
    public void backward(float[] outputGradients) {
        if (trained == null) {
            throw new IllegalStateException("backward needs a forward pass in training mode first");
        }
        trained.backward(outputGradients);
    }

    @Override
    public void readWeights(float[] into) {
        store.values.read(0, into, 0, store.values.size());
    }

    @Override
    public void writeWeights(float[] from) {
        store.write(from);
    }

    @Override
    public void readGradients(float[] into) {
        store.readGradients(into);
    }

    @Override
    public void persist(Archive archive) {
        store.persist(archive);
        archive.random(noise);
    }
}
