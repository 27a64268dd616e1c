package dev.gannet.nn;

import dev.gannet.core.Checks;
import java.util.Arrays;

/** A block of values seen as three axes, of which the middle one is reduced or repeated. */
record Axes(int outer, int middle, int inner) {
    /** The axes from {@code first} to {@code last} of a shape as the middle. */
    static Axes around(int[] shape, int first, int last) {
        return new Axes(
                product(shape, 0, first), product(shape, first, last + 1), product(shape, last + 1, shape.length));
    }

    static int product(int[] shape, int from, int to) {
        long product = 1;
        for (int axis = from; axis < to; axis++) {
            product *= shape[axis];
            Checks.that(product <= 1 << 30, "a block of %s is too large: use a smaller batch", Arrays.toString(shape));
        }
        return (int) product;
    }
}
