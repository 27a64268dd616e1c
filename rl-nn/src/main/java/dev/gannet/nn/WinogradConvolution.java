package dev.gannet.nn;

import static dev.gannet.core.network.Activation.IDENTITY;
import static dev.gannet.core.network.Activation.RELU;
import static dev.gannet.nn.Lanes.SLACK;

import dev.gannet.core.network.Activation;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A 3x3 convolution by Winograd's F(2x2, 3x3), after Lavin and Gray (2016). Each tile of 2x2 outputs is 16 products of
 * transformed pixels and weights, where the direct way takes 36. The 16 are called planes here.
 */
final class WinogradConvolution implements Kernels.Convolution {
    /** The tiles that are worked on at once, so that they stay in cache. */
    private static final int CHUNK = 32;
    /** The same for a weight's gradient, where they are the terms of a product. */
    private static final int TERMS = 128;
    /** The parts in which a weight's gradient is summed. Fixed, so that it does not depend on the threads. */
    private static final int PARTS = 2;
    /** The one plane that is added to all four outputs, and so takes the bias. */
    private static final int BIAS_PLANE = 5;

    private static final float[][] TAPS_TO_PLANES = {{1, 0, 0}, {0.5f, 0.5f, 0.5f}, {0.5f, -0.5f, 0.5f}, {0, 0, 1}};

    private final CpuProducts kernels;
    private final Window window;
    private final Buffer weight;
    private final LongSupplier weightVersion;
    private final int filters;
    private final WinogradTiles inputs;
    private long transformedVersion = -1;

    WinogradConvolution(CpuProducts kernels, Window window, HostBuffer x, Buffer weight, LongSupplier weightVersion) {
        this.kernels = kernels;
        this.window = window;
        this.weight = weight;
        this.weightVersion = weightVersion;
        this.filters = weight.size() / window.patchSize();
        this.inputs = WinogradTiles.ofInputs(kernels.lanes, window, x);
    }

    /** With fewer channels or pixels, the transforms cost more than they save. */
    static boolean suits(Window window, int filters) {
        return window.rows() == 3
                && window.columns() == 3
                && window.stride() == 1
                && window.channels() % SLACK == 0
                && filters % SLACK == 0
                && window.channels() * filters > SLACK * SLACK
                && Math.min(window.outputHeight(), window.outputWidth()) >= 4;
    }

    @Override
    public Runnable forward(Buffer bias, Activation activation, Buffer y) {
        HostBuffer planes = new HostBuffer(weight.size() / 9 * 16);
        Runnable transform = kernels.multiply(tapsToPlanes(1, 1), false, weight, 9, null, IDENTITY, planes);
        Runnable transformIfChanged = () -> {
            if (transformedVersion != weightVersion.getAsLong()) {
                transformedVersion = weightVersion.getAsLong();
                transform.run();
            }
        };
        Runnable steps = Steps.inTurn(
                transformIfChanged, convolve(window, inputs, planes, bias, activation == RELU, HostBuffer.of(y)));
        return activation == RELU || activation == IDENTITY
                ? steps
                : Steps.inTurn(steps, kernels.activate(activation, y, y));
    }

    /** This is a convolution too, with the taps in reverse order and each one transposed. */
    @Override
    public Runnable inputGradient(Buffer dy, Buffer dx) {
        int tapSize = weight.size() / 9;
        HostBuffer reversed = new HostBuffer(weight.size());
        HostBuffer planes = new HostBuffer(16 * tapSize);
        Window back = new Window(
                window.images(), window.outputHeight(), window.outputWidth(), filters, 3, 3, 1, 2 - window.padding());
        WinogradTiles outputs = WinogradTiles.ofInputs(kernels.lanes, back, HostBuffer.of(dy));
        return Steps.inTurn(
                Steps.inTurn(IntStream.range(0, 9)
                        .mapToObj(tap -> kernels.transpose(
                                weight.slice(tap * tapSize, tapSize),
                                window.channels(),
                                reversed.slice((8 - tap) * tapSize, tapSize)))
                        .toList()),
                kernels.multiply(tapsToPlanes(1, 1), false, reversed, 9, null, IDENTITY, planes),
                convolve(back, outputs, planes, null, false, HostBuffer.of(dx)));
    }

