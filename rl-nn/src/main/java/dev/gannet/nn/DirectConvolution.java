package dev.gannet.nn;

import dev.gannet.core.network.Activation;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Any convolution, as one product that reads its patches where they lie in the padded images. */
final class DirectConvolution implements Kernels.Convolution {
    /** Window positions whose patches are worked on at once, so that they stay in cache. */
    private static final int PATCHES = 64;

    private final CpuProducts kernels;
    private final Window window;
    private final HostBuffer x;
    private final HostBuffer padded;
    private final HostBuffer weight;
    private final int[] corners;
    private final int[] taps;

    DirectConvolution(CpuProducts kernels, Window window, HostBuffer x, HostBuffer weight) {
        Window inside = window.padded();
        this.kernels = kernels;
        this.window = window;
        this.x = x;
        this.padded = window.padding() == 0 ? x : new HostBuffer(inside.images() * inside.imageSize());
        this.weight = weight;
        this.corners = inside.corners(padded.offset);
        this.taps = inside.taps();
    }

    @Override
    public Runnable forward(Buffer bias, Activation activation, Buffer y) {
        Product product = new Product(padded.array, corners, taps, weight, bias, HostBuffer.of(y));
        Runnable multiply = kernels.step(product, activation);
        return padded == x ? multiply : Steps.inTurn(pad(), multiply);
    }

    private Runnable pad() {
        Window large = window.padded();
        int run = window.width() * window.channels();
        int stride = large.width() * window.channels();
        int corner = window.padding() * (stride + window.channels());
        return kernels.splitter.rows(window.images(), x.size, (from, to, scratch) -> {
            for (int image = from; image < to; image++) {
                for (int row = 0; row < window.height(); row++) {
                    int at = x.offset + image * window.imageSize() + row * run;
                    padded.write(image * large.imageSize() + corner + row * stride, x.array, at, run);
                }
            }
        });
    }

    @Override
    public Runnable weightGradient(Buffer dy, @Nullable Buffer start, Buffer dWeight) {
        return kernels.step(
                new Product(padded.array, taps, corners, HostBuffer.of(dy), start, HostBuffer.of(dWeight)),
                Activation.IDENTITY);
    }

    @Override
    public Runnable inputGradient(Buffer dy, Buffer dx) {
        HostBuffer outputs = HostBuffer.of(dy);
        HostBuffer inputs = HostBuffer.of(dx);
        HostBuffer transposed = new HostBuffer(weight.size);
        int positions = window.positions();
        int filters = weight.size / window.patchSize();
        Function<Scratch, Product> patchesOfThread = kernels.splitter.perThread(() -> new Product(
                outputs.array,
                new int[PATCHES],
                Product.steps(0, 1, filters),
                transposed,
                null,
                new HostBuffer(PATCHES * window.patchSize())));
        Splitter.Range images = (from, to, scratch) -> {
            Product patches = patchesOfThread.apply(scratch);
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
                kernels.lanes.multiply(patches, 0, count, 0, patches.columns, scratch);
                for (int patch = 0; patch < count; patch++) {
                    addPatch(first + patch, patches.c, patch * patches.columns, inputs);
                }
            }
        };
        return Steps.inTurn(
                kernels.transpose(weight, window.patchSize(), transposed),
                kernels.splitter.product(window.images(), 1, (long) outputs.size * window.patchSize(), false, images));
    }

    /** Adds a patch to the image that it lies on, less what falls on the padding. */
    private void addPatch(int position, float[] patch, int patchAt, HostBuffer images) {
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
            kernels.lanes.mix(
                    1, patch, patchAt + (row * window.columns() + firstColumn) * channels, 1, images.array, to, run);
        }
    }
}
