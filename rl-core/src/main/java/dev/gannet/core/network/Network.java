package dev.gannet.core.network;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.util.List;

/**
 * A differentiable function with named weights. It knows no loss and no optimizer: the caller hands back the gradient
 * of its outputs. Used from one thread at a time.
 */
public interface Network extends Stateful {
    /** What a forward pass is for. */
    enum Mode {
        /** Deterministic: running statistics, and no noise. */
        ACT,
        /** Running statistics, and fresh noise in noisy layers. */
        EXPLORE,
        /** Batch statistics and fresh noise; {@link #backward} may follow. */
        TRAIN
    }

    /** The number of values in one row of input. */
    int inputSize();

    /** The number of values in one row of output. */
    int outputSize();

    /** The size of one sequence's recurrent state, or 0. */
    int stateSize();

    /** The parameters, then the buffers, in the order of every flat array of weights. */
    List<Parameter> parameters();

    /** Writes one row of output for each row of input. */
    void forward(Batch batch, Mode mode, float[] outputs);

    /**
     * Replaces the gradients with those of the latest {@link Mode#TRAIN} pass, summed over its rows. Passes in other
     * modes may come between.
     */
    void backward(float[] outputGradients);

    /** Copies out all weights. */
    void readWeights(float[] into);

    /** Replaces all weights. */
    void writeWeights(float[] from);

    /** Copies out the gradients of the trainable weights. */
    void readGradients(float[] into);

    /** A copy of all weights. */
    default float[] weights() {
        float[] weights = new float[Parameter.totalSize(parameters())];
        readWeights(weights);
        return weights;
    }

    @Override
    default void persist(Archive archive) {
        float[] weights = weights();
        archive.array(weights);
        if (archive.restoring()) {
            writeWeights(weights);
        }
    }
}
