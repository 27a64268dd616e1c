package dev.gannet.agents.pointer;

/**
 * A solution in the making, which ends when it allows no item. Each {@code describe} method writes as many features as
 * the {@link PointerShape} says, best of a size near 1.
 */
public interface Rollout {
    /** What never changes about an item. The encoder reads this. */
    void describeItem(int item, float[] into, int at);

    /** The state after the picks so far, such as where the last one lies. The decoder reads this. */
    void describeState(float[] into, int at);

    /** What picking an allowed item would mean now. The attention reads this, if the shape has such features. */
    void describeChoice(int item, float[] into, int at);

    /** The mask: whether an item may be picked now. */
    boolean allows(int item);

    /** Takes an allowed item. */
    void pick(int item);

    /** What the finished solution costs; less is better. */
    double cost();
}
