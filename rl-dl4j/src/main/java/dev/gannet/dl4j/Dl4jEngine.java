package dev.gannet.dl4j;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network;
import java.util.ServiceLoader;

/**
 * The engine {@code dl4j}, which runs any {@link Graph} as a Deeplearning4j {@code ComputationGraph}. Its weights have
 * the same order as the {@code simd} engine's, so policies and checkpoints move between the two.
 *
 * @hidden
 */
public final class Dl4jEngine implements Engine {
    private static final String NAME = "dl4j";
    /** Dense networks with fewer weights run faster on one native thread than on several. */
    private static final int WEIGHTS_WORTH_THREADS = 200_000;

    private final int threads;

    private Dl4jEngine(int threads) {
        this.threads = Checks.between("threads", threads, 1, 1024);
    }

    /**
     * An engine that lets ND4J use up to this many native threads. That setting of ND4J's holds for the whole process.
     *
     * @throws IllegalArgumentException if ND4J's back end cannot run here, such as its CUDA back end without a GPU
     */
    public static Dl4jEngine withThreads(int threads) {
        Dl4jEngine engine = new Dl4jEngine(threads);
        Backend.start();
        return engine;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Network build(Graph graph, float[] weights, long seed) {
        boolean large = weights.length >= WEIGHTS_WORTH_THREADS
                || graph.vertices().stream().anyMatch(vertex -> vertex.layer() instanceof Layer.Convolution);
        Backend.useThreads(large ? threads : 1);
        return NativeMemory.get(() -> GraphCompiler.compile(graph, weights, seed));
    }

    /** Lets {@link Engine#named} find this engine. */
    public static final class Provider implements Engine.Provider {
        /** For {@link ServiceLoader}. */
        public Provider() {}

        @Override
        public String name() {
            return NAME;
        }

        @Override
        public Engine create(int threads) {
            return withThreads(threads);
        }
    }
}
