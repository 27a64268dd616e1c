package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Batch;
import dev.gannet.core.network.Network.Mode;
import java.util.List;
import java.util.Map;

/**
 * Soft actor-critic for discrete actions (Christodoulou, 2019): a softmax policy, two critics of which the lower
 * counts, and a temperature. Its policy takes the most likely action.
 */
public final class Sac {
    private Sac() {}

    /** SAC for these observations and actions. Its targets move softly by default, at 0.02. */
    public static Builder builder(Spec spec) {
        return new Builder(spec).targetSoftRate(0.02);
    }

    /** The settings of a SAC agent. The actor and both critics each get a {@link #network} of their own. */
    public static final class Builder extends ReplayAgentBuilder<Builder> {
        Temperature temperature = Temperature.learnedShare(0.05, Schedule.overShare(0.7, 0.1, 0.5))
                .learningRate(0.003);
        Schedule epsilon = Schedule.overShare(1, 0, 0.5);

        private Builder(Spec spec) {
            super(spec, DefaultParts.SMALL_NETWORK);
        }

        /**
         * The share of steps that are random, as in {@link Exploration#extendedEpsilonGreedy}, and not drawn from the
         * policy. By default it falls from 1 to 0 over half the run.
         */
        public Builder epsilon(Schedule share) {
            epsilon = Checks.share("epsilon", share);
            return this;
        }

        /**
         * The temperature. By default it is learned from 0.05 at a rate of 0.003, towards a share of the most entropy
         * that falls from 0.7 to 0.1 over half the run. A high share to the end would change which policy is best.
         */
        public Builder temperature(Temperature value) {
            temperature = value;
            return this;
        }

        @Override
        public Agent build() {
            return new Learner(this);
        }
    }

    private static final class Learner extends ReplayAgent implements Backup.Outputs {
        /** A trained actor would unlearn everything by following fresh critics, so they get this many updates first. */
        private static final int CRITICS_HEAD_START = 10_000;

        private final Exploration.Live exploration;
        private final Model actor;
        private final List<Critic> critics;
        private final Temperature.Live temperature;
        private final StreamScorer scorer;
        private final Batch now;
        private final Batch next;
        private final Backup backup;
        private final TargetRule softRule;
        private final float[] logits;
        private final float[] probabilities;
        private final float[] logarithms;
        private final float[] lower;
        private final float[] gradients;

        /** Updates for which the actor still waits. */
        private int actorWaits;

        private record Critic(Model online, Model.Target target, ReplayPasses passes, ValueLoss loss) {}

        Learner(Builder settings) {
            super(settings, layout -> layout);
            actor = settings.model("actor", settings.network, actions).plain("SAC");
            critics = List.of(critic(settings, "first critic"), critic(settings, "second critic"));
            temperature = settings.temperature.new Live();
            exploration = Exploration.byLogits(this, settings.epsilon);
            observations = settings.scalerFor(actor);
            scorer = new StreamScorer(actor.network, observations);
            now = Batch.of(batch.observations(), batch.size());
            next = now.from(batch.size() * actor.network.inputSize());
            backup = new Backup(this, batch.size(), actions, 1, this);
            softRule = new TargetRule() {
                @Override
                public float[] preferences(Backup given) {
                    return given.onlineNext();
                }

                @Override
                public void apply(Backup given) {
                    followActor(preferences(given));
                }
            };
            logits = new float[batch.size() * actions];
            probabilities = new float[logits.length];
            logarithms = new float[logits.length];
            lower = new float[logits.length];
            gradients = new float[logits.length];
        }

        private Critic critic(Builder settings, String role) {
            Model online = settings.model(role, settings.network, actions);
            Model.Target target = online.newTarget();
            return new Critic(
                    online,
                    target,
                    new ReplayPasses(online, target.network(), batch, replay.layout()),
                    new ValueLoss(settings.loss, batch.size(), batch.size(), actions, 1));
        }

        @Override
        void choose(List<ActorStream> waiting) {
            scorer.score(waiting, Mode.EXPLORE);
            exploration.choose(waiting);
        }

        @Override
        double update() {
            Critic first = critics.get(0);
            Critic second = critics.get(1);
            first.passes().begin();
            second.passes().begin();
            float[] targets = backup.targets(batch, spec.masked(), softRule);
            double loss = (fit(first, targets) + fit(second, targets)) / 2;
            replay.prioritize(batch, first.loss().errors);
            if (actorWaits > 0) {
                actorWaits--;
            } else {
                improveActor(lowerOf(first.passes().onlineNow(), second.passes().onlineNow()));
            }
            return loss;
        }

        private void followActor(float[] nextLogits) {
            for (int row = 0; row < batch.size(); row++) {
                double entropy =
                        choices.softmax(nextLogits, backup.legalNext(), row, 1, backup.nextPolicy(), logarithms);
                backup.nextBonus()[row] = (float) (temperature.value() * entropy);
            }
        }

        private double fit(Critic critic, float[] targets) {
            float[] values = critic.passes().onlineNow();
            double loss = critic.loss().compute(values, batch.actions(), targets, batch.weights(), batch.lengths());
            critic.online().descend(loss, critic.loss().gradients, this);
            return loss;
        }

        /** Descends the expected {@code temperature * ln p - value}. */
        private void improveActor(float[] values) {
            actor.train(now, logits);
            double total = 0;
            for (int row = 0; row < batch.size(); row++) {
                double entropy = choices.softmax(logits, backup.legalNow(), row, 1, probabilities, logarithms);
                temperature.observe(entropy, choices.count(backup.legalNow(), row), this);
                double expected = -temperature.value() * entropy;
                for (int at = row * actions; at < (row + 1) * actions; at++) {
                    expected -= probabilities[at] * values[at];
                }
                for (int at = row * actions; at < (row + 1) * actions; at++) {
                    double cost = temperature.value() * logarithms[at] - values[at];
                    gradients[at] = (float) (probabilities[at] * (cost - expected) / batch.size());
                }
                total += expected;
            }
            actor.descend(total, gradients, this);
            temperature.learn();
        }

        private float[] lowerOf(float[] first, float[] second) {
            for (int at = 0; at < lower.length; at++) {
                lower[at] = Math.min(first[at], second[at]);
            }
            return lower;
        }

        @Override
        public float[] targetNow() {
            return lowerOf(
                    critics.get(0).passes().targetNow(), critics.get(1).passes().targetNow());
        }

        @Override
        public float[] targetNext() {
            return lowerOf(
                    critics.get(0).passes().targetNext(),
                    critics.get(1).passes().targetNext());
        }

        @Override
        public float[] onlineNext() {
            actor.network.forward(next, Mode.EXPLORE, logits);
            return logits;
        }

        @Override
        void moveTargets(double rate) {
            critics.get(0).target().follow(rate);
            critics.get(1).target().follow(rate);
        }

        @Override
        public Policy policy() {
            return policyOf(actor);
        }

        @Override
        void adopt(Policy policy) {
            adopt(policy, actor);
            actorWaits = CRITICS_HEAD_START;
        }

        @Override
        public Map<String, Double> diagnostics() {
            Map<String, Double> figures = super.diagnostics();
            figures.put("temperature", temperature.value());
            return figures;
        }

        @Override
        void persistLearning(Archive archive) {
            super.persistLearning(archive);
            actor.persist(archive);
            for (Critic critic : critics) {
                critic.online().persist(archive);
                critic.target().network().persist(archive);
            }
            temperature.persist(archive);
            actorWaits = archive.value(actorWaits);
        }
    }
}
