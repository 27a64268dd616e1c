package dev.gannet.core;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Makes environments, and closes together those that are {@link AutoCloseable}.
 *
 * @hidden
 */
public final class OpenEnvironments implements AutoCloseable {
    private final Set<Environment> opened = Collections.newSetFromMap(new IdentityHashMap<>());

    /** None yet. */
    public OpenEnvironments() {}

    /** A new environment. */
    public <E extends Environment> E open(Supplier<E> supplier) {
        E environment = supplier.get();
        Checks.that(opened.add(environment), "the supplier must make a new environment on every call");
        return environment;
    }

    /** What has to be closed of an environment, if anything. */
    static @Nullable AutoCloseable resource(Environment environment) {
        if (environment instanceof TimeLimit<?> limited) {
            return resource(limited.inner());
        }
        return environment instanceof AutoCloseable closeable ? closeable : null;
    }

    /** A failure to close is logged, as it must cost neither a result nor the closing of the others. */
    @Override
    public void close() {
        for (Environment environment : opened) {
            AutoCloseable resource = resource(environment);
            try {
                if (resource != null) {
                    resource.close();
                }
            } catch (Exception e) {
                LoggerFactory.getLogger(Environment.class).warn("An environment could not be closed", e);
            }
        }
        opened.clear();
    }
}
