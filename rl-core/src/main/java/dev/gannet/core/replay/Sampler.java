package dev.gannet.core.replay;

import dev.gannet.core.Stateful;

/** Decides which windows of a buffer are drawn. It knows them only by the slot that they start at. */
public interface Sampler extends Stateful {
    /** A finished window now starts at this empty slot. */
    void admit(int slot);

    /** The window at this slot is gone. */
    void evict(int slot);

    /** Fills both arrays with admitted slots and their importance weights. At least one slot is admitted. */
    void draw(int[] slots, float[] weights, long steps);

    /** Reports the size of the latest error of an admitted slot's window. */
    void update(int slot, double error);

    /** Makes samplers. */
    @FunctionalInterface
    interface Factory {
        /** A sampler over this many slots, all empty. */
        Sampler create(int slots, long seed);
    }
}
