package dev.gannet.core;

import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.ArrayBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A policy that takes the legal action that a network scores highest. An action with several outputs, such as
 * quantiles, scores their mean.
 */
public final class NetworkPolicy implements Policy {
    private final Spec spec;
    private final int frames;
    private final double rewardScale;
    private final Graph graph;
    private final float[] weights;
    private final Engine engine;
    private final Choices choices;
    private final int stateSize;
    /** A network serves one thread at a time, so each call borrows one. */
    private final ArrayBlockingQueue<Runner> idle =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    private NetworkPolicy(Spec spec, int frames, double rewardScale, Graph graph, float[] weights, Engine engine) {
        this.spec = spec;
        this.frames = frames;
        this.rewardScale = Checks.positive("rewardScale", rewardScale);
        this.graph = graph;
        this.weights = weights;
        this.engine = engine;
        this.choices = new Choices(spec.actions());
        this.stateSize = graph.stateSize();
        Checks.that(
                graph.inputSize() == FrameHistory.stacked(spec, frames).size()
                        && graph.outputShape().get(0) == spec.actions(),
                "a network from %d values to %s does not fit %s",
                graph.inputSize(),
                graph.outputShape(),
                spec);
        Checks.that(weights.length == Parameter.totalSize(graph.parameters()), "the weights do not fit the network");
    }

    /**
     * A policy on a copy of these weights.
     *
     * @param frames how many observations the network sees at once: see {@link FrameHistory}
     * @param rewardScale what rewards were multiplied by in training
     */
    public static NetworkPolicy of(Spec spec, int frames, double rewardScale, Graph graph, float[] weights) {
        return new NetworkPolicy(spec, frames, rewardScale, graph, weights.clone(), Engine.named("simd", 1));
    }

    /** The same policy on another engine, such as one that shares a large network's work among threads. */
    public NetworkPolicy on(Engine other) {
        return new NetworkPolicy(spec, frames, rewardScale, graph, weights, other);
    }

    @Override
    public Spec spec() {
        return spec;
    }

    /** How many observations the network sees at once. */
    public int frames() {
        return frames;
    }

    /** What rewards were multiplied by in training. Action values over this are in the environment's own units. */
    public double rewardScale() {
        return rewardScale;
    }

    /** The network. */
    public Graph graph() {
        return graph;
    }

    /** A copy of the weights, in the order of {@link Graph#parameters}. */
    public float[] weights() {
        return weights.clone();
    }

    @Override
    public int act(Observation observation) {
        return decide(observation, null, null);
    }

    /** Each action's value or logit, legal or not. Like {@link #act}, only for a policy without memory. */
    public float[] scores(Observation observation) {
        float[] scores = new float[spec.actions()];
        decide(observation, null, scores);
        return scores;
    }

    @Override
    public Memory newEpisode() {
        return new Memory();
    }

    private int decide(Observation observation, @Nullable Memory memory, float @Nullable [] scores) {
        if (memory == null && (frames > 1 || stateSize > 0)) {
            throw new IllegalStateException("this policy remembers earlier observations: act through newEpisode()");
        }
        observation.check(spec, true);
        Runner runner = idle.poll();
        if (runner == null) {
            runner = new Runner();
        }
        Memory used = memory == null ? runner.forgetful : memory;
        runner.score(observation, used);
        if (scores != null) {
            System.arraycopy(runner.scores, 0, scores, 0, scores.length);
        }
        int action = choices.best(runner.scores, used.history.mask(), 0);
        idle.offer(runner);
        return action;
    }

    @Override
    public String weightsSha256() {
        return Safetensors.sha256("", weights);
    }

    @Override
    public void save(OutputStream sink) throws IOException {
        PolicyFile.write(this, sink);
    }

    /** One episode's frame history and recurrent state. Used from one thread at a time. */
    public final class Memory implements Controller {
        private final FrameHistory history = new FrameHistory(spec, frames);
        private final float[] state = new float[stateSize];
        private final Batch batch = Batch.of(history.values(), 1).state(state).nextState(state);

        private Memory() {}

        @Override
        public int act(Observation observation) {
            return decide(observation, this, null);
        }

        /** Takes in the next observation as {@link #act} does, and returns each action's value or logit. */
        public float[] scores(Observation observation) {
            float[] scores = new float[spec.actions()];
            decide(observation, this, scores);
            return scores;
        }
    }

    private final class Runner {
        final Network network = engine.build(graph, weights, 0);
        final float[] outputs = new float[graph.outputSize()];
        final float[] scores = new float[spec.actions()];
        final Memory forgetful = new Memory();

        void score(Observation observation, Memory memory) {
            memory.history.add(observation);
            network.forward(memory.batch, Network.Mode.ACT, outputs);
            Choices.means(outputs, outputs.length / scores.length, scores, scores.length);
        }
    }
}
