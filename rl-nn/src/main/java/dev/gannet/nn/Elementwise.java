package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Layer.Operator;
import java.util.stream.IntStream;

/** Operations on each value alone, with their gradients. */
final class Elementwise {
    private Elementwise() {}

    static Tensor activate(Tensor x, Activation activation) {
        Program program = x.program;
        Tensor y = program.result(x.shape, x);
        program.onHost(program.kernels.activate(activation, x.value, y.value));
        program.derivative(
                y, dy -> x.gradient.compute(dx -> program.kernels.activationGradient(activation, y.value, dy, dx)));
        return y;
    }

    static Tensor affine(Tensor x, float scale, float shift) {
        Program program = x.program;
        Tensor y = program.result(x.shape, x);
        program.onHost(program.kernels.affine(x.value, scale, shift, y.value));
        program.derivative(y, dy -> x.gradient.compute(dx -> program.kernels.affine(dy, scale, 0, dx)));
        return y;
    }

    static Tensor combine(Operator operator, Tensor a, Tensor b) {
        Program program = a.program;
        Kernels kernels = program.kernels;
        Axes axes = repetition(a, b);
        Tensor c = program.result(a.shape, a, b);
        program.onHost(kernels.combine(operator, axes, a.value, b.value, c.value));
        program.derivative(c, dc -> {
            if (operator == Operator.MULTIPLY) {
                a.gradient.compute(da -> kernels.combine(operator, axes, dc, b.value, da));
            } else {
                a.gradient.add(dc);
            }
            if (b.gradient.wanted) {
                Buffer repeated = switch (operator) {
                    case ADD -> dc;
                    case SUBTRACT -> program.backwardValue(c.size(), out -> kernels.affine(dc, -1, 0, out));
                    case MULTIPLY ->
                        program.backwardValue(
                                c.size(), out -> kernels.combine(operator, new Axes(1, 1, c.size()), dc, a.value, out));
                };
                Reductions.sumInto(b.gradient, program, axes, repeated);
            }
        });
        return c;
    }

    /** The axes of {@code a}, with those along which {@code b} is repeated as the middle. */
    private static Axes repetition(Tensor a, Tensor b) {
        int missing = a.shape.length - b.shape.length;
        Checks.that(missing >= 0, "%s cannot be spread over %s", b, a);
        int[] small = IntStream.range(0, a.shape.length)
                .map(axis -> axis < missing ? 1 : b.shape[axis - missing])
                .toArray();
        int[] differing = IntStream.range(0, small.length)
                .filter(axis -> small[axis] != a.shape[axis])
                .toArray();
        if (differing.length == 0) {
            return new Axes(1, 1, a.size());
        }
        int first = differing[0];
        int last = differing[differing.length - 1];
        Checks.that(Axes.product(small, first, last + 1) == 1, "%s cannot be spread over %s", b, a);
        return Axes.around(a.shape, first, last);
    }
}
