package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Policy;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.nn.Mlp;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * Parallelized Q-learning (Gallici et al., 2024): Q(lambda) on many environments at once, with no replay and no target
 * network. Layer norm in the network is what keeps it stable.
 */
public final class Pqn {
    private Pqn() {}

    /** PQN for these observations and actions, by default on two dense layers of 128 with layer norm. */
    public static Builder builder(Spec spec) {
        return new Builder(spec);
    }

    /** The settings of a PQN agent. */
    public static final class Builder extends RolloutAgentBuilder<Builder> {
        private Exploration exploration = Exploration.standard();
        private Loss loss = Loss.SQUARED;

        private Builder(Spec spec) {
            super(spec, Mlp.of(128, 128).layerNorm(), 0.65);
        }

        /** How to explore. The default is epsilon-greedy, from 1 to 0.05 in 20,000 steps. */
        public Builder exploration(Exploration how) {
            exploration = how;
            return this;
        }

        /** The loss on each error. The default is {@link Loss#SQUARED}. */
        public Builder loss(Loss kind) {
            loss = kind;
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
        private final float[] outputs = new float[rows.length * actions];
        private final float[] row = new float[actions];
        private final float[] targets = new float[rows.length];
        private final int[] taken = new int[rows.length];
        private final float[] weights = new float[rows.length];
        private final int[] lengths = new int[rows.length];

        Learner(Builder settings) {
            super(settings);
            model = settings.model("online", settings.network, actions).plain("PQN");
            scorer = new StreamScorer(model.network);
            exploration = settings.exploration.start(this, () -> 0);
            loss = new ValueLoss(settings.loss, rows.length, rows.length, actions, 1);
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
        }

        @Override
        double update() {
            for (int index = 0; index < rows.length; index++) {
                taken[index] = rollout.actions[rows[index]];
                targets[index] = returns[rows[index]];
            }
            model.train(minibatch, outputs);
            double mean = loss.compute(outputs, taken, targets, weights, lengths);
            model.descend(mean, loss.gradients, steps());
            return mean;
        }

        @Override
        public Policy policy() {
            return policyOf(model);
        }

        @Override
        void adopt(Policy policy) {
            model.startFrom(policy);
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
