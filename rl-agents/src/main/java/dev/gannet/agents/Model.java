package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.DivergenceException;
import dev.gannet.core.Schedule;
import dev.gannet.core.Seeds;
import dev.gannet.core.Stateful;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.nn.Adam;
import dev.gannet.nn.Weights;

/** A network that is being trained, with its optimizer. */
final class Model implements Stateful {
    final Graph graph;
    final Network network;
    final Weights weights;
    private final Engine engine;
    private final long seed;
    private final Schedule learningRate;
    private final Adam adam;

    Model(Graph graph, Engine engine, long seed, Schedule learningRate, double maxGradientNorm, double adamEpsilon) {
        this.graph = graph;
        this.engine = engine;
        this.seed = seed;
        this.network = engine.build(graph, seed);
        this.weights = Weights.of(network);
        this.learningRate = learningRate;
        this.adam = Adam.of(weights, maxGradientNorm, adamEpsilon);
    }

    /** How many numbers describe each output: 1, or the number of quantiles. */
    int valuesEach() {
        return graph.outputShape().get(1);
    }

    /** Refuses the heads that only DQN knows how to train. */
    Model plain(String algorithm) {
        Checks.that(graph.stateSize() == 0, "%s takes no recurrent network: use Dqn, or frameHistory", algorithm);
        Checks.that(valuesEach() == 1, "%s takes no quantile head: use Dqn", algorithm);
        return this;
    }

    /** A network of its own with the same weights. */
    Target newTarget() {
        Network copy = engine.build(graph, weights.read(), Seeds.derive(seed, "target"));
        return new Target(copy, Weights.of(copy), weights);
    }

    /** A step that runs two passes of about this model's size, each over this many rows. */
    Runnable together(Runnable first, Runnable second, int rows) {
        // A foreign model may not be safe to run beside its own copy.
        boolean foreign = graph.vertices().stream().anyMatch(vertex -> vertex.layer() instanceof Layer.Foreign);
        return engine.together(first, second, foreign ? 0 : rows * graph.multiplyAdds());
    }

    void train(Batch batch, float[] outputs) {
        network.forward(batch, Mode.TRAIN, outputs);
    }

    /** One step of Adam from the loss's gradient at the outputs of the latest {@link #train}. */
    void descend(double loss, float[] outputGradients, RunClock clock) {
        if (!Double.isFinite(loss)) {
            throw new DivergenceException("the loss is " + loss);
        }
        network.backward(outputGradients);
        adam.step(clock.now(learningRate));
    }

    @Override
    public void persist(Archive archive) {
        network.persist(archive);
        adam.persist(archive);
    }

    /** A lagging copy of a model. */
    record Target(Network network, Weights own, Weights followed) {
        void follow(double rate) {
            own.moveTowards(followed, rate);
        }
    }
}
