package dev.gannet.core.network;

import dev.gannet.core.Checks;
import java.util.ArrayList;
import java.util.List;

/** Arithmetic on the shapes of layers. */
final class Shapes {
    private Shapes() {}

    static int size(List<Integer> shape) {
        return Checks.shape("a layer's shape", shape);
    }

    static int last(List<Integer> shape) {
        return shape.get(shape.size() - 1);
    }

    static List<Integer> withLast(List<Integer> shape, int last) {
        List<Integer> changed = new ArrayList<>(shape);
        changed.set(shape.size() - 1, last);
        return List.copyOf(changed);
    }

    /** The image that results from sliding a square window over one. */
    static List<Integer> slide(List<Integer> image, int size, int stride, int padding) {
        Checks.that(image.size() == 3, "a window needs height, width and channels, but the shape is %s", image);
        Checks.atLeast("a window's stride", stride, 1);
        Checks.between("a window's padding", padding, 0, Checks.between("a window's size", size, 1, 1 << 14) - 1);
        int height = image.get(0) + 2 * padding - size;
        int width = image.get(1) + 2 * padding - size;
        Checks.that(height >= 0 && width >= 0, "a window of %d does not fit an image of %s", size, image);
        return List.of(height / stride + 1, width / stride + 1, image.get(2));
    }

    /** Checks that {@code small} is {@code full} with at most one run of neighbouring axes reduced to 1. */
    static void checkBroadcast(List<Integer> full, List<Integer> small) {
        boolean fits = full.size() == small.size();
        boolean begun = false;
        boolean ended = false;
        for (int axis = 0; fits && axis < full.size(); axis++) {
            if (!full.get(axis).equals(small.get(axis))) {
                fits = small.get(axis) == 1 && !ended;
                begun = true;
            } else if (full.get(axis) > 1) {
                ended = begun;
            }
        }
        Checks.that(fits, "a shape of %s cannot be spread over %s", small, full);
    }
}
