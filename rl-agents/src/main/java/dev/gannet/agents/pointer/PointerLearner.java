package dev.gannet.agents.pointer;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.Stateful;
import dev.gannet.nn.Adam;
import dev.gannet.nn.SimdEngine;
import dev.gannet.nn.Weights;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import org.apache.commons.rng.RestorableUniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * Trains a copy of a pointer network by policy gradient. For one thread at a time.
 *
 * <pre>{@code
 * PointerLearner learner = new PointerLearner(PointerNetwork.untrained(shape, 1), settings, 1, engine);
 * while (learner.instances() < 100_000) {
 *     learner.update(eightNewInstances());
 * }
 * PointerNetwork trained = learner.network();
 * }</pre>
 */
public final class PointerLearner implements Stateful {
    private final PointerShape shape;
    private final Reinforce settings;
    private final Weights weights;
    private final Adam adam;
    private final Advantages advantages;
    private final RestorableUniformRandomProvider random;
    private @Nullable PointerBatch lastBatch;
    private long instances;

    /** Starts from a network's weights. */
    public PointerLearner(PointerNetwork start, Reinforce settings, long seed, SimdEngine engine) {
        this.settings = settings;
        shape = start.shape();
        weights = start.weights(engine);
        adam = Adam.of(weights, settings.maxGradientNorm(), 1e-8);
        advantages = new Advantages(settings);
        random = Seeds.random(Seeds.derive(seed, "pointer rollouts"));
    }

    /**
     * Draws rollouts of instances of one size, each with its items shuffled, and takes one step of Adam.
     *
     * @return the finished rollouts, each instance's together
     */
    public <R extends Rollout> List<R> update(List<? extends Instance<R>> given) {
        Checks.atLeast("the number of instances", given.size(), 1);
        List<R> rollouts = new ArrayList<>();
        for (Instance<R> instance : given) {
            Checks.that(
                    instance.items() == given.get(0).items(),
                    "the instances of one update must have equally many items");
            int firstView = random.nextInt(instance.views());
            for (int row = 0; row < settings.rollouts(); row++) {
                rollouts.add(instance.begin((firstView + row) % instance.views()));
            }
        }
        Instance<R> longest = Collections.max(given, Comparator.comparingInt(Instance::mostPicks));
        PointerBatch batch = batchFor(longest, rollouts.size());
        batch.play(rollouts, random);
        batch.backward(
                advantages.of(rollouts.stream().mapToDouble(Rollout::cost).toArray()));
        adam.step(settings.learningRate().at(instances));
        instances += given.size();
        return rollouts;
    }

    /** Takes the memory for updates on so many instances like this one now, or says that it cannot be had. */
    public void prepare(Instance<?> typical, int instancesPerUpdate) {
        batchFor(typical, Math.multiplyExact(instancesPerUpdate, settings.rollouts()));
    }

    private PointerBatch batchFor(Instance<?> longest, int rows) {
        if (lastBatch == null || !lastBatch.canLearnFrom(longest, rows)) {
            lastBatch = null; // Frees its memory first.
            lastBatch = new PointerBatch(weights, shape, rows, longest.items(), Math.max(1, longest.mostPicks()));
        }
        return lastBatch;
    }

    /**
     * Active search (Bello et al., 2016): trains on this one instance, and returns the best rollout met on the way.
     *
     * @param goOn asked after each update, with the number done
     */
    public <R extends Rollout> R search(Instance<R> instance, IntPredicate goOn) {
        R best = PointerNetwork.cheapest(update(List.of(instance)));
        for (int done = 1; goOn.test(done); done++) {
            best = PointerNetwork.cheapest(List.of(best, PointerNetwork.cheapest(update(List.of(instance)))));
        }
        return best;
    }

    /** How many instances it has learned from. */
    public long instances() {
        return instances;
    }

    /** The network as it is now. */
    public PointerNetwork network() {
        return new PointerNetwork(shape, weights.read());
    }

    @Override
    public void persist(Archive archive) {
        weights.persist(archive);
        adam.persist(archive);
        advantages.persist(archive);
        archive.random(random);
        instances = archive.value(instances);
    }
}
