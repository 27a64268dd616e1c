package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Activation;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.nn.Mlp;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Proximal policy optimization (Schulman et al., 2017), with the clipped or the KL-penalty objective, generalized
 * advantages, and separate actor and critic. Its policy takes the most likely action.
 */
public final class Ppo {
    private Ppo() {}

    /** PPO for these observations and actions, by default on two tanh layers of 64, with gradients clipped to 0.5. */
    public static Builder builder(Spec spec) {
        return new Builder(spec).maxGradientNorm(0.5).adamEpsilon(1e-5);
    }

    /** The settings of a PPO agent. */
    public static final class Builder extends RolloutAgentBuilder<Builder> {
        private @Nullable Architecture critic;
        private Schedule clipRange = Schedule.constant(0.2);
        private double targetKl;
        private Schedule entropyWeight = Schedule.constant(0);

        private Builder(Spec spec) {
            super(spec, Mlp.of(64, 64).activation(Activation.TANH), 0.95);
        }

        /** The critic's network. The default is another of the actor's kind. */
        public Builder critic(Architecture architecture) {
            critic = architecture;
            return this;
        }

        /** The clipped objective, with this range for the probability ratio. The default is a constant 0.2. */
        public Builder clipRange(Schedule range) {
            Checks.notNegative("clipRange", Math.min(range.at(0), range.last()));
            clipRange = range;
            targetKl = 0;
            return this;
        }

        /** The KL-penalty objective instead, its weight doubled or halved to keep each rollout's change near this. */
        public Builder targetKl(double divergence) {
            targetKl = Checks.positive("targetKl", divergence);
            clipRange = step -> Double.POSITIVE_INFINITY;
            return this;
        }

        /** The bonus for each nat of entropy. The default is 0. */
        public Builder entropyWeight(Schedule weight) {
            Checks.notNegative("entropyWeight", Math.min(weight.at(0), weight.last()));
            entropyWeight = weight;
            return this;
        }

        @Override
        public Agent build() {
            return new Learner(this);
        }
    }

    private static final class Learner extends RolloutAgent {
        private static final double KL_TOLERANCE = 1.5;
        private static final double KL_WEIGHT_LIMIT = 1e4;

        private final Exploration.Live exploration = Exploration.byLogits(this);
        private final Model actor;
        private final Model critic;
        private final StreamScorer actorScorer;
        private final StreamScorer criticScorer;
        private final Schedule clipRange;
        private final Schedule entropyWeight;
        private final double targetKl;
        private final PolicyLoss policyLoss = new PolicyLoss(actions);
        private final PolicyLoss.Terms terms = new PolicyLoss.Terms();
        private final float[] old = new float[rollout.preferences.length];
        private final float[] oldLogarithms = new float[old.length];
        private final float[] logits = new float[rows.length * actions];
        private final float[] estimates = new float[rows.length];
        private final float[] row = new float[actions];
        private final boolean[] legal = new boolean[actions];
        private final Runnable bothUpdates;
        private double criticLoss;
        /** Means over the latest epoch. */
        private double entropy;

        private double divergence;

        Learner(Builder settings) {
            super(settings);
            actor = settings.model("actor", settings.network, actions).plain("PPO");
            critic = settings.model("critic", Objects.requireNonNullElse(settings.critic, settings.network), 1)
                    .plain("PPO");
            Checks.that(
                    actor.graph.vertices().stream()
                            .map(Graph.Vertex::layer)
                            .noneMatch(layer -> layer instanceof Layer.BatchNorm
                                    || (layer instanceof Layer.Dense dense && dense.noise() > 0)),
                    "PPO's actor takes no noisy layer and no batch norm, as they would change its probabilities between acting and training");
            actorScorer = new StreamScorer(actor.network);
            criticScorer = new StreamScorer(critic.network);
            clipRange = settings.clipRange;
            entropyWeight = settings.entropyWeight;
            targetKl = settings.targetKl;
            terms.divergenceWeight = targetKl > 0 ? 1 : 0;
            terms.share = 1.0 / rows.length;
            // An update costs about three forward passes.
            bothUpdates = actor.together(this::improveActor, this::fitCritic, 3 * rows.length);
        }