    private Runnable convolve(
            Window over, WinogradTiles in, HostBuffer planes, @Nullable Buffer bias, boolean rectify, HostBuffer y) {
        int tiles = WinogradTiles.count(over);
        int channels = over.channels();
        int planeSize = planes.size / 16;
        int columns = planeSize / channels;
        int chunk = Math.min(CHUNK, tiles);
        int inPlane = chunk * channels + SLACK;
        int outPlane = chunk * columns + SLACK;
        WinogradTiles out = WinogradTiles.ofOutputs(kernels.lanes, over, y);
        Function<Scratch, Product[]> productsOfThread = kernels.splitter.perThread(() -> {
            float[] pixels = new HostBuffer(4 * inPlane).array;
            HostBuffer sums = new HostBuffer(16 * outPlane);
            return IntStream.range(0, 16)
                    .mapToObj(plane -> new Product(
                            pixels,
                            Product.steps(plane % 4 * inPlane, channels, chunk),
                            Product.steps(0, 1, channels),
                            planes.slice(plane * planeSize, planeSize),
                            plane == BIAS_PLANE ? bias : null,
                            sums.slice(plane * outPlane, outPlane)))
                    .toArray(Product[]::new);
        });
        float floor = rectify ? 0 : Float.NaN;
        Splitter.Range range = (from, to, scratch) -> {
            Product[] products = productsOfThread.apply(scratch);
            for (int first = from; first < to; first += chunk) {
                int count = Math.min(chunk, to - first);
                for (int plane = 0; plane < 16; plane++) {
                    if (plane % 4 == 0) {
                        in.transform(plane / 4, first, count, products[0].a, inPlane);
                    }
                    kernels.lanes.multiply(products[plane], 0, count, 0, columns, scratch);
                }
                out.restore(first, count, products[0].c, outPlane, floor);
            }
        };
        // With few tiles most of what is read is the weights, which stay in each thread's cache.
        boolean few = tiles <= CHUNK;
        return kernels.splitter.product(tiles, 8, (long) tiles * planes.size / (few ? 4 : 1), few, range);
    }

    @Override
    public Runnable weightGradient(Buffer dy, @Nullable Buffer start, Buffer dWeight) {
        WinogradTiles outputs = WinogradTiles.ofOutputGradients(kernels.lanes, window, HostBuffer.of(dy));
        int tiles = WinogradTiles.count(window);
        int channels = window.channels();
        int planeSize = channels * filters;
        int partTiles = Splitter.ceilingOf(tiles, PARTS);
        int chunk = Splitter.evenPiece(partTiles, TERMS);
        int inPlane = chunk * channels + SLACK;
        int outPlane = chunk * filters + SLACK;
        HostBuffer planes = new HostBuffer(PARTS * 16 * planeSize);
        Function<Scratch, Product[]> productsOfThread = kernels.splitter.perThread(() -> {
            float[] pixels = new HostBuffer(4 * inPlane).array;
            HostBuffer gradients = new HostBuffer(4 * outPlane);
            return IntStream.range(0, PARTS * 16)
                    .mapToObj(plane -> new Product(
                            pixels,
                            Product.steps(plane % 4 * inPlane, 1, channels),
                            Product.steps(0, channels, chunk),
                            gradients.slice(plane % 4 * outPlane, chunk * filters),
                            planes.slice(plane * planeSize, planeSize),
                            planes.slice(plane * planeSize, planeSize)))
                    .toArray(Product[]::new);
        });
        Splitter.Range rowsOfParts = (from, to, scratch) -> {
            Product[] products = productsOfThread.apply(scratch);
            float[] pixels = products[0].a;
            float[] gradients = products[0].b;
            Arrays.fill(planes.array, 4 * from * planeSize, 4 * to * planeSize, 0);
            for (int unit = from; unit < to; unit++) {
                int end = Math.min(tiles, (unit / 4 + 1) * partTiles);
                for (int first = unit / 4 * partTiles; first < end; first += chunk) {
                    int count = Math.min(chunk, end - first);
                    if (count < chunk) {
                        Arrays.fill(pixels, 0);
                        Arrays.fill(gradients, 0);
                    }
                    inputs.transform(unit % 4, first, count, pixels, inPlane);
                    outputs.transform(unit % 4, first, count, gradients, outPlane);
                    for (int plane = 4 * unit; plane < 4 * unit + 4; plane++) {
                        kernels.lanes.multiply(products[plane], 0, channels, 0, filters, scratch);
                    }
                }
            }
        };
        return Steps.inTurn(
                kernels.splitter.product(4 * PARTS, 1, 16L * tiles * planeSize, false, rowsOfParts),
                kernels.multiply(tapsToPlanes(PARTS, -1), true, planes, PARTS * 16, start, IDENTITY, dWeight));
    }

    /** The matrix of 16 planes by 9 taps, repeated downwards, with a factor for the outer planes of each axis. */
    private static HostBuffer tapsToPlanes(int repeats, float outer) {
        HostBuffer matrix = new HostBuffer(repeats * 16 * 9);
        float[] factors = {outer, 1, 1, outer};
        for (int index = 0; index < matrix.size; index++) {
            int row = index / 9 % 16 / 4;
            int column = index / 9 % 4;
            matrix.array[index] = factors[row]
                    * TAPS_TO_PLANES[row][index % 9 / 3]
                    * factors[column]
                    * TAPS_TO_PLANES[column][index % 3];
        }
        return matrix;
    }
}
