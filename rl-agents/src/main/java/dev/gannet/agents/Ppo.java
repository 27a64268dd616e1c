package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Graph;
import dev.gannet.core.network.Layer;
import dev.gannet.core.network.Network.Mode;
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

    /** PPO for these observations and actions. */
    public static Builder builder(Spec spec) {
        return new Builder(spec)
                .rolloutSteps(64)
                .minibatchSize(128)
                .epochs(10)
                .lambda(0.95)
                .adamEpsilon(1e-5);
    }

    /** What advantages are standardized by. */
    public enum Normalization {
        /** The mean of their rollout, and the deviation of the latest rollouts. */
        RUNNING,
        /** The mean and deviation of their minibatch, which makes a rare large loss or gain count for too little. */
        MINIBATCH
    }

    /** The settings of a PPO agent. */
    public static final class Builder extends RolloutAgentBuilder<Builder> {
        private @Nullable Architecture critic;
        Schedule clipRange = Schedule.constant(0.2);
        Normalization normalizeAdvantages = Normalization.RUNNING;
        private double targetKl;
        Schedule heldDraws = Schedule.overShare(1, 0, 0.7);
        Schedule entropyWeight = Schedule.overShare(0.1, 0, 0.8);

        private Builder(Spec spec) {
            super(spec, DefaultParts.NETWORK);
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

        /**
         * The share of draws from the policy whose random number is then kept for a random time. An undecided policy
         * thus repeats its action, and gets farther than by dithering; a decided one is not affected. By default the
         * share falls from 1 to 0 over 0.7 of the run.
         */
        public Builder heldDraws(Schedule share) {
            heldDraws = Checks.share("heldDraws", share);
            return this;
        }

        /** What advantages are standardized by. The default is {@link Normalization#RUNNING}. */
        public Builder normalizeAdvantages(Normalization span) {
            normalizeAdvantages = span;
            return this;
        }

        /** The bonus for each nat of entropy. By default it falls from 0.1 to 0 over 0.8 of the run. */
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

        private final Exploration.Live exploration;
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
        private final AdvantageScaler advantages;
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
            observations = settings.scalerFor(actor, critic);
            actorScorer = new StreamScorer(actor.network, observations);
            criticScorer = new StreamScorer(critic.network, observations);
            advantages = new AdvantageScaler(settings.normalizeAdvantages, returns, values);
            exploration = Exploration.byLogitsWithHeldDraws(this, settings.heldDraws);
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
            for (int next = 0; next < values.length; next += rows.length) {
                int first = Math.min(next, values.length - rows.length);
                System.arraycopy(rollout.observations, first * (inputs.length / rows.length), inputs, 0, inputs.length);
                critic.network.forward(minibatch, Mode.ACT, estimates);
                System.arraycopy(estimates, 0, values, first, rows.length);
            }
            for (int index = 0; index < values.length; index++) {
                choices.softmax(rollout.preferences, rollout.masks, index, 1, old, oldLogarithms);
            }
            terms.clipRange = now(clipRange);
            terms.entropyWeight = now(entropyWeight);
        }

        @Override
        void returnsKnown() {
            advantages.beginRollout();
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
            critic.descend(loss, estimates, this);
            criticLoss = loss;
        }

        private void improveActor() {
            advantages.beginMinibatch(rows);
            actor.train(minibatch, logits);
            double loss = 0;
            for (int index = 0; index < rows.length; index++) {
                int from = rows[index];
                double advantage = advantages.advantage(from);
                System.arraycopy(logits, index * actions, row, 0, actions);
                System.arraycopy(rollout.masks, from * actions, legal, 0, actions);
                loss += policyLoss.apply(
                        row, legal, rollout.actions[from], advantage, old, oldLogarithms, from * actions, terms);
                System.arraycopy(row, 0, logits, index * actions, actions);
                entropy += policyLoss.entropy / rowsAnEpoch;
                divergence += policyLoss.divergence / rowsAnEpoch;
            }
            actor.descend(loss, logits, this);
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
            adopt(policy, actor);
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
            advantages.persist(archive);
            terms.divergenceWeight = archive.value(terms.divergenceWeight);
            entropy = archive.value(entropy);
            divergence = archive.value(divergence);
        }
    }
}
