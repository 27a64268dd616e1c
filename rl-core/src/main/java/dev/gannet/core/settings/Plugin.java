package dev.gannet.core.settings;

import java.util.function.Function;

/**
 * Offers things that a settings file can name under a {@code type} key: tasks, architectures, target rules, replay
 * buffers and so on. List the class in {@code META-INF/services/dev.gannet.core.settings.Plugin}.
 *
 * <pre>{@code
 * registry.add(Task.class, "maze", settings -> new MazeTask(settings.integer("size", 9)));
 * }</pre>
 */
public interface Plugin {
    /** Adds what this plugin offers. Called often, so it does nothing else. */
    void register(Registry registry);

    /** Collects what plugins offer. */
    interface Registry {
        /**
         * Offers one thing.
         *
         * @param kind the interface of what is made
         * @param name lower case with hyphens, and unique within the kind
         * @param factory must read every key it accepts before it returns, or that key is refused as unknown
         */
        <T> void add(Class<T> kind, String name, Function<Settings, T> factory);
    }
}
