package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Operator;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/** The kernels on Java arrays. One instance serves one network, since its steps share scratch memory. */
final class CpuKernels extends CpuProducts {
    /** Values in each partial sum of a long one. Fixed, so that the total does not depend on the threads. */
    private static final int SUM_BLOCK = 2048;

    private final CpuPooling pooling;

    CpuKernels(Lanes lanes, Workers workers) {
        super(lanes, workers);
        this.pooling = new CpuPooling(lanes, splitter);
    }

    @Override
    public Buffer allocate(int size) {
        return new HostBuffer(size);
    }

    @Override
    public Runnable pool(Window window, boolean largest, Buffer x, Buffer y) {
        return pooling.forward(window, largest, host(x), host(y));
    }

    @Override
    public Runnable poolGradient(Window window, boolean largest, Buffer x, Buffer y, Buffer dy, Buffer dx) {
        return pooling.backward(window, largest, host(x), host(y), host(dy), host(dx));
    }

    @Override
    public Runnable activate(Activation activation, Buffer input, Buffer output) {
        HostBuffer x = host(input);
        HostBuffer y = host(output);
        return splitter.values(
                x.size,
                (from, to, scratch) ->
                        lanes.activate(activation, x.array, x.offset + from, y.array, y.offset + from, to - from));
    }

    @Override
    public Runnable activationGradient(
            Activation activation, Buffer output, Buffer outputGradient, Buffer inputGradient) {
        HostBuffer y = host(output);
        HostBuffer dy = host(outputGradient);
        HostBuffer dx = host(inputGradient);
        return splitter.values(
                y.size,
                (from, to, scratch) -> lanes.slope(
                        activation,
                        y.array,
                        y.offset + from,
                        dy.array,
                        dy.offset + from,
                        dx.array,
                        dx.offset + from,
                        to - from));
    }

    @Override
    public Runnable combine(Operator operator, Axes axes, Buffer first, Buffer second, Buffer result) {
        HostBuffer a = host(first);
        HostBuffer b = host(second);
        HostBuffer c = host(result);
        int middle = axes.middle();
        int inner = axes.inner();
        if (middle == 1) {
            return splitter.values(
                    c.size,
                    (from, to, scratch) -> lanes.combine(
                            operator,
                            a.array,
                            a.offset + from,
                            b.array,
                            b.offset + from,
                            c.array,
                            c.offset + from,
                            to - from));
        }
        if (inner == 1) {
            return splitter.rows(axes.outer(), c.size, (from, to, scratch) -> {
                for (int row = from; row < to; row++) {
                    float value = b.array[b.offset + row];
                    float scale = operator == Operator.MULTIPLY ? value : 1;
                    float shift = operator == Operator.MULTIPLY ? 0 : operator == Operator.ADD ? value : -value;
                    lanes.affine(
                            a.array, a.offset + row * middle, scale, shift, c.array, c.offset + row * middle, middle);
                }
            });
        }
        return splitter.rows(axes.outer() * middle, c.size, (from, to, scratch) -> {
            for (int row = from; row < to; row++) {
                int at = row * inner;
                lanes.combine(
                        operator,
                        a.array,
                        a.offset + at,
                        b.array,
                        b.offset + row / middle * inner,
                        c.array,
                        c.offset + at,
                        inner);
            }
        });
    }

    @Override
    public Runnable sum(Axes axes, Buffer input, Buffer output) {
        HostBuffer x = host(input);
        HostBuffer y = host(output);
        int middle = axes.middle();
        int inner = axes.inner();
        if (axes.outer() == 1 && inner > 1) {
            HostBuffer ones = new HostBuffer(middle);
            Arrays.fill(ones.array, 1);
            return multiply(ones, false, x, middle, null, Activation.IDENTITY, y);
        }
        return splitter.rows(axes.outer(), x.size, (from, to, scratch) -> {
            for (int row = from; row < to; row++) {
                int xAt = x.offset + row * middle * inner;
                int yAt = y.offset + row * inner;
                if (inner == 1) {
                    y.array[yAt] = lanes.sum(x.array, xAt, middle, scratch);
                    continue;
                }
                System.arraycopy(x.array, xAt, y.array, yAt, inner);
                for (int term = 1; term < middle; term++) {
                    lanes.mix(1, x.array, xAt + term * inner, 1, y.array, yAt, inner);
                }
            }
        });
    }

    @Override
    public Runnable affine(Buffer input, float scale, float shift, Buffer output) {
        HostBuffer x = host(input);
        HostBuffer y = host(output);
        return splitter.values(
                x.size,
                (from, to, scratch) ->
                        lanes.affine(x.array, x.offset + from, scale, shift, y.array, y.offset + from, to - from));
    }

    @Override
    public Runnable clamp(Buffer input, float limit, Buffer output) {
        HostBuffer x = host(input);
        HostBuffer y = host(output);
        return splitter.values(x.size, (from, to, scratch) -> {
            for (int i = from; i < to; i++) {
                float value = x.array[x.offset + i];
                y.array[y.offset + i] = Math.abs(value) > limit ? Math.copySign(limit, value) : value;
            }
        });
    }

