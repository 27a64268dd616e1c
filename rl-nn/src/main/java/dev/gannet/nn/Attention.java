package dev.gannet.nn;

import dev.gannet.core.network.Layer.Reduction;
import dev.gannet.core.network.Node;
import java.util.List;

/** Blocks that learn to weigh an image's places or channels, as the grid-coverage paper uses them. */
public final class Attention {
    private Attention() {}

    /** Multiplies each pixel by the sigmoid of a one-filter convolution of this odd size. */
    public static Node spatial(Node image, int size) {
        return image.times(image.convolution(1, size).sigmoid());
    }

    /** Multiplies each channel by the sigmoid of what two shared dense layers make of its mean and of its maximum. */
    public static Node channel(Node image, int hiddenUnits) {
        int channels = image.width();
        Node pooled = Node.concat(List.of(image.reduce(Reduction.MEAN, 0, 1), image.reduce(Reduction.MAX, 0, 1)));
        Node scores = pooled.reshape(2, channels).dense(hiddenUnits).relu().dense(channels);
        return image.times(scores.reduce(Reduction.SUM, 0, 0).sigmoid().reshape(1, 1, channels));
    }
}
