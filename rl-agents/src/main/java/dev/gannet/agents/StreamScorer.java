package dev.gannet.agents;

import dev.gannet.core.Choices;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import java.util.List;

/** Runs a network on the observations of several streams at once, and carries their recurrent states forward. */
final class StreamScorer {
    private final Network network;
    private final ObservationScaler scaler;
    private float[] inputs = {};
    private float[] states = {};
    private float[] outputs = {};
    private Batch[] batchOfSize = {};

    StreamScorer(Network network, ObservationScaler scaler) {
        this.scaler = scaler;
        this.network = network;
    }

    /** Sets each stream's preferences to the network's outputs, or to their means where each action has several. */
    void score(List<ActorStream> streams, Mode mode) {
        float[] scored = outputs(streams, mode);
        int width = network.outputSize();
        for (int row = 0; row < streams.size(); row++) {
            float[] preferences = streams.get(row).preferences;
            System.arraycopy(scored, row * width, scored, 0, width);
            Choices.means(scored, width / preferences.length, preferences, preferences.length);
        }
    }

    /** A row of outputs for each stream, valid until the next call. */
    float[] outputs(List<ActorStream> streams, Mode mode) {
        int width = network.inputSize();
        int stateSize = network.stateSize();
        Batch batch = batch(streams.size());
        for (int row = 0; row < streams.size(); row++) {
            System.arraycopy(streams.get(row).history.values(), 0, inputs, row * width, width);
            System.arraycopy(streams.get(row).state, 0, states, row * stateSize, stateSize);
        }
        scaler.scale(inputs, 0, streams.size());
        network.forward(batch, mode, outputs);
        for (int row = 0; row < streams.size() && stateSize > 0; row++) {
            System.arraycopy(states, row * stateSize, streams.get(row).state, 0, stateSize);
        }
        return outputs;
    }

    /** Sizes are rounded up to a few, so that a changing number of streams does not compile ever new passes. */
    private Batch batch(int streams) {
        int grain = Math.max(1, Integer.highestOneBit(streams) / 2);
        int size = (streams + grain - 1) / grain * grain;
        if (size >= batchOfSize.length) {
            inputs = new float[size * network.inputSize()];
            states = new float[size * network.stateSize()];
            outputs = new float[size * network.outputSize()];
            batchOfSize = new Batch[size + 1];
        }
        if (batchOfSize[size] == null) {
            batchOfSize[size] = Batch.of(inputs, size).state(states).nextState(states);
        }
        return batchOfSize[size];
    }
}
