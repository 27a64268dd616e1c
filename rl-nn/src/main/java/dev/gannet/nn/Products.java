package dev.gannet.nn;

import static dev.gannet.core.network.Activation.IDENTITY;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Activation;
import org.jspecify.annotations.Nullable;

/** Dense layers and convolutions, with their gradients. */
final class Products {
    private Products() {}

    static Tensor dense(Tensor x, Tensor weight, @Nullable Tensor bias, Activation activation) {
        Program program = x.program;
        int depth = x.width();
        int rows = x.rows();
        Checks.that(weight.rows() == depth, "%s cannot be multiplied by %s", x, weight);
        Tensor y = program.result(x.shapeWith(-1, weight.width()), x, weight, bias == null ? x : bias);
        Checks.that(bias == null || bias.size() == y.width() || bias.size() == y.size(), "the bias does not fit %s", y);
        weight.rowsMultiplied += rows;
        program.onHost(program.kernels.multiply(
                x.value, false, weight.value, depth, bias == null ? null : bias.value, activation, y.value));
        program.derivative(y, dy -> {
            Buffer dSums = throughActivation(y, activation, dy);
            Runnable weightGradient = () -> weightGradient(x, weight, dSums);
            if (x.gradient.wanted && x != weight && weight.rowsMultiplied > rows && program.isParameter(weight)) {
                // A gradient that is added up over many steps can stay with another thread until the last.
                program.onBackwardTogether(
                        () -> inputGradient(x, weight, dSums), weightGradient, (long) rows * weight.size());
            } else {
                inputGradient(x, weight, dSums);
                weightGradient.run();
            }
            if (bias != null) {
                Reductions.sumInto(bias.gradient, program, new Axes(1, y.size() / bias.size(), bias.size()), dSums);
            }
        });
        return y;
    }

    /** {@code dWeight = x' · dSums}. With only a few units, as in a head, its transpose fills the vectors better. */
    private static void weightGradient(Tensor x, Tensor weight, Buffer dSums) {
        Kernels kernels = x.program.kernels;
        int rows = x.rows();
        if (weight.width() <= Lanes.SLACK / 2 && x.width() >= 2 * Lanes.SLACK && weight.rowsMultiplied == rows) {
            Buffer transposed = x.program.backwardValue(
                    weight.size(), out -> kernels.multiply(dSums, true, x.value, rows, null, IDENTITY, out));
            weight.gradient.compute(dWeight -> kernels.transpose(transposed, weight.width(), dWeight));
        } else {
            weight.gradient.accumulate(
                    (sum, dWeight) -> kernels.multiply(x.value, true, dSums, rows, sum, IDENTITY, dWeight));
        }
    }

    /** {@code dx = dSums · weight'}. Transposing is slow, so it is done to whichever side is smaller. */
    private static void inputGradient(Tensor x, Tensor weight, Buffer dSums) {
        if (!x.gradient.wanted) {
            return;
        }
        Program program = x.program;
        Kernels kernels = program.kernels;
        int units = weight.width();
        if (x.rows() < kernels.fullWidth() || weight.rowsMultiplied * (x.width() + units) >= weight.size()) {
            Buffer transposed = transposed(weight);
            x.gradient.accumulate((sum, dx) -> kernels.multiply(dSums, false, transposed, units, sum, IDENTITY, dx));
            return;
        }
        Buffer sums = program.backwardValue(dSums.size(), out -> kernels.transpose(dSums, x.rows(), out));
        Buffer inputs = program.backwardValue(
                x.size(), out -> kernels.multiply(weight.value, false, sums, units, null, IDENTITY, out));
        x.gradient.compute(dx -> kernels.transpose(inputs, x.width(), dx));
    }

    private static Buffer transposed(Tensor weight) {
        if (weight.transposed == null) {
            weight.transposed = weight.program.backwardValue(
                    weight.size(), out -> weight.program.kernels.transpose(weight.value, weight.rows(), out));
        }
        return weight.transposed;
    }

    static Tensor convolve(Tensor x, Tensor weight, Tensor bias, int stride, int padding, Activation activation) {
        Program program = x.program;
        Checks.that(
                x.shape.length == 4 && weight.shape.length == 4 && weight.shape[2] == x.width(),
                "%s cannot be convolved with %s",
                x,
                weight);
        Window window = new Window(
                x.shape[0], x.shape[1], x.shape[2], x.shape[3], weight.shape[0], weight.shape[1], stride, padding);
        Kernels.Convolution convolution =
                program.kernels.convolution(window, x.value, weight.value, program.weightVersion());
        int[] shape = {window.images(), window.outputHeight(), window.outputWidth(), weight.width()};
        Tensor y = program.result(shape, x, weight, bias);
        program.onHost(convolution.forward(bias.value, activation, y.value));
        program.derivative(y, dy -> {
            Buffer dSums = throughActivation(y, activation, dy);
            x.gradient.compute(dx -> convolution.inputGradient(dSums, dx));
            weight.gradient.accumulate((sum, dWeight) -> convolution.weightGradient(dSums, sum, dWeight));
            // Whole images are added first, in two halves that the threads which wrote them can keep to themselves.
            int halves = 2 - window.images() % 2;
            Axes images = new Axes(halves, window.images() / halves, y.size() / window.images());
            Buffer added =
                    program.backwardValue(halves * images.inner(), out -> program.kernels.sum(images, dSums, out));
            Reductions.sumInto(bias.gradient, program, new Axes(1, added.size() / y.width(), y.width()), added);
        });
        return y;
    }

    private static Buffer throughActivation(Tensor y, Activation activation, Buffer dy) {
        return activation == IDENTITY
                ? dy
                : y.program.backwardValue(
                        y.size(), out -> y.program.kernels.activationGradient(activation, y.value, dy, out));
    }
}
