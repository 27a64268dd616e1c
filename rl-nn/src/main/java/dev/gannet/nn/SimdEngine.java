package dev.gannet.nn;

import dev.gannet.core.Checks;
import dev.gannet.core.network.Engine;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Network;
import dev.gannet.core.network.Parameter;
import java.util.List;
import java.util.ServiceLoader;
import org.slf4j.LoggerFactory;

/**
 * The default engine, in pure Java. It uses the Vector API when the JVM was started with {@code --add-modules
 * jdk.incubator.vector} and compiles it, and plain loops otherwise. Results do not depend on the threads.
 */
public final class SimdEngine implements Engine {
    private static final String NAME = "simd";
    private static final Lanes FASTEST = fastestLanes();

    private final Lanes lanes;
    private final Workers workers;

    SimdEngine(Lanes lanes, int threads) {
        this.lanes = lanes;
        this.workers = new Workers(Checks.between("threads", threads, 1, 1024));
    }

    /** An engine that keeps at most this many threads busy, the caller's included. Idle threads end by themselves. */
    public static SimdEngine withThreads(int threads) {
        return new SimdEngine(FASTEST, threads);
    }

    static Lanes fastestLanes() {
        if (ModuleLayer.boot().findModule("jdk.incubator.vector").isEmpty()) {
            LoggerFactory.getLogger(SimdEngine.class)
                    .info("Networks run several times faster with the JVM flag --add-modules jdk.incubator.vector");
            return new PlainLanes();
        }
        if (!Jvm.compilesVectors()) {
            LoggerFactory.getLogger(SimdEngine.class)
                    .info("This JVM does not compile the Vector API, so networks run on plain loops");
            return new PlainLanes();
        }
        try {
            return Class.forName("dev.gannet.nn.VectorLanes")
                    .asSubclass(Lanes.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("rl-nn was built without its vector kernels", e);
        }
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Network build(Graph graph, float[] weights, long seed) {
        return new GraphNetwork(graph, weights(graph.parameters(), weights), seed);
    }

    @Override
    public Runnable together(Runnable first, Runnable second, long multiplyAdds) {
        Splitter splitter = new Splitter(workers);
        return Steps.inTurn(splitter.halves(first, second, multiplyAdds), splitter::updateEnded);
    }

    /**
     * A copy of these values as weights for a {@link Program}. Trainable parameters must come before buffers.
     *
     * @hidden
     */
    public Weights weights(List<Parameter> parameters, float[] values) {
        return new Weights(kernels(), parameters, values, null);
    }

    Kernels kernels() {
        return new CpuKernels(lanes, workers);
    }

    /**
     * Lets {@link Engine#named} find this engine.
     *
     * @hidden
     */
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
