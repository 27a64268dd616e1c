package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Layer.Reduction;
import java.util.Arrays;

/** Sums, means and maxima over axes and over windows, with their gradients. */
final class Reductions {
    private Reductions() {}

    static Tensor reduce(Tensor x, Reduction reduction, int firstAxis, int lastAxis) {
        Checks.between(
                "the first axis", firstAxis, 0, Checks.between("the last axis", lastAxis, 0, x.shape.length - 1));
        Axes axes = Axes.around(x.shape, firstAxis, lastAxis);
        int[] shape = x.shape.clone();
        Arrays.fill(shape, firstAxis, lastAxis + 1, 1);
        if (reduction == Reduction.MAX) {
            return pool(
                    x,
                    reduction,
                    new Window(axes.outer(), axes.middle(), 1, axes.inner(), axes.middle(), 1, 1, 0),
                    shape);
        }
        Program program = x.program;
        Kernels kernels = program.kernels;
        Tensor y = program.result(shape, x);
        program.onHost(kernels.sum(axes, x.value, y.value));
        program.derivative(
                y,
                dy -> x.gradient.accumulate((sum, dx) -> kernels.combine(
                        Layer.Operator.ADD, axes, sum == null ? kernels.allocate(x.size()) : sum, dy, dx)));
        return reduction == Reduction.MEAN ? y.affine(1.0 / axes.middle(), 0) : y;
    }

    static Tensor pool(Tensor x, Reduction reduction, int size, int stride) {
        Checks.that(x.shape.length == 4, "pooling needs images, but the shape is %s", x);
        Window window = new Window(x.shape[0], x.shape[1], x.shape[2], x.shape[3], size, size, stride, 0);
        int[] shape = {window.images(), window.outputHeight(), window.outputWidth(), window.channels()};
        Tensor y = pool(x, reduction, window, shape);
        return reduction == Reduction.MEAN ? y.affine(1.0 / (size * size), 0) : y;
    }

    private static Tensor pool(Tensor x, Reduction reduction, Window window, int[] shape) {
        Program program = x.program;
        boolean largest = reduction == Reduction.MAX;
        Tensor y = program.result(shape, x);
        program.onHost(program.kernels.pool(window, largest, x.value, y.value));
        program.derivative(
                y,
                dy -> x.gradient.compute(
                        dx -> program.kernels.poolGradient(window, largest, x.value, y.value, dy, dx)));
        return y;
    }

    /** The gradient of something that was repeated along the middle axis. */
    static void sumInto(Gradient gradient, Program program, Axes axes, Buffer repeated) {
        if (axes.middle() == 1) {
            gradient.add(repeated);
        } else {
            gradient.compute(sum -> program.kernels.sum(axes, repeated, sum));
        }
    }
}
