package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Stateful;
import java.util.List;

/** The latest steps of all streams in the order that they came in, each linked to its stream's next. */
final class Rollout implements Stateful {
    static final int NONE = -1;

    final int capacity;
    final float[] observations;
    final boolean[] masks;
    /** What the agent made of each observation as it acted, a value for each action. */
    final float[] preferences;

    final int[] actions;
    final float[] rewards;
    final float[] discounts;
    final int[] next;
    /** For a step with no next one here, the value of the state that it led to. */
    final float[] lastValues;

    int size;

    Rollout(int capacity, int width, int actionCount) {
        this.capacity = capacity;
        observations = new float[Checks.shape("a rollout", List.of(capacity, width))];
        masks = new boolean[Checks.shape("a rollout", List.of(capacity, actionCount))];
        preferences = new float[masks.length];
        actions = new int[capacity];
        rewards = new float[capacity];
        discounts = new float[capacity];
        next = new int[capacity];
        lastValues = new float[capacity];
    }

    /** Adds the observation that a stream acted on, after that stream's previous row, and returns the new row. */
    int add(ActorStream stream, int previous) {
        float[] values = stream.history.values();
        int count = stream.preferences.length;
        System.arraycopy(values, 0, observations, size * values.length, values.length);
        System.arraycopy(stream.history.mask(), 0, masks, size * count, count);
        System.arraycopy(stream.preferences, 0, preferences, size * count, count);
        actions[size] = stream.action;
        next[size] = NONE;
        lastValues[size] = 0;
        if (previous != NONE) {
            next[previous] = size;
        }
        return size++;
    }

    /**
     * The lambda-returns, given the value of each row's state. Less those values they are generalized advantages; with
     * the best action's value for each state they are Peng's Q(lambda).
     */
    void returns(float[] values, double lambda, float[] returns) {
        for (int row = size - 1; row >= 0; row--) {
            int after = next[row];
            double future = after == NONE ? lastValues[row] : lambda * returns[after] + (1 - lambda) * values[after];
            returns[row] = (float) (rewards[row] + discounts[row] * future);
        }
    }

    @Override
    public void persist(Archive archive) {
        size = archive.value(size);
        for (float[] array : List.of(observations, preferences, rewards, discounts, lastValues)) {
            archive.array(array);
        }
        archive.array(masks);
        archive.array(actions);
        archive.array(next);
    }
}
