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
    private final int environments;
    private final int epochs;
    private final double lambda;
    private final int[] order;
    private final List<Steps> trails = new ArrayList<>();
    private final List<ActorStream> unfinished = new ArrayList<>();
    private final List<Steps> unfinishedTrails = new ArrayList<>();
    private long updates;
    private double loss;

    RolloutAgent(RolloutAgentBuilder<?> settings) {
        super(settings);
        int capacity = Checks.shape("a rollout", List.of(settings.environments, settings.rolloutSteps));
        Checks.that(
                capacity % settings.minibatchSize == 0,
                "minibatchSize is %d, but must divide the rollout's %d steps (environments times rolloutSteps)",
                settings.minibatchSize,
                capacity);
        int width = FrameHistory.stacked(spec, frames).size();
        rollout = new Rollout(capacity, width, actions);
        values = new float[capacity];
        returns = new float[capacity];
        rows = new int[settings.minibatchSize];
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

    void epochBegins() {}

    void rolloutLearned() {}

    @Override
    public final int preferredEnvironments() {
        return environments;
    }

    @Override
    final Trail newTrail(ActorStream stream) {
        Steps trail = new Steps(stream);
        trails.add(trail);
        return trail;
    }

    private void learnRollout() {
        for (int index = 0; index < trails.size(); index++) {
            trails.get(index).cut();
        }
        valueUnfinished();
        valueRollout();
        rollout.returns(values, lambda, returns);

        int width = minibatch.inputs().length / rows.length;
        for (int epoch = 0; epoch < epochs; epoch++) {
            epochBegins();
            shuffle();
            for (int first = 0; first < order.length; first += rows.length) {
                System.arraycopy(order, first, rows, 0, rows.length);
                for (int index = 0; index < rows.length; index++) {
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
        rollout.persist(archive);
        updates = archive.value(updates);
        loss = archive.value(loss);
    }

    private final class Steps implements Trail {
        private final ActorStream stream;
        private int lastRow = Rollout.NONE;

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
        }
    }
}
