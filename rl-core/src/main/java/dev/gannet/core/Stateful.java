package dev.gannet.core;

/** Something whose changing state can be saved, and restored into an object that was built the same way. */
public interface Stateful {
    /**
     * Passes every changing field through the archive, in a fixed order. One method serves both directions, so saving
     * and restoring cannot drift apart:
     *
     * <pre>{@code
     * steps = archive.value(steps);
     * archive.array(weights);
     * }</pre>
     */
    void persist(Archive archive);
}
