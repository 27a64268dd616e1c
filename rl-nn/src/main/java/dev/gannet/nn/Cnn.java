package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Node;
import java.util.Arrays;
import java.util.List;

/** 3x3 convolutions over each image of the observation, then dense layers over those and the other parts. Immutable. */
public final class Cnn implements Architecture {
    private final List<Integer> filters;
    private final int poolSize;
    private final Mlp dense;

    private Cnn(List<Integer> filters, int poolSize, Mlp dense) {
        filters.forEach(count -> Checks.atLeast("a convolution's filters", count, 1));
        this.filters = List.copyOf(filters);
        this.poolSize = Checks.atLeast("the pooling size", poolSize, 1);
        this.dense = dense;
    }

    /** Convolutions of this many filters, each with a rectifier, that keep the image's size. */
    public static Cnn of(int... filters) {
        return of(Arrays.stream(filters).boxed().toList());
    }

    /** Convolutions of this many filters, each with a rectifier, that keep the image's size. */
    public static Cnn of(List<Integer> filters) {
        return new Cnn(filters, 1, Mlp.of());
    }

    /** With max pooling of this size after each convolution. */
    public Cnn pooled(int size) {
        return new Cnn(filters, size, dense);
    }

    /** With these dense layers last. */
    public Cnn then(Mlp layers) {
        return new Cnn(filters, poolSize, layers);
    }

    @Override
    public Node torso(Inputs inputs) {
        Checks.that(
                inputs.names().stream().anyMatch(name -> isImage(inputs.part(name))),
                "convolutions need a part with height, width and channels, but none of %s has three axes",
                inputs.names());
        return dense.torso(inputs.map(part -> isImage(part) ? convolve(part) : part));
    }

    private static boolean isImage(Node part) {
        return part.shape().size() == 3;
    }

    private Node convolve(Node image) {
        Node node = image;
        for (int count : filters) {
            node = node.convolution(count, 3).relu();
            node = poolSize == 1 ? node : node.maxPool(poolSize);
        }
        return node;
    }
}
