package dev.gannet.agents.pointer;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.nn.Program;
import dev.gannet.nn.Tensor;
import dev.gannet.nn.Tensor.LstmState;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes the network's operations into a program: an LSTM encoder, then as many decoder steps as are asked for. A
 * step's score for item j is {@code tanh(v · tanh(key j + query + choice j))}.
 */
final class PointerLayers {
    /**
     * One step of the decoder.
     *
     * @param state input: rows by state features
     * @param choices input: rows by items by choice features, zero for an item that is not allowed
     * @param perAllowed input: for each row, one over the number of allowed items
     * @param scores rows by items, from -1 to 1
     * @param memory the decoder's state after this step
     */
    record Step(
            Tensor state,
            Tensor choices,
            Tensor perAllowed,
            Tensor scores,
            LstmState memory,
            int fromMark,
            int toMark) {}

    private final Program program;
    private final PointerShape shape;
    private final int rows;
    private final int items;
    private final Tensor itemFeatures;
    private final Tensor keys;
    private final LstmState encoded;
    private final int encodedMark;

    PointerLayers(Program program, PointerShape shape, int rows, int items) {
        this.program = program;
        this.shape = shape;
        this.rows = rows;
        this.items = items;
        itemFeatures = program.input(items * rows, shape.itemFeatures());
        LstmState memory = emptyMemory();
        List<Tensor> outputs = new ArrayList<>();
        for (Tensor gates : linear(itemFeatures, "encoder.input", program.parameter("encoder.bias"))
                .split(items)) {
            memory = gates.lstm(program.parameter("encoder.recurrent"), memory);
            outputs.add(memory.hidden());
        }
        encoded = memory;
        keys = linear(Tensor.concat(outputs).reshape(rows, items, shape.width()), "attention.key", null);
        encodedMark = program.mark();
    }

    /** The encoder's input: items by rows by item features. */
    Tensor itemFeatures() {
        return itemFeatures;
    }

    /** The encoder's last state, with which the decoder begins. */
    LstmState encoded() {
        return encoded;
    }

    int encodedMark() {
        return encodedMark;
    }

    LstmState emptyMemory() {
        return new LstmState(program.input(rows, shape.width()), program.input(rows, shape.width()));
    }

    Step step(LstmState before) {
        int fromMark = program.mark();
        Tensor state = program.input(rows, shape.stateFeatures());
        Tensor choices = program.input(rows, items, Math.max(1, shape.choiceFeatures()));
        Tensor perAllowed = program.input(rows, 1);
        Tensor gates = linear(state, "decoder.input", program.parameter("decoder.bias"));
        Tensor embedded = null;
        if (shape.seesChoices()) {
            // With no bias, an item that is not allowed stays zero and drops out of the mean.
            embedded = choices.dense(program.parameter("choice.input"), null, Activation.RELU);
            Tensor mean = embedded.reduce(Reduction.SUM, 1, 1)
                    .reshape(rows, shape.width())
                    .times(perAllowed);
            gates = linear(mean, "choice.decoder", gates);
        }
        LstmState memory = gates.lstm(program.parameter("decoder.recurrent"), before);
        Tensor sums = keys.plus(linear(memory.hidden(), "attention.query", null).reshape(rows, 1, shape.width()));
        Tensor attention = embedded == null
                ? sums.activate(Activation.TANH)
                : embedded.dense(program.parameter("choice.attention"), sums, Activation.TANH);
        Tensor scores = linear(attention, "attention.score", null).activate(Activation.TANH);
        return new Step(state, choices, perAllowed, scores, memory, fromMark, program.mark());
    }

    private Tensor linear(Tensor input, String weight, @Nullable Tensor start) {
        return input.dense(program.parameter(weight), start, Activation.IDENTITY);
    }
}