    @Override
    public Runnable inverseRoot(Buffer input, Buffer output) {
        HostBuffer x = host(input);
        HostBuffer y = host(output);
        return () -> {
            for (int i = 0; i < x.size; i++) {
                y.array[y.offset + i] = inverseRoot(x.array[x.offset + i]);
            }
        };
    }

    private static float inverseRoot(float variance) {
        return 1 / (float) Math.sqrt(variance + Layer.EPSILON);
    }

    @Override
    public Runnable copy(int rows, int width, Buffer input, int xStride, Buffer y, int yStride) {
        HostBuffer x = host(input);
        return splitter.rows(rows, (long) rows * width, (from, to, scratch) -> {
            for (int row = from; row < to; row++) {
                y.write(row * yStride, x.array, x.offset + row * xStride, width);
            }
        });
    }

    @Override
    public Runnable normalize(Buffer input, Buffer output, Buffer rowFactors) {
        HostBuffer x = host(input);
        HostBuffer y = host(output);
        HostBuffer factors = host(rowFactors);
        int width = x.size / factors.size;
        return splitter.rows(factors.size, 2L * x.size, (from, to, scratch) -> {
            for (int row = from; row < to; row++) {
                int xAt = x.offset + row * width;
                int yAt = y.offset + row * width;
                lanes.affine(x.array, xAt, 1, -lanes.sum(x.array, xAt, width, scratch) / width, y.array, yAt, width);
                float factor = inverseRoot(lanes.dot(y.array, yAt, y.array, yAt, width, scratch) / width);
                lanes.affine(y.array, yAt, factor, 0, y.array, yAt, width);
                factors.array[factors.offset + row] = factor;
            }
        });
    }

    @Override
    public Runnable normalizeGradient(Buffer output, Buffer rowFactors, Buffer outputGradient, Buffer inputGradient) {
        HostBuffer y = host(output);
        HostBuffer factors = host(rowFactors);
        HostBuffer dy = host(outputGradient);
        HostBuffer dx = host(inputGradient);
        int width = y.size / factors.size;
        return splitter.rows(factors.size, 2L * y.size, (from, to, scratch) -> {
            for (int row = from; row < to; row++) {
                int at = row * width;
                float factor = factors.array[factors.offset + row];
                float mean = lanes.sum(dy.array, dy.offset + at, width, scratch) / width;
                float along = lanes.dot(dy.array, dy.offset + at, y.array, y.offset + at, width, scratch) / width;
                lanes.affine(dy.array, dy.offset + at, 1, -mean, dx.array, dx.offset + at, width);
                lanes.mix(-factor * along, y.array, y.offset + at, factor, dx.array, dx.offset + at, width);
            }
        });
    }

    @Override
    public Runnable lstmCell(LstmCell cell, Buffer gateSums, Buffer hidden, Buffer cells) {
        CpuLstmCells rows = new CpuLstmCells(lanes, cell);
        return splitter.rows(cell.rows(), 4L * gateSums.size(), rows.forward(gateSums, hidden, cells));
    }

    @Override
    public Runnable lstmCellGradient(
            LstmCell cell, Buffer dHidden, Buffer dCells, Buffer dGateSums, Buffer dPreviousCells) {
        CpuLstmCells rows = new CpuLstmCells(lanes, cell);
        return splitter.rows(
                cell.rows(), 2L * dGateSums.size(), rows.backward(dHidden, dCells, dGateSums, dPreviousCells));
    }

    @Override
    public Runnable blend(Buffer source, DoubleSupplier rate, Buffer target) {
        HostBuffer x = host(source);
        HostBuffer y = host(target);
        return splitter.values(x.size, (from, to, scratch) -> {
            float share = (float) rate.getAsDouble();
            if (share == 1) {
                y.write(from, x.array, x.offset + from, to - from);
            } else {
                lanes.mix(share, x.array, x.offset + from, 1 - share, y.array, y.offset + from, to - from);
            }
        });
    }

    @Override
    public DoubleSupplier sumOfSquares(Buffer input) {
        HostBuffer x = host(input);
        float[] partial = new float[Splitter.ceilingOf(x.size, SUM_BLOCK)];
        Runnable sumBlocks = splitter.rows(partial.length, x.size, (from, to, scratch) -> {
            for (int block = from; block < to; block++) {
                int at = x.offset + block * SUM_BLOCK;
                partial[block] =
                        lanes.dot(x.array, at, x.array, at, Math.min(SUM_BLOCK, x.size - block * SUM_BLOCK), scratch);
            }
        });
        return () -> {
            sumBlocks.run();
            double total = 0;
            for (float part : partial) {
                total += part;
            }
            return total;
        };
    }

    @Override
    public Runnable adam(AdamFactors factors, Buffer gradients, Buffer means, Buffer squares, Buffer weights) {
        if (Stream.of(gradients, means, squares, weights).anyMatch(buffer -> host(buffer).offset != 0)) {
            throw new IllegalStateException("Adam's buffers must begin where they were allocated");
        }
        Runnable update = splitter.values(
                weights.size(),
                (from, to, scratch) -> lanes.adam(
                        factors,
                        host(gradients).array,
                        host(means).array,
                        host(squares).array,
                        host(weights).array,
                        from,
                        to));
        return Steps.inTurn(update, splitter::updateEnded);
    }

    private static HostBuffer host(Buffer buffer) {
        return HostBuffer.of(buffer);
    }
}
