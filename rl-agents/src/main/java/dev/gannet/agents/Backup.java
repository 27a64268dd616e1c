package dev.gannet.agents;

import dev.gannet.core.Choices;
import dev.gannet.core.replay.ReplayBatch;
import java.util.Arrays;
import java.util.function.Supplier;

/**
 * A batch of transitions, as a {@link TargetRule} sees and completes it. Each target is
 *
 * <pre>reward + discount * (nextBonus + sum over a of nextPolicy[a] * target network's value of a at the next state)</pre>
 *
 * <p>Tables have a row for each transition and a column for each action. Values are computed when first asked for, and
 * are means where the head has quantiles.
 */
public final class Backup {
    /** The networks' raw outputs, a row for each transition. */
    interface Outputs {
        float[] targetNow();

        float[] targetNext();

        float[] onlineNext();
    }

    final RunClock clock;
    private final Outputs outputs;
    private final int rows;
    private final int actions;
    private final int values;
    private final Choices choices;
    private final boolean[] real;
    private final int[] taken;
    private final boolean[] legalNow;
    private final boolean[] legalNext;
    private final float[] rewards;
    private final float[] discounts;
    private final float[] nextPolicy;
    private final float[] nextBonus;
    private final float[] targets;
    private final Table targetNow;
    private final Table targetNext;
    private final Table onlineNext;

    Backup(Outputs outputs, int rows, int actions, int values, RunClock clock) {
        this.outputs = outputs;
        this.clock = clock;
        this.rows = rows;
        this.actions = actions;
        this.values = values;
        choices = new Choices(actions);
        real = new boolean[rows];
        taken = new int[rows];
        legalNow = new boolean[rows * actions];
        legalNext = new boolean[rows * actions];
        Arrays.fill(legalNow, true);
        Arrays.fill(legalNext, true);
        rewards = new float[rows];
        discounts = new float[rows];
        nextPolicy = new float[rows * actions];
        nextBonus = new float[rows];
        targets = new float[rows * values];
        targetNow = new Table(outputs::targetNow);
        targetNext = new Table(outputs::targetNext);
        onlineNext = new Table(outputs::onlineNext);
    }

    /** The number of transitions, padding included. */
    public int rows() {
        return rows;
    }

    /** The number of actions. */
    public int actions() {
        return actions;
    }

    /** False for a row that only pads a short sequence. It must not count in any statistic. */
    public boolean isReal(int row) {
        return real[row];
    }

    /** The action that a transition took. */
    public int action(int row) {
        return taken[row];
    }

    /** The legal actions where each transition starts. */
    public boolean[] legalNow() {
        return legalNow;
    }

    /** The legal actions where each transition ends. */
    public boolean[] legalNext() {
        return legalNext;
    }

    /** The target network's values where each transition starts. */
    public float[] targetNow() {
        return targetNow.means();
    }

    /** The target network's values where each transition ends. */
    public float[] targetNext() {
        return targetNext.means();
    }

    /** The online network's values where each transition ends. */
    public float[] onlineNext() {
        return onlineNext.means();
    }

    /** Each transition's reward, which a rule may change. */
    public float[] rewards() {
        return rewards;
    }

    /** For a rule to fill: how much each next action counts. It starts as zeros. */
    public float[] nextPolicy() {
        return nextPolicy;
    }

    /** For a rule to fill: what each next state is worth besides, such as its entropy. It starts as zeros. */
    public float[] nextBonus() {
        return nextBonus;
    }

    /** Gives each row's whole weight to the legal next action that these values put first. */
    public void chooseBest(float[] preferences) {
        for (int row = 0; row < rows; row++) {
            nextPolicy[row * actions + choices.best(preferences, legalNext, row)] = 1;
        }
    }

    /** Applies a rule to a batch, and returns each transition's target values. */
    float[] targets(ReplayBatch batch, boolean masked, TargetRule rule) {
        load(batch, masked);
        rule.apply(this);
        float[] next = outputs.targetNext();
        for (int row = 0; row < rows; row++) {
            for (int value = 0; value < values; value++) {
                float future = nextBonus[row];
                for (int at = row * actions; at < (row + 1) * actions; at++) {
                    future += nextPolicy[at] * next[at * values + value];
                }
                targets[row * values + value] =
                        discounts[row] == 0 ? rewards[row] : rewards[row] + discounts[row] * future;
            }
        }
        return targets;
    }

    private void load(ReplayBatch batch, boolean masked) {
        System.arraycopy(batch.actions(), 0, taken, 0, rows);
        System.arraycopy(batch.rewards(), 0, rewards, 0, rows);
        System.arraycopy(batch.discounts(), 0, discounts, 0, rows);
        for (int step = 0, row = 0; row < rows; step++) {
            for (int window = 0; window < batch.size(); window++) {
                real[row++] = step < batch.lengths()[window];
            }
        }
        if (masked) {
            System.arraycopy(batch.masks(), 0, legalNow, 0, rows * actions);
            for (int row = 0; row < rows; row++) {
                System.arraycopy(batch.masks(), batch.nextRows()[row] * actions, legalNext, row * actions, actions);
            }
        }
        Arrays.fill(nextPolicy, 0);
        Arrays.fill(nextBonus, 0);
    }

    private final class Table {
        private final Supplier<float[]> source;
        private final float[] means = new float[values == 1 ? 0 : rows * actions];

        Table(Supplier<float[]> source) {
            this.source = source;
        }

        float[] means() {
            if (values == 1) {
                return source.get();
            }
            Choices.means(source.get(), values, means, means.length);
            return means;
        }
    }
}
