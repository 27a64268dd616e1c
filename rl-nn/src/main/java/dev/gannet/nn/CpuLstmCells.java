package dev.gannet.nn;

import static dev.gannet.core.network.Activation.SIGMOID;
import static dev.gannet.core.network.Activation.TANH;
import static dev.gannet.core.network.Layer.Operator.MULTIPLY;

import dev.gannet.core.network.Activation;
import dev.gannet.nn.Kernels.LstmCell;

/** An LSTM's gates and their gradient, a row at a time so that it stays in the nearest cache. */
final class CpuLstmCells {
    private final Lanes lanes;
    private final int units;
    private final HostBuffer previous;
    private final HostBuffer gates;
    private final HostBuffer squashed;

    CpuLstmCells(Lanes lanes, LstmCell cell) {
        this.lanes = lanes;
        this.units = cell.units();
        this.previous = HostBuffer.of(cell.previousCells());
        this.gates = HostBuffer.of(cell.gates());
        this.squashed = HostBuffer.of(cell.squashedCells());
    }

    void forward(int firstRow, int endRow, HostBuffer sums, HostBuffer hidden, HostBuffer cells) {
        for (int at = firstRow * units; at < endRow * units; at += units) {
            int input = 4 * at;
            int forget = input + units;
            int candidate = forget + units;
            int output = candidate + units;
            activate(SIGMOID, sums, input, gates, input, 2 * units);
            activate(TANH, sums, candidate, gates, candidate, units);
            activate(SIGMOID, sums, output, gates, output, units);
            times(gates, forget, previous, at, cells, at);
            times(gates, input, gates, candidate, hidden, at);
            add(hidden, cells, at);
            activate(TANH, cells, at, squashed, at, units);
            times(gates, output, squashed, at, hidden, at);
        }
    }

    void backward(
            int firstRow, int endRow, HostBuffer dHidden, HostBuffer dCells, HostBuffer dSums, HostBuffer dPrevious) {
        for (int at = firstRow * units; at < endRow * units; at += units) {
            int input = 4 * at;
            int forget = input + units;
            int candidate = forget + units;
            int output = candidate + units;
            // dPrevious holds the gradient of the new cells until the last line.
            times(dHidden, at, gates, output, dPrevious, at);
            slope(TANH, squashed, dPrevious, at, units);
            add(dCells, dPrevious, at);
            times(dPrevious, at, gates, candidate, dSums, input);
            times(dPrevious, at, previous, at, dSums, forget);
            times(dPrevious, at, gates, input, dSums, candidate);
            times(dHidden, at, squashed, at, dSums, output);
            slope(SIGMOID, gates, dSums, input, 2 * units);
            slope(TANH, gates, dSums, candidate, units);
            slope(SIGMOID, gates, dSums, output, units);
            times(dPrevious, at, gates, forget, dPrevious, at);
        }
    }

    private void activate(Activation activation, HostBuffer x, int xAt, HostBuffer y, int yAt, int count) {
        lanes.activate(activation, x.array, x.offset + xAt, y.array, y.offset + yAt, count);
    }

    private void slope(Activation activation, HostBuffer y, HostBuffer gradient, int at, int count) {
        int gradientAt = gradient.offset + at;
        lanes.slope(activation, y.array, y.offset + at, gradient.array, gradientAt, gradient.array, gradientAt, count);
    }

    private void times(HostBuffer a, int aAt, HostBuffer b, int bAt, HostBuffer c, int cAt) {
        lanes.combine(MULTIPLY, a.array, a.offset + aAt, b.array, b.offset + bAt, c.array, c.offset + cAt, units);
    }

    private void add(HostBuffer x, HostBuffer sum, int at) {
        lanes.mix(1, x.array, x.offset + at, 1, sum.array, sum.offset + at, units);
    }
}
