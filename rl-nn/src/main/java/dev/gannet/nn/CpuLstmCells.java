package dev.gannet.nn;

import static dev.gannet.core.network.Activation.SIGMOID;
import static dev.gannet.core.network.Activation.TANH;
import static dev.gannet.core.network.Layer.Operator.MULTIPLY;

import dev.gannet.core.network.Activation;
import dev.gannet.nn.Kernels.LstmCell;
import java.util.function.IntConsumer;

/**
 * An LSTM's gates and their gradient, a row at a time so that it stays in the nearest cache. The operations are a list
 * and not a method, because the JIT would inline them all into that one and then put their vectors on the heap.
 */
final class CpuLstmCells {
    private static final int INPUT = 0;
    private static final int FORGET = 1;
    private static final int CANDIDATE = 2;
    private static final int OUTPUT = 3;

    /** A value for each unit in each row. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Rows(float[] array, int offset, int stride) {
        int at(int row) {
            return offset + row * stride;
        }
    }

    private final Lanes lanes;
    private final int units;
    private final Buffer gates;
    private final Rows previous;
    private final Rows squashed;

    CpuLstmCells(Lanes lanes, LstmCell cell) {
        this.lanes = lanes;
        this.units = cell.units();
        this.gates = cell.gates();
        this.previous = rows(cell.previousCells());
        this.squashed = rows(cell.squashedCells());
    }

    Splitter.Range forward(Buffer sums, Buffer hiddenValues, Buffer cellValues) {
        Rows hidden = rows(hiddenValues);
        Rows cells = rows(cellValues);
        return eachRow(
                activate(SIGMOID, gate(sums, INPUT), gate(INPUT)),
                activate(SIGMOID, gate(sums, FORGET), gate(FORGET)),
                activate(TANH, gate(sums, CANDIDATE), gate(CANDIDATE)),
                activate(SIGMOID, gate(sums, OUTPUT), gate(OUTPUT)),
                times(gate(FORGET), previous, cells),
                times(gate(INPUT), gate(CANDIDATE), hidden),
                add(hidden, cells),
                activate(TANH, cells, squashed),
                times(gate(OUTPUT), squashed, hidden));
    }

    Splitter.Range backward(Buffer dHidden, Buffer dCells, Buffer dSums, Buffer dPrevious) {
        // This holds the gradient of the new cells until the last operation makes it that of the old.
        Rows dCell = rows(dPrevious);
        return eachRow(
                times(rows(dHidden), gate(OUTPUT), dCell),
                slope(TANH, squashed, dCell),
                add(rows(dCells), dCell),
                times(dCell, gate(CANDIDATE), gate(dSums, INPUT)),
                times(dCell, previous, gate(dSums, FORGET)),
                times(dCell, gate(INPUT), gate(dSums, CANDIDATE)),
                times(rows(dHidden), squashed, gate(dSums, OUTPUT)),
                slope(SIGMOID, gate(INPUT), gate(dSums, INPUT)),
                slope(SIGMOID, gate(FORGET), gate(dSums, FORGET)),
                slope(TANH, gate(CANDIDATE), gate(dSums, CANDIDATE)),
                slope(SIGMOID, gate(OUTPUT), gate(dSums, OUTPUT)),
                times(dCell, gate(FORGET), dCell));
    }

    private static Splitter.Range eachRow(IntConsumer... operations) {
        return (from, to, scratch) -> {
            for (int row = from; row < to; row++) {
                for (IntConsumer operation : operations) {
                    operation.accept(row);
                }
            }
        };
    }

    private Rows rows(Buffer buffer) {
        return new Rows(HostBuffer.of(buffer).array, HostBuffer.of(buffer).offset, units);
    }

    private Rows gate(int index) {
        return gate(gates, index);
    }

    private Rows gate(Buffer all, int index) {
        return new Rows(HostBuffer.of(all).array, HostBuffer.of(all).offset + index * units, 4 * units);
    }

    private IntConsumer activate(Activation activation, Rows x, Rows y) {
        return row -> lanes.activate(activation, x.array, x.at(row), y.array, y.at(row), units);
    }

    private IntConsumer slope(Activation activation, Rows y, Rows d) {
        return row -> lanes.slope(activation, y.array, y.at(row), d.array, d.at(row), d.array, d.at(row), units);
    }

    private IntConsumer times(Rows a, Rows b, Rows c) {
        return row -> lanes.combine(MULTIPLY, a.array, a.at(row), b.array, b.at(row), c.array, c.at(row), units);
    }

    private IntConsumer add(Rows x, Rows sum) {
        return row -> lanes.mix(1, x.array, x.at(row), 1, sum.array, sum.at(row), units);
    }
}
