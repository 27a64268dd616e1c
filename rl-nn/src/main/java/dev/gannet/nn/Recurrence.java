package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Activation;
import dev.gannet.nn.Tensor.LstmState;

/** One step of an LSTM, with its gradient. */
final class Recurrence {
    private Recurrence() {}

    static LstmState step(Tensor inputSums, Tensor recurrentWeight, LstmState state) {
        Program program = inputSums.program;
        Kernels kernels = program.kernels;
        Tensor previous = state.cells();
        Tensor start = new Tensor(program, inputSums.shape, inputSums.value, false);
        Tensor sums = state.hidden().dense(recurrentWeight, start, Activation.IDENTITY);
        Checks.that(sums.size() == 4 * previous.size(), "gates of %s do not fit cells of %s", sums, previous);
        Tensor hidden = program.result(previous.shape, sums, inputSums, previous);
        Tensor cells = program.result(previous.shape, sums, inputSums, previous);
        int size = previous.size();
        // Nothing else reads the sums, so the gates replace them.
        Kernels.LstmCell cell = new Kernels.LstmCell(
                previous.rows(), previous.width(), previous.value, sums.value, kernels.allocate(size));
        program.onHost(kernels.lstmCell(cell, sums.value, hidden.value, cells.value));
        program.derivative(() -> {
            Buffer dHidden = hidden.gradient.total().orElseGet(() -> kernels.allocate(size));
            Buffer dCells = cells.gradient.total().orElseGet(() -> kernels.allocate(size));
            Buffer dPrevious = kernels.allocate(size);
            // The input's share has the same gradient as the sums, and may have a place ready for it.
            sums.gradient.add(inputSums.gradient.computeAndShare(
                    dSums -> program.early(kernels.lstmCellGradient(cell, dHidden, dCells, dSums, dPrevious))));
            previous.gradient.add(dPrevious);
        });
        return new LstmState(hidden, cells);
    }
}
