package dev.gannet.agents;

import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Checks;
import dev.gannet.core.Policy;
import dev.gannet.core.Schedule;
import dev.gannet.core.Spec;
import dev.gannet.core.network.Network.Mode;
import dev.gannet.core.replay.ReplayLayout;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Deep Q-learning. Its variants are compositions on three axes: the network, the target rule and the replay.
 *
 * <pre>{@code
 * Agent agent = Dqn.builder(environment.spec())
 *         .network(Dueling.of(Mlp.of(256, 256)))
 *         .target(Munchausen.of(DoubleQ.target()))
 *         .replay(NStep.of(3, PrioritizedReplay.of(100_000)))
 *         .build();
 * }</pre>
 */
public final class Dqn {
    private Dqn() {}

    /**
     * DQN for these observations and actions: double, dueling and with returns of three steps, until told otherwise.
     */
    public static Builder builder(Spec spec) {
        return new Builder(spec);
    }

    /** The settings of a DQN. */
    public static final class Builder extends ReplayAgentBuilder<Builder> {
        Exploration exploration = Exploration.extendedEpsilonGreedy(Schedule.overShare(1, 0.02, 0.3));
        private TargetRule target = DefaultParts.TARGET.value();
        private @Nullable Integer sequenceSteps;
        private @Nullable Integer burnInSteps;
        private @Nullable SoftReset softReset;

        private Builder(Spec spec) {
            super(spec, DefaultParts.DUELING_NETWORK);
        }

        /** The target rule. The default is {@link DoubleQ#target}. */
        public Builder target(TargetRule rule) {
            target = rule;
            return this;
        }

        /** How to explore. The default is extended epsilon-greedy, from 1 to 0.02 over 0.3 of the run. */
        public Builder exploration(Exploration how) {
            exploration = how;
            return this;
        }

        /** For a recurrent network: the transitions in each replayed sequence. The default is 8. */
        public Builder sequenceSteps(int steps) {
            sequenceSteps = Checks.atLeast("sequenceSteps", steps, 1);
            return this;
        }

        /** For a recurrent network: the steps before a sequence that only refresh its stored state. The default is 4. */
        public Builder burnInSteps(int steps) {
            burnInSteps = Checks.atLeast("burnInSteps", steps, 0);
            return this;
        }

        /** Soft resets of the online network. The default is none. */
        public Builder softReset(SoftReset reset) {
            softReset = reset;
            return this;
        }

        @Override
        public Agent build() {
            return new Learner(this, model("online", network, spec.actions()));
        }

        private ReplayLayout sequences(ReplayLayout layout, int stateSize) {
            return layout.withSequences(
                    stateSize,
                    Objects.requireNonNullElse(sequenceSteps, stateSize == 0 ? 1 : 8),
                    Objects.requireNonNullElse(burnInSteps, stateSize == 0 ? 0 : 4));
        }
    }

    private static final class Learner extends ReplayAgent {
        private final Model online;
        private final Model.Target target;
        private final TargetRule rule;
        private final Exploration.Live exploration;
        private final @Nullable SoftReset softReset;
        private final StreamScorer scorer;
        private final ReplayPasses passes;
        private final Backup backup;
        private final ValueLoss loss;
        private long episodes;

        Learner(Builder settings, Model online) {
            super(settings, layout -> settings.sequences(layout, online.graph.stateSize()));
            this.online = online;
            target = online.newTarget();
            rule = settings.target.forNewAgent();
            exploration = settings.exploration.start(this, rule::temperature);
            softReset = settings.softReset;
            if (softReset != null) {
                softReset.check(online.graph);
            }
            observations = settings.scalerFor(online);
            scorer = new StreamScorer(online.network, observations);
            passes = new ReplayPasses(online, target.network(), batch, replay.layout());
            int transitions = batch.actions().length;
            backup = new Backup(passes, transitions, actions, online.valuesEach(), this);
            loss = new ValueLoss(settings.loss, passes.trainedRows, transitions, actions, online.valuesEach());
        }

        @Override
        void choose(List<ActorStream> waiting) {
            scorer.score(waiting, Mode.EXPLORE);
            exploration.choose(waiting);
        }

        @Override
        double update() {
            passes.begin();
            float[] targets = backup.targets(batch, spec.masked(), rule);
            double mean = loss.compute(passes.onlineNow(), batch.actions(), targets, batch.weights(), batch.lengths());
            online.descend(mean, loss.gradients, this);
            replay.prioritize(batch, loss.errors);
            return mean;
        }

        @Override
        void moveTargets(double rate) {
            target.follow(rate);
        }

        @Override
        void episodeEnded() {
            episodes++;
            if (softReset != null && episodes % softReset.everyEpisodes() == 0) {
                softReset.apply(online, random.nextLong());
            }
        }

        @Override
        int stateSize() {
            return online.network.stateSize();
        }

        @Override
        public Policy policy() {
            return policyOf(online);
        }

        @Override
        void adopt(Policy policy) {
            adopt(policy, online);
            target.follow(1);
        }

        @Override
        public Map<String, Double> diagnostics() {
            Map<String, Double> figures = super.diagnostics();
            figures.put("epsilon", exploration.epsilon());
            if (rule.temperature() > 0) {
                figures.put("temperature", rule.temperature());
            }
            return figures;
        }

        @Override
        void persistLearning(Archive archive) {
            super.persistLearning(archive);
            online.persist(archive);
            target.network().persist(archive);
            rule.persist(archive);
            episodes = archive.value(episodes);
        }
    }
}
