package dev.gannet.agents.pointer;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.network.Parameter;
import dev.gannet.nn.SimdEngine;
import dev.gannet.nn.Weights;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * A pointer network (Vinyals et al., 2015) with fixed weights: an LSTM encoder and decoder with additive attention over
 * the allowed items. It works on any number of items. Immutable, and safe to share between threads.
 */
public final class PointerNetwork {
    private static final int SAMPLES_AT_ONCE = 32;

    private final PointerShape shape;
    private final float[] values;

    PointerNetwork(PointerShape shape, float[] values) {
        this.shape = shape;
        this.values = values;
    }

    /** With random weights. */
    public static PointerNetwork untrained(PointerShape shape, long seed) {
        return new PointerNetwork(
                shape, Parameter.initialValues(shape.parameters(), Seeds.derive(seed, "pointer network")));
    }

    /** Reads what {@link #save} wrote. The stream is left open. */
    public static PointerNetwork load(InputStream source) throws IOException {
        return PointerFile.read(source);
    }

    /** Writes a safetensors file with the shape, the weights and their digest. The stream is left open. */
    public void save(OutputStream sink) throws IOException {
        PointerFile.write(shape, values, sink);
    }

    /** Its sizes. */
    public PointerShape shape() {
        return shape;
    }

    /** A SHA-256 digest of the weights in hexadecimal. */
    public String weightsSha256() {
        return PointerFile.sha256(values);
    }

    /** The solution made of the likeliest picks. */
    public <R extends Rollout> R greedy(Instance<R> instance) {
        return greedyInViews(instance, 1).get(0);
    }

    /** The best of the greedy solutions in all of the instance's views. */
    public <R extends Rollout> R symmetric(Instance<R> instance) {
        return cheapest(greedyInEachView(instance));
    }

    /** The greedy solution in each of the instance's views. */
    public <R extends Rollout> List<R> greedyInEachView(Instance<R> instance) {
        return greedyInViews(instance, instance.views());
    }

    /** The best of so many solutions, each drawn with the items shuffled, in the instance's views by turns. */
    public <R extends Rollout> R sampled(Instance<R> instance, int samples, long seed) {
        Checks.atLeast("samples", samples, 1);
        UniformRandomProvider random = Seeds.random(Seeds.derive(seed, "samples"));
        int rows = Math.min(samples, SAMPLES_AT_ONCE);
        PointerBatch batch = decoder(rows, instance);
        List<R> bests = new ArrayList<>();
        for (int drawn = 0; drawn < samples; drawn += rows) {
            List<R> rollouts = begin(instance, rows);
            batch.play(rollouts, random);
            bests.add(cheapest(rollouts.subList(0, Math.min(rows, samples - drawn))));
        }
        return cheapest(bests);
    }

    private <R extends Rollout> List<R> greedyInViews(Instance<R> instance, int views) {
        List<R> rollouts = begin(instance, views);
        decoder(views, instance).play(rollouts, null);
        return rollouts;
    }

    private PointerBatch decoder(int rows, Instance<?> instance) {
        return new PointerBatch(weights(SimdEngine.withThreads(1)), shape, rows, instance.items(), 0);
    }

    Weights weights(SimdEngine engine) {
        return engine.weights(shape.parameters(), values);
    }

    static <R extends Rollout> List<R> begin(Instance<R> instance, int rollouts) {
        return IntStream.range(0, rollouts)
                .mapToObj(row -> instance.begin(row % instance.views()))
                .toList();
    }

    static <R extends Rollout> R cheapest(List<R> rollouts) {
        return Collections.min(rollouts, Comparator.comparingDouble(Rollout::cost));
    }
}
