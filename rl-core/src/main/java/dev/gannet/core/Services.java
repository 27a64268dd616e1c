package dev.gannet.core;

import java.util.Objects;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/**
 * Finds engines, plugins, clusters and presets.
 *
 * @hidden
 */
public final class Services {
    private Services() {}

    /** Every provider of a service. */
    public static <S> ServiceLoader<S> of(Class<S> service) {
        return ServiceLoader.load(service, loader());
    }

    /**
     * The thread's loader if it adds to Gannet's own, as it does for a user's plugins. In an application server or a fat
     * jar, the threads of the JVM's common pool have one that cannot see Gannet at all.
     */
    public static ClassLoader loader() {
        ClassLoader own = Services.class.getClassLoader();
        ClassLoader context = Thread.currentThread().getContextClassLoader();
        return Stream.iterate(context, Objects::nonNull, ClassLoader::getParent).anyMatch(own::equals) ? context : own;
    }
}
