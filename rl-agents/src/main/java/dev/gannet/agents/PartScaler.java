package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import dev.gannet.core.network.Layer;
import java.util.List;
import java.util.stream.IntStream;

/** Standardizes one part of an observation, channel by channel along its last axis. */
final class PartScaler implements Stateful {
    /** A rare value, as of a flag, is kept this near by a wider scale. Clipping it would hide what it was. */
    private static final double LIMIT_DEVIATIONS = 5;

    /** Stands for the spread of a channel that has never changed, so that a policy ignores it. */
    private static final double BOUNDLESS = 1e30;

    /** How many observations the scaling of a trained policy counts for when training goes on from it. */
    private static final long ADOPTED_OBSERVATIONS = 100_000;

    private final int offset;
    private final int size;
    private final int channels;
    private final Moments moments;
    /** For each value of the part, so that scaling is one plain loop. */
    private final float[] means;

    private final float[] factors;
    private boolean stale;

    PartScaler(Layer.Input part) {
        offset = part.offset();
        size = Checks.shape(part.part(), part.shape());
        channels = part.shape().get(part.shape().size() - 1);
        moments = new Moments(channels);
        means = new float[size];
        factors = new float[size];
    }

    void add(float[] observation) {
        for (int from = offset; from < offset + size; from += channels) {
            moments.add(observation, from);
        }
        stale = true;
    }

    void scale(float[] rows, int rowAt) {
        if (stale) {
            refresh();
        }
        for (int index = 0, at = rowAt + offset; index < size; index++, at++) {
            rows[at] = (rows[at] - means[index]) * factors[index];
        }
    }

    private void refresh() {
        for (int channel = 0; channel < channels; channel++) {
            means[channel] = (float) moments.means[channel];
            factors[channel] = varies(channel) ? (float) (1 / spread(channel)) : 0;
        }
        for (int filled = channels; filled < size; filled *= 2) {
            System.arraycopy(means, 0, means, filled, Math.min(filled, size - filled));
            System.arraycopy(factors, 0, factors, filled, Math.min(filled, size - filled));
        }
        stale = false;
    }

    private boolean varies(int channel) {
        return moments.highest[channel] - moments.lowest[channel] > 1 / BOUNDLESS;
    }

    private double spread(int channel) {
        return varies(channel) ? moments.spread(channel, LIMIT_DEVIATIONS) : BOUNDLESS;
    }

    /** The present scaling, as a policy's first layer. */
    Layer.Rescale layer() {
        return new Layer.Rescale(bounds(-1), bounds(1));
    }

    private List<Double> bounds(int side) {
        return IntStream.range(0, channels)
                .mapToObj(channel -> moments.means[channel] + side * spread(channel))
                .toList();
    }

    /** The inverse of {@link #layer}. */
    void adopt(Layer.Rescale layer) {
        moments.count = ADOPTED_OBSERVATIONS * (size / channels);
        for (int channel = 0; channel < channels; channel++) {
            double spread = (layer.high().get(channel) - layer.low().get(channel)) / 2;
            if (spread < BOUNDLESS / 2) {
                moments.means[channel] = layer.low().get(channel) + spread;
                moments.squaredDeviations[channel] = spread * spread * (double) moments.count;
                moments.lowest[channel] = layer.low().get(channel);
                moments.highest[channel] = layer.high().get(channel);
            }
        }
        stale = true;
    }

    @Override
    public void persist(Archive archive) {
        moments.persist(archive);
        stale = true;
    }
}
