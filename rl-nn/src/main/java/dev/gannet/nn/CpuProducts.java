package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The kernels that are matrix products: dense layers and convolutions. */
abstract class CpuProducts implements Kernels {
    /** Window positions whose patches are worked on at once, so that they stay in cache. */
    private static final int PATCHES = 64;

    private static final int TRANSPOSE_BLOCK = 8;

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
        return step(new Product(left.array, rowAt, depthAt, HostBuffer.of(b), start, HostBuffer.of(c)), activation);
    }

    private Runnable step(Product product, Activation activation) {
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
        if (activation == Activation.IDENTITY) {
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
        return splitter.pass(rows, 2 * TRANSPOSE_BLOCK, 3L * source.size, (from, to, scratch) -> {
            int row = from;
            for (; row + TRANSPOSE_BLOCK <= to; row += TRANSPOSE_BLOCK) {
                transposeBlock(
                        source.array, source.offset + row * columns, columns, target.array, target.offset + row, rows);
            }
            for (; row < to; row++) {
                for (int column = 0; column < columns; column++) {
                    target.array[target.offset + column * rows + row] =
                            source.array[source.offset + row * columns + column];
                }
            }
        });
    }

    private static void transposeBlock(float[] x, int xAt, int columns, float[] y, int yAt, int rows) {
        for (int column = 0; column < columns; column++) {
            for (int row = 0; row < TRANSPOSE_BLOCK; row++) {
                y[yAt + column * rows + row] = x[xAt + row * columns + column];
            }
        }
    }

    @Override
    public Runnable convolve(Window window, Buffer x, Buffer weight, Buffer bias, Activation activation, Buffer y) {
        HostBuffer images = HostBuffer.of(x);
        int[] corners = corners(window, images.offset);
        return step(
                new Product(images.array, corners, taps(window), HostBuffer.of(weight), bias, HostBuffer.of(y)),
                activation);
    }

    @Override
    public Runnable convolveWeightGradient(Window window, Buffer x, Buffer dy, @Nullable Buffer start, Buffer dWeight) {
        HostBuffer images = HostBuffer.of(x);
        int[] corners = corners(window, images.offset);
        return step(
                new Product(images.array, taps(window), corners, HostBuffer.of(dy), start, HostBuffer.of(dWeight)),
                Activation.IDENTITY);
    }

    /** Where each position of a window without padding begins. */
    static int[] corners(Window window, int offset) {
        int positions = window.positions();
        int across = window.outputWidth();
        return IntStream.range(0, window.images() * positions)
                .map(index -> offset
                        + index / positions * window.imageSize()
                        + (index % positions / across * window.width() + index % across)
                                * window.stride()
                                * window.channels())
                .toArray();
    }

    /** Where each value of a patch lies, from its corner. */
    static int[] taps(Window window) {
        int run = window.columns() * window.channels();
        return IntStream.range(0, window.patchSize())
                .map(index -> index / run * window.width() * window.channels() + index % run)
                .toArray();
    }

    @Override
    public Runnable convolveInputGradient(Window window, Buffer dy, Buffer transposedWeight, Buffer dx) {
        HostBuffer outputs = HostBuffer.of(dy);
        HostBuffer inputs = HostBuffer.of(dx);
        int positions = window.positions();
        int filters = transposedWeight.size() / window.patchSize();
        Map<Scratch, Product> patchesOfThread = splitter.perThread(() -> new Product(
                outputs.array,
                new int[PATCHES],
                Product.steps(0, 1, filters),
                HostBuffer.of(transposedWeight),
                null,
                new HostBuffer(PATCHES * window.patchSize())));
        return splitter.product(
                window.images(), 1, (long) outputs.size * window.patchSize(), false, (from, to, scratch) -> {
                    Product patches = Objects.requireNonNull(patchesOfThread.get(scratch));
                    Arrays.fill(
                            inputs.array,
                            inputs.offset + from * window.imageSize(),
                            inputs.offset + to * window.imageSize(),
                            0);
                    for (int first = from * positions; first < to * positions; first += PATCHES) {
                        int count = Math.min(PATCHES, to * positions - first);
                        for (int patch = 0; patch < count; patch++) {
                            patches.rowAt[patch] = outputs.offset + (first + patch) * filters;
                        }
                        lanes.multiply(patches, 0, count, 0, patches.columns, scratch);
                        for (int patch = 0; patch < count; patch++) {
                            addPatch(window, first + patch, patches.c, patch * patches.columns, inputs);
                        }
                    }
                });
    }

    /** Adds a patch to the image that it lies on, less what falls on the padding. */
    private void addPatch(Window window, int position, float[] patch, int patchAt, HostBuffer images) {
        int channels = window.channels();
        int across = window.outputWidth();
        int down = window.outputHeight();
        int line = position / across;
        int image = line / down;
        int top = (line - image * down) * window.stride() - window.padding();
        int left = (position - line * across) * window.stride() - window.padding();
        int firstColumn = Math.max(0, -left);
        int run = (Math.min(window.columns(), window.width() - left) - firstColumn) * channels;
        for (int row = Math.max(0, -top); row < Math.min(window.rows(), window.height() - top); row++) {
            int to = images.offset
                    + ((image * window.height() + top + row) * window.width() + left + firstColumn) * channels;
            lanes.mix(1, patch, patchAt + (row * window.columns() + firstColumn) * channels, 1, images.array, to, run);
        }
    }

    @Override
    public Runnable pad(Window window, Buffer x, Buffer padded) {
        HostBuffer source = HostBuffer.of(x);
        Window large = window.padded();
        int run = window.width() * window.channels();
        int stride = large.width() * window.channels();
        int corner = window.padding() * (stride + window.channels());
        return splitter.rows(window.images(), source.size, (from, to, scratch) -> {
            for (int image = from; image < to; image++) {
                for (int row = 0; row < window.height(); row++) {
                    int at = source.offset + image * window.imageSize() + row * run;
                    padded.write(image * large.imageSize() + corner + row * stride, source.array, at, run);
                }
            }
        });
    }
}