        @Override
        void choose(List<ActorStream> waiting) {
            actorScorer.score(waiting, Mode.EXPLORE);
            exploration.choose(waiting);
        }

        @Override
        StreamScorer valuer() {
            return criticScorer;
        }

        @Override
        float value(float[] outputs, int index, boolean[] mask) {
            return outputs[index];
        }

        @Override
        void valueRollout() {
            float[] inputs = minibatch.inputs();
            for (int first = 0; first < values.length; first += rows.length) {
                System.arraycopy(rollout.observations, first / rows.length * inputs.length, inputs, 0, inputs.length);
                critic.network.forward(minibatch, Mode.ACT, estimates);
                System.arraycopy(estimates, 0, values, first, rows.length);
            }
            for (int index = 0; index < values.length; index++) {
                choices.softmax(rollout.preferences, rollout.masks, index, 1, old, oldLogarithms);
            }
            terms.clipRange = clipRange.at(steps());
            terms.entropyWeight = entropyWeight.at(steps());
        }

        @Override
        void epochBegins() {
            entropy = 0;
            divergence = 0;
        }

        @Override
        double update() {
            bothUpdates.run();
            return criticLoss;
        }

        private void fitCritic() {
            critic.train(minibatch, estimates);
            double loss = 0;
            for (int index = 0; index < rows.length; index++) {
                float error = estimates[index] - returns[rows[index]];
                loss += Loss.SQUARED.of(error) * terms.share;
                estimates[index] = (float) (error * terms.share);
            }
            critic.descend(loss, estimates, steps());
            criticLoss = loss;
        }

        /** Advantages are standardized within the minibatch. */
        private void improveActor() {
            double sum = 0;
            double squares = 0;
            for (int from : rows) {
                double advantage = returns[from] - values[from];
                sum += advantage;
                squares += advantage * advantage;
            }
            double mean = rows.length == 1 ? 0 : sum / rows.length;
            double scale = 1 / (Math.sqrt(Math.max(0, squares / rows.length - mean * mean)) + 1e-8);
            actor.train(minibatch, logits);
            double loss = 0;
            for (int index = 0; index < rows.length; index++) {
                int from = rows[index];
                double advantage = (returns[from] - values[from] - mean) * scale;
                System.arraycopy(logits, index * actions, row, 0, actions);
                System.arraycopy(rollout.masks, from * actions, legal, 0, actions);
                loss += policyLoss.apply(
                        row, legal, rollout.actions[from], advantage, old, oldLogarithms, from * actions, terms);
                System.arraycopy(row, 0, logits, index * actions, actions);
                entropy += policyLoss.entropy / values.length;
                divergence += policyLoss.divergence / values.length;
            }
            actor.descend(loss, logits, steps());
        }

        @Override
        void rolloutLearned() {
            if (targetKl > 0) {
                double factor =
                        divergence > targetKl * KL_TOLERANCE ? 2 : divergence < targetKl / KL_TOLERANCE ? 0.5 : 1;
                terms.divergenceWeight =
                        Math.max(1 / KL_WEIGHT_LIMIT, Math.min(KL_WEIGHT_LIMIT, factor * terms.divergenceWeight));
            }
        }

        @Override
        public Policy policy() {
            return policyOf(actor);
        }

        @Override
        void adopt(Policy policy) {
            actor.startFrom(policy);
        }

        @Override
        public Map<String, Double> diagnostics() {
            Map<String, Double> figures = super.diagnostics();
            figures.put("entropy", entropy);
            figures.put("kl", divergence);
            return figures;
        }

        @Override
        void persistLearning(Archive archive) {
            super.persistLearning(archive);
            actor.persist(archive);
            critic.persist(archive);
            terms.divergenceWeight = archive.value(terms.divergenceWeight);
            entropy = archive.value(entropy);
            divergence = archive.value(divergence);
        }
    }
}
