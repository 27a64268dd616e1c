package dev.gannet.nn;

import static dev.gannet.core.network.Activation.IDENTITY;

import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The kernels that are matrix products: dense layers and convolutions. */
abstract class CpuProducts implements Kernels {
    private static final int TRANSPOSE_BLOCK = 8;

    /** From this many terms on, a layer is summed in two halves, however many threads there are. */
    private static final int DEEP = 2048;

    final Lanes lanes;
    final Splitter splitter;

    CpuProducts(Lanes lanes, Workers workers) {
        this.lanes = lanes;
        this.splitter = new Splitter(workers);
    }

    @Override
    public Runnable multiply(
            Buffer a,
            boolean transposed,
            Buffer b,
            int depth,
            @Nullable Buffer start,
            Activation activation,
            Buffer c) {
        HostBuffer left = HostBuffer.of(a);
        int rows = left.size / depth;
        int[] rowAt = Product.steps(left.offset, transposed ? 1 : depth, rows);
        int[] depthAt = Product.steps(0, transposed ? rows : 1, depth);
        HostBuffer right = HostBuffer.of(b);
        HostBuffer sums = HostBuffer.of(c);
        if (transposed || start == null || depth < DEEP) {
            return step(new Product(left.array, rowAt, depthAt, right, start, sums), activation);
        }
        // Two threads read a deep layer's weights fastest if each has half of the terms, as those lie in one piece.
        int half = depth / 2;
        int split = half * (right.size / depth);
        HostBuffer rest = new HostBuffer(sums.size);
        Product first =
                new Product(left.array, rowAt, Arrays.copyOf(depthAt, half), right.slice(0, split), start, sums);
        Product second = new Product(
                left.array,
                rowAt,
                Arrays.copyOfRange(depthAt, half, depth),
                right.slice(split, right.size - split),
                null,
                rest);
        Runnable whole = Steps.inTurn(
                splitter.halves(step(first, IDENTITY), step(second, IDENTITY), Math.max(rows, 4L) * split),
                combine(Operator.ADD, new Axes(1, 1, sums.size), sums, rest, sums));
        return activation == IDENTITY ? whole : Steps.inTurn(whole, activate(activation, sums, sums));
    }

    Runnable step(Product product, Activation activation) {
        int rows = product.rowAt.length;
        int columns = product.columns;
        // With few rows the time goes into reading b, and each thread keeps its own columns of that in cache.
        boolean fewRows = rows < 4;
        long work = (long) Math.max(rows, 4) * product.depthAt.length * Math.max(columns, Lanes.SLACK);
        // Each thread reads all of one operand, so that should be the smaller one.
        if (columns > rows && columns >= 8 * Lanes.SLACK) {
            return splitter.product(
                    columns,
                    4 * Lanes.SLACK,
                    fewRows ? work / 2 : work,
                    fewRows,
                    (from, to, scratch) -> block(product, activation, 0, rows, from, to, scratch));
        }
        return splitter.product(
                rows, 4, work, false, (from, to, scratch) -> block(product, activation, from, to, 0, columns, scratch));
    }

    @Override
    public int fullWidth() {
        return lanes.fullWidth();
    }

    @Override
    public Runnable together(Runnable first, Runnable second, long multiplyAdds) {
        return splitter.together(first, second, multiplyAdds);
    }

    private void block(
            Product p,
            Activation activation,
            int firstRow,
            int endRow,
            int firstColumn,
            int endColumn,
            Scratch scratch) {
        lanes.multiply(p, firstRow, endRow, firstColumn, endColumn, scratch);
        if (activation == IDENTITY) {
            return;
        }
        int width = endColumn - firstColumn;
        int rowsAtOnce = width == p.columns ? endRow - firstRow : 1;
        for (int row = firstRow; row < endRow; row += rowsAtOnce) {
            int at = p.cAt + row * p.columns + firstColumn;
            lanes.activate(activation, p.c, at, p.c, at, rowsAtOnce * width);
        }
    }

    @Override
    public Runnable transpose(Buffer x, int rows, Buffer y) {
        HostBuffer source = HostBuffer.of(x);
        HostBuffer target = HostBuffer.of(y);
        int columns = source.size / rows;
        // Each thread writes rows of its own, since writing beside another core costs far more than reading.
        return splitter.pass(columns, 2 * TRANSPOSE_BLOCK, 3L * source.size, (from, to, scratch) -> {
            int xAt = source.offset + from;
            int yAt = target.offset + from * rows;
            int row = 0;
            for (; row + TRANSPOSE_BLOCK <= rows; row += TRANSPOSE_BLOCK) {
                transposeBlock(source.array, xAt + row * columns, columns, to - from, target.array, yAt + row, rows);
            }
            for (; row < rows; row++) {
                for (int column = 0; column < to - from; column++) {
                    target.array[yAt + column * rows + row] = source.array[xAt + row * columns + column];
                }
            }
        });
    }

    /** Spelt out, so that the JIT checks the bounds once for all eight. Vector shuffles are no faster on JDK 17. */
    private static void transposeBlock(float[] x, int xAt, int columns, int count, float[] y, int yAt, int rows) {
        for (int at = xAt, to = yAt; at < xAt + count; at++, to += rows) {
            float x0 = x[at];
            float x1 = x[at + columns];
            float x2 = x[at + 2 * columns];
            float x3 = x[at + 3 * columns];
            float x4 = x[at + 4 * columns];
            float x5 = x[at + 5 * columns];
            float x6 = x[at + 6 * columns];
            float x7 = x[at + 7 * columns];
            y[to] = x0;
            y[to + 7] = x7;
            y[to + 1] = x1;
            y[to + 2] = x2;
            y[to + 3] = x3;
            y[to + 4] = x4;
            y[to + 5] = x5;
            y[to + 6] = x6;
        }
    }

    @Override
    public Convolution convolution(Window window, Buffer x, Buffer weight, LongSupplier weightVersion) {
        return WinogradConvolution.suits(window, weight.size() / window.patchSize())
                ? new WinogradConvolution(this, window, HostBuffer.of(x), weight, weightVersion)
                : new DirectConvolution(this, window, HostBuffer.of(x), HostBuffer.of(weight));
    }
}
