package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Network.Mode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Parallelized Q-learning (Gallici et al., 2024): Q(lambda) on many environments at once, with no replay and no target
 * network. Layer norm in the network is what keeps it stable.
 */
public final class Pqn {
    private Pqn() {}

    /** PQN for these observations and actions. */
    public static Builder builder(Spec spec) {
        return new Builder(spec).rolloutSteps(32).minibatchSize(64).epochs(8).lambda(0.7);
    }

    /** The settings of a PQN agent. */
    public static final class Builder extends RolloutAgentBuilder<Builder> {
        Exploration exploration = Exploration.extendedEpsilonGreedy(Schedule.overShare(1, 0.1, 0.6));
        Loss loss = Loss.SQUARED;
        double advantageLearning = 0.9;
        boolean correctExploration = true;

        private Builder(Spec spec) {
            super(spec, DefaultParts.DUELING_NETWORK);
        }

        /** How to explore. The default is extended epsilon-greedy, from 1 to 0.1 over 0.6 of the run. */
        public Builder exploration(Exploration how) {
            exploration = how;
            return this;
        }

        /** The loss on each error. The default is {@link Loss#SQUARED}. */
        public Builder loss(Loss kind) {
            loss = kind;
            return this;
        }

        /**
         * Advantage learning: each target is lowered by this share of how far its action is behind the best. The best
         * actions and their values stay, and their lead grows by {@code 1 / (1 - share)}, so that noise no longer hides
         * it. The default is 0.9.
         */
        public Builder advantageLearning(double share) {
            Checks.that(share >= 0 && share < 1, "advantageLearning must be from 0 to below 1, but is %s", share);
            advantageLearning = share;
            return this;
        }

        /**
         * Gives back to each return what its exploring actions are thought to have cost, as in Q*(lambda) (Harutyunyan
         * et al., 2016), so that the values are those of the greedy policy. The default is true.
         */
        public Builder correctExploration(boolean on) {
            correctExploration = on;
            return this;
        }

        @Override
        public Agent build() {
            return new Learner(this);
        }
    }

    private static final class Learner extends RolloutAgent {
        private final Model model;
        private final StreamScorer scorer;
        private final Exploration.Live exploration;
        private final ValueLoss loss;
        private final float advantageLearning;
        private final boolean correctExploration;
        private final float[] outputs = new float[rows.length * actions];
        private final float[] row = new float[actions];
        private final float[] targets = new float[rows.length];
        private final int[] taken = new int[rows.length];
        private final float[] weights = new float[rows.length];
        private final int[] lengths = new int[rows.length];

        Learner(Builder settings) {
            super(settings);
            model = settings.model("online", settings.network, actions).plain("PQN");
            observations = settings.scalerFor(model);
            scorer = new StreamScorer(model.network, observations);
            exploration = settings.exploration.start(this, () -> 0);
            loss = new ValueLoss(settings.loss, rows.length, rows.length, actions, 1);
            correctExploration = settings.correctExploration;
            advantageLearning = (float) settings.advantageLearning;
            Arrays.fill(weights, 1);
            Arrays.fill(lengths, 1);
        }

        @Override
        void choose(List<ActorStream> waiting) {
            scorer.score(waiting, Mode.EXPLORE);
            exploration.choose(waiting);
        }

        @Override
        StreamScorer valuer() {
            return scorer;
        }

        @Override
        float value(float[] scored, int index, boolean[] legal) {
            System.arraycopy(scored, index * actions, row, 0, actions);
            return row[choices.best(row, legal, 0)];
        }

        @Override
        void valueRollout() {
            for (int index = 0; index < values.length; index++) {
                values[index] =
                        rollout.preferences[index * actions + choices.best(rollout.preferences, rollout.masks, index)];
            }
            for (int index = 0; correctExploration && index < values.length; index++) {
                if (rollout.next[index] != Rollout.NONE) {
                    // Advantage learning has widened the gap.
                    double cost = (1 - advantageLearning) * gap(rollout.next[index]);
                    rollout.rewards[index] += (float) (rollout.discounts[index] * lambda * cost);
                }
            }
        }

        /** How far a row's action was thought to be behind the best. */
        private float gap(int index) {
            return values[index] - rollout.preferences[index * actions + rollout.actions[index]];
        }

        @Override
        double update() {
            for (int index = 0; index < rows.length; index++) {
                int from = rows[index];
                taken[index] = rollout.actions[from];
                targets[index] = returns[from] - advantageLearning * gap(from);
            }
            model.train(minibatch, outputs);
            double mean = loss.compute(outputs, taken, targets, weights, lengths);
            model.descend(mean, loss.gradients, this);
            return mean;
        }

        @Override
        public Policy policy() {
            return policyOf(model);
        }

        @Override
        void adopt(Policy policy) {
            adopt(policy, model);
        }

        @Override
        public Map<String, Double> diagnostics() {
            Map<String, Double> figures = super.diagnostics();
            figures.put("epsilon", exploration.epsilon());
            return figures;
        }

        @Override
        void persistLearning(Archive archive) {
            super.persistLearning(archive);
            model.persist(archive);
        }
    }
}
