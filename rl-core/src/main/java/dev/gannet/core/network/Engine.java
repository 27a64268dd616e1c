package dev.gannet.core.network;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.core.Services;
import dev.gannet.core.settings.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.ServiceLoader;

/** Turns the description of a network into one that runs. */
public interface Engine {
    /** The name that selects it, such as {@code simd}. */
    String name();

    /** A network that starts with a copy of these weights. The seed decides its noise. */
    Network build(Graph graph, float[] weights, long seed);

    /** A network with fresh weights. */
    default Network build(Graph graph, long seed) {
        return build(graph, graph.initialWeights(Seeds.derive(seed, "weights")), seed);
    }

    /**
     * A step that runs two independent ones, such as the passes of two networks, side by side if that is quicker.
     *
     * @param multiplyAdds roughly how much arithmetic each has
     */
    default Runnable together(Runnable first, Runnable second, long multiplyAdds) {
        return () -> {
            first.run();
            second.run();
        };
    }

    /** The default engine, {@code simd}, on every core. */
    static Engine standard() {
        return named("simd", Runtime.getRuntime().availableProcessors());
    }

    /** The engine of this name, which may keep this many threads busy. */
    static Engine named(String name, int threads) {
        Checks.between("threads", threads, 1, 1024);
        Map<String, Provider> providers = new HashMap<>();
        Services.of(Provider.class).forEach(provider -> providers.put(provider.name(), provider));
        Provider provider = providers.get(name);
        Checks.that(!providers.isEmpty(), "no engine is on the class path: add dev.gannet:rl-nn");
        if (provider == null) {
            Checks.that(
                    !name.equals("cuda"),
                    "the engine cuda needs an NVIDIA GPU and the module rl-cuda, which is not here. For the CPU use simd;"
                            + " for ND4J's CUDA back end see docs/engines.md");
            Checks.that(!name.equals("dl4j"), "the engine dl4j is not on the class path: add dev.gannet:rl-dl4j");
            throw Names.unknown("engine", name, providers.keySet());
        }
        return provider.create(threads);
    }

    /** How {@link ServiceLoader} finds an engine. */
    interface Provider {
        /** The engine's name. */
        String name();

        /** An engine that may keep this many threads busy. */
        Engine create(int threads);
    }
}
