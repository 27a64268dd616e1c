package dev.gannet.nn;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Operations that only rearrange values, with their gradients. */
final class Arrangements {
    private Arrangements() {}

    static Tensor reshape(Tensor x, int[] shape) {
        Checks.that(Axes.product(shape, 0, shape.length) == x.size(), "%s cannot become %s", x, Arrays.toString(shape));
        Tensor y = new Tensor(x.program, shape, x.value, x.gradient.wanted);
        x.program.derivative(y, x.gradient::add);
        return y;
    }

    static Tensor concat(List<Tensor> tensors) {
        Tensor first = tensors.get(0);
        Checks.that(tensors.stream().allMatch(tensor -> tensor.rows() == first.rows()), "%s cannot be joined", tensors);
        return join(
                tensors,
                first.rows(),
                first.shapeWith(-1, tensors.stream().mapToInt(Tensor::width).sum()));
    }

    static Tensor stack(List<Tensor> tensors) {
        Tensor first = tensors.get(0);
        Checks.that(
                tensors.stream().allMatch(tensor -> tensor.size() == first.size()), "%s cannot be stacked", tensors);
        return tensors.size() == 1 ? first : join(tensors, 1, first.shapeWith(0, first.shape[0] * tensors.size()));
    }

    /** Sees each tensor as this many rows, and lays their rows end to end. */
    private static Tensor join(List<Tensor> tensors, int rows, int[] shape) {
        Program program = tensors.get(0).program;
        Tensor y = program.result(shape, tensors.toArray(Tensor[]::new));
        int stride = y.size() / rows;
        int next = 0;
        for (Tensor x : tensors) {
            int at = next;
            int width = x.size() / rows;
            program.onHost(program.kernels.copy(rows, width, x.value, width, y.value.slice(at, y.size() - at), stride));
            program.derivative(y, dy -> {
                if (rows == 1) {
                    x.gradient.add(dy.slice(at, width));
                } else {
                    x.gradient.compute(
                            dx -> program.kernels.copy(rows, width, dy.slice(at, y.size() - at), stride, dx, width));
                }
            });
            next += width;
        }
        return y;
    }

    static List<Tensor> split(Tensor x, int count) {
        Checks.that(count > 0 && x.shape[0] % count == 0, "%s cannot be cut into %d pieces", x, count);
        Program program = x.program;
        int size = x.size() / count;
        int[] shape = x.shapeWith(0, x.shape[0] / count);
        List<Tensor> pieces = IntStream.range(0, count)
                .mapToObj(piece -> new Tensor(program, shape, x.value.slice(piece * size, size), x.gradient.wanted))
                .toList();
        x.gradient.inPieces(pieces.stream().map(piece -> piece.gradient).toList());
        return pieces;
    }
}
