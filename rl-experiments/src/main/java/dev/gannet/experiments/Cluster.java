package dev.gannet.experiments;

import dev.gannet.core.Checks;
import dev.gannet.core.Services;
import java.io.IOException;
import java.util.ServiceLoader;

/** Machines that train an {@link Experiment}'s runs. Everything travels as bytes, so they need share no disk. */
public interface Cluster extends AutoCloseable {
    /**
     * Calls {@link #work} with these bytes on some machine, waits, and returns its answer. Many threads call this at
     * once. A run may be repeated on another machine if the first is lost.
     *
     * @param name says which run it is, for the cluster's own logs
     */
    byte[] send(String name, byte[] parcel) throws IOException;

    @Override
    void close();

    /** What a cluster's machine does with a parcel: the run, on one thread, in a temporary folder. */
    static byte[] work(byte[] parcel) throws IOException {
        return Parcels.work(parcel);
    }

    /** Connects to a cluster of the named kind, such as {@code spark}, whose module is on the classpath. */
    static Cluster connect(String kind, String address) throws IOException {
        for (Provider provider : Services.of(Provider.class)) {
            if (provider.name().equals(kind)) {
                return provider.connect(address);
            }
        }
        throw Checks.failure("there is no %s cluster on the classpath: add rl-%s", kind, kind);
    }

    /** How {@link ServiceLoader} finds a kind of cluster. */
    interface Provider {
        /** The kind's name. */
        String name();

        /** Connects to the cluster at this address. */
        Cluster connect(String address) throws IOException;
    }
}
