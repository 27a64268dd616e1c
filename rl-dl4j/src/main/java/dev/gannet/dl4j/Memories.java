package dev.gannet.dl4j;

import static org.deeplearning4j.nn.layers.recurrent.LSTM.STATE_KEY_PREV_ACTIVATION;
import static org.deeplearning4j.nn.layers.recurrent.LSTM.STATE_KEY_PREV_MEMCELL;
import static org.nd4j.linalg.indexing.NDArrayIndex.all;
import static org.nd4j.linalg.indexing.NDArrayIndex.interval;

import dev.gannet.core.network.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.deeplearning4j.nn.api.layers.RecurrentLayer;
import org.deeplearning4j.nn.graph.ComputationGraph;
import org.deeplearning4j.nn.workspace.LayerWorkspaceMgr;
import org.nd4j.linalg.api.ndarray.INDArray;

/** Moves recurrent state between a batch and a graph's LSTM layers. */
final class Memories {
    private static final List<String> HALVES = List.of(STATE_KEY_PREV_ACTIVATION, STATE_KEY_PREV_MEMCELL);

    private record Memory(RecurrentLayer layer, int offset, int units) {}

    private final List<Memory> memories = new ArrayList<>();
    private final int size;

    Memories(ComputationGraph graph, List<Wiring.Memory> wired) {
        int offset = 0;
        for (Wiring.Memory memory : wired) {
            memories.add(new Memory((RecurrentLayer) graph.getLayer(memory.vertex()), offset, memory.units()));
            offset += HALVES.size() * memory.units();
        }
        size = offset;
    }

    int size() {
        return size;
    }

    List<Map<String, INDArray>> firstStates(Batch batch) {
        List<Map<String, INDArray>> states = new ArrayList<>();
        for (Memory memory : memories) {
            Map<String, INDArray> state = new HashMap<>();
            for (int half = 0; half < HALVES.size(); half++) {
                int first = memory.offset() + half * memory.units();
                state.put(HALVES.get(half), Values.columns(batch.state(), first, size, batch.size(), memory.units()));
            }
            states.add(state);
        }
        return states;
    }

    /** DL4J's forward pass starts from one stored state, and its backward pass from the other. */
    void start(List<Map<String, INDArray>> states) {
        for (int index = 0; index < memories.size(); index++) {
            memories.get(index).layer().rnnSetTBPTTState(states.get(index));
            memories.get(index).layer().rnnSetPreviousState(states.get(index));
        }
    }

    /**
     * Writes each sequence's state at its true length. DL4J's masks zero the state of a sequence that has ended, so each
     * shorter length is run again. Returns whether none was, so that the layers still hold the whole pass.
     */
    boolean readLastStates(Batch batch, List<Map<String, INDArray>> firstStates) {
        if (memories.isEmpty() || batch.nextState().length == 0) {
            return true;
        }
        List<Integer> lengths = IntStream.range(0, batch.size())
                .mapToObj(batch::length)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .toList();
        for (int index = 0; index < memories.size(); index++) {
            Memory memory = memories.get(index);
            RecurrentLayer layer = memory.layer();
            INDArray sequences = layer.input();
            for (int length : lengths) {
                if (length < batch.steps()) {
                    layer.rnnSetTBPTTState(firstStates.get(index));
                }
                if (length < batch.steps() && length > 0) {
                    INDArray start =
                            sequences.get(all(), all(), interval(0, length)).dup('f');
                    layer.rnnActivateUsingStoredState(start, false, true, LayerWorkspaceMgr.noWorkspaces());
                }
                copyState(memory, batch, length);
            }
        }
        return lengths.equals(List.of(batch.steps()));
    }

    private void copyState(Memory memory, Batch batch, int length) {
        int units = memory.units();
        for (int half = 0; half < HALVES.size(); half++) {
            float[] rows = Values.of(
                    Objects.requireNonNull(memory.layer().rnnGetTBPTTState().get(HALVES.get(half))));
            for (int sequence = 0; sequence < batch.size(); sequence++) {
                if (batch.length(sequence) == length) {
                    int at = sequence * size + memory.offset() + half * units;
                    System.arraycopy(rows, sequence * units, batch.nextState(), at, units);
                }
            }
        }
    }
}
