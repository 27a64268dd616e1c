package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.FrameHistory;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Network;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** An agent that fills a rollout, works out its returns, and passes over it in shuffled minibatches. */
abstract class RolloutAgent extends BaseAgent {
    final Rollout rollout;
    /** The value of each row's state, and the return from it. */
    final float[] values;

    final float[] returns;
    /** The observations of the current minibatch, and the rows that they came from. */
    final Batch minibatch;

    final int[] rows;
    /** The last minibatch of an epoch is filled up with the rows of the first. */
    final int rowsAnEpoch;

    final double lambda;

    private final int environments;
    private final int epochs;
    private final int[] order;
    /** The trails that have added rows to this rollout. */
    private final List<Steps> open = new ArrayList<>();

    private final List<ActorStream> unfinished = new ArrayList<>();
    private final List<Steps> unfinishedTrails = new ArrayList<>();
    private long updates;
    private double loss;

    RolloutAgent(RolloutAgentBuilder<?> settings) {
        super(settings);
        int capacity = Checks.shape("a rollout", List.of(settings.environments, settings.rolloutSteps));
        int width = FrameHistory.stacked(spec, frames).size();
        rollout = new Rollout(capacity, width, actions);
        values = new float[capacity];
        returns = new float[capacity];
        rows = new int[Math.min(settings.minibatchSize, capacity)];
        rowsAnEpoch = (capacity + rows.length - 1) / rows.length * rows.length;
        minibatch = Batch.of(new float[rows.length * width], rows.length);
        environments = settings.environments;
        epochs = settings.epochs;
        lambda = settings.lambda;
        order = new int[capacity];
    }

    /** The network whose outputs tell what a state is worth. */
    abstract StreamScorer valuer();

    /** What a state is worth, given one row of {@link #valuer}'s outputs. */
    abstract float value(float[] outputs, int row, boolean[] legal);

    /** Fills {@link #values}. */
    abstract void valueRollout();

    /** Learns from {@link #minibatch}, and returns the loss. */
    abstract double update();

    void returnsKnown() {}

    void epochBegins() {}

    void rolloutLearned() {}

    @Override
    public final int preferredEnvironments() {
        return environments;
    }

    @Override
    final Trail newTrail(ActorStream stream) {
        return new Steps(stream);
    }

    private void learnRollout() {
        for (int index = 0; index < open.size(); index++) {
            open.get(index).cut();
            open.get(index).listed = false;
        }
        open.clear();
        valueUnfinished();
        rewards.normalize(rollout.rewards);
        valueRollout();
        rollout.returns(values, lambda, returns);
        returnsKnown();

        int width = minibatch.inputs().length / rows.length;
        for (int epoch = 0; epoch < epochs; epoch++) {
            epochBegins();
            shuffle();
            for (int first = 0; first < order.length; first += rows.length) {
                for (int index = 0; index < rows.length; index++) {
                    rows[index] = order[(first + index) % order.length];
                    System.arraycopy(
                            rollout.observations, rows[index] * width, minibatch.inputs(), index * width, width);
                }
                loss = update();
                updates++;
            }
        }
        rolloutLearned();
        rollout.size = 0;
    }

    /** In place of Commons RNG's shuffle, which allocates. */
    private void shuffle() {
        for (int row = 0; row < order.length; row++) {
            int other = random.nextInt(row + 1);
            order[row] = order[other];
            order[other] = row;
        }
    }

    /** Bootstraps the steps that were cut off from what follows them. */
    private void valueUnfinished() {
        if (unfinished.isEmpty()) {
            return;
        }
        float[] outputs = valuer().outputs(unfinished, Network.Mode.ACT);
        for (int index = 0; index < unfinished.size(); index++) {
            Steps trail = unfinishedTrails.get(index);
            rollout.lastValues[trail.lastRow] = value(outputs, index, trail.stream.history.mask());
            trail.lastRow = Rollout.NONE;
        }
        unfinished.clear();
        unfinishedTrails.clear();
    }

    @Override
    public Map<String, Double> diagnostics() {
        return figures(updates, loss);
    }

    @Override
    void persistLearning(Archive archive) {
        if (archive.restoring()) {
            open.forEach(trail -> trail.lastRow = Rollout.NONE);
        }
        rollout.persist(archive);
        updates = archive.value(updates);
        loss = archive.value(loss);
    }

    private final class Steps implements Trail {
        private final ActorStream stream;
        private int lastRow = Rollout.NONE;
        private boolean listed;

        Steps(ActorStream stream) {
            this.stream = stream;
        }

        @Override
        public void abandon() {
            cut();
            valueUnfinished();
        }

        @Override
        public void leave() {
            lastRow = rollout.add(stream, lastRow);
            observations.scale(rollout.observations, lastRow, 1);
            list();
        }

        private void list() {
            if (!listed) {
                listed = true;
                open.add(this);
            }
        }

        @Override
        public boolean hasUnlearnedSteps() {
            return lastRow != Rollout.NONE;
        }

        @Override
        public void arrive(float reward, float discount, boolean ended) {
            rollout.rewards[lastRow] = reward;
            rollout.discounts[lastRow] = discount;
            if (discount == 0) {
                lastRow = Rollout.NONE;
            } else if (ended) {
                abandon();
            }
            if (rollout.size == rollout.capacity) {
                learnRollout();
            }
        }

        void cut() {
            if (lastRow != Rollout.NONE) {
                unfinished.add(stream);
                unfinishedTrails.add(this);
            }
        }

        @Override
        public void persist(Archive archive) {
            lastRow = archive.value(lastRow);
            list();
        }
    }
}
