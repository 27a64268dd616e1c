package dev.gannet.core.network;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Names;
import java.util.HashMap;
import java.util.Map;
import java.util.ServiceLoader;

/** Turns the description of a network into one that runs. */
public interface Engine {
    /** The name that selects it, such as {@code simd}. */
    String name();

    /** The engine of this name, which may keep this many threads busy. */
    static Engine named(String name, int threads) {
        Checks.between("threads", threads, 1, 1024);
        Map<String, Provider> providers = new HashMap<>();
        ServiceLoader.load(Provider.class).forEach(provider -> providers.put(provider.name(), provider));
        Provider provider = providers.get(name);
        if (provider == null) {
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
