package dev.gannet.examples;

import dev.gannet.agents.Backup;
import dev.gannet.agents.DoubleQ;
import dev.gannet.agents.Dqn;
import dev.gannet.agents.Dueling;
import dev.gannet.agents.TargetRule;
import dev.gannet.core.Agent;
import dev.gannet.core.Archive;
import dev.gannet.core.Choices;
import dev.gannet.core.Evaluation;
import dev.gannet.core.Schedule;
import dev.gannet.core.Trainer;
import dev.gannet.core.network.Architecture;
import dev.gannet.core.network.Inputs;
import dev.gannet.core.network.Node;
import dev.gannet.core.replay.NStep;
import dev.gannet.core.replay.ReplayBuffer;
import dev.gannet.core.replay.Sampler;
import dev.gannet.core.replay.UniformReplay;
import dev.gannet.envs.classic.CartPole;
import dev.gannet.nn.Mlp;

/** Writes a wrapper on each of DQN's three axes, and composes them with the library's own. */
public final class OwnWrapper {
    private OwnWrapper() {}

    /** A network: adds a residual block to any torso. */
    static final class Residual extends Architecture.Wrapper {
        Residual(Architecture inner) {
            super(inner);
        }

        @Override
        public Node torso(Inputs inputs) {
            Node features = super.torso(inputs).flatten();
            return features.plus(features.layerNorm().dense(features.width()).relu());
        }
    }

    /** A target rule: expected SARSA, which values the epsilon-greedy policy that the agent really follows. */
    static final class Expected extends TargetRule.Wrapper {
        private final float epsilon;

        Expected(TargetRule inner, float epsilon) {
            super(inner);
            this.epsilon = epsilon;
        }

        @Override
        protected TargetRule around(TargetRule other) {
            return new Expected(other, epsilon);
        }

        @Override
        public void apply(Backup backup) {
            super.apply(backup);
            Choices choices = new Choices(backup.actions());
            float[] policy = backup.nextPolicy();
            for (int at = 0; at < policy.length; at++) {
                if (backup.legalNext()[at]) {
                    policy[at] +=
                            epsilon * (1f / choices.count(backup.legalNext(), at / backup.actions()) - policy[at]);
                }
            }
        }
    }

    /** A replay: every batch holds the newest window (Zhang and Sutton, 2017), whatever else is drawn. */
    static final class WithNewest implements Sampler {
        private final Sampler inner;
        private int newest = -1;

        private WithNewest(Sampler inner) {
            this.inner = inner;
        }

        static ReplayBuffer.Factory of(ReplayBuffer.Factory buffer) {
            return layout -> buffer.create(layout.withSampler(
                    (slots, seed) -> new WithNewest(layout.sampler().create(slots, seed))));
        }

        @Override
        public void admit(int slot) {
            newest = slot;
            inner.admit(slot);
        }

        @Override
        public void evict(int slot) {
            newest = slot == newest ? -1 : newest;
            inner.evict(slot);
        }

        @Override
        public void draw(int[] slots, float[] weights, long steps) {
            inner.draw(slots, weights, steps);
            slots[0] = newest < 0 ? slots[0] : newest;
        }

        @Override
        public void update(int slot, double error) {
            inner.update(slot, error);
        }

        @Override
        public void persist(Archive archive) {
            inner.persist(archive);
            newest = archive.value(newest);
        }
    }

    /** Trains the composition on CartPole, and prints its return. */
    public static void main(String[] arguments) {
        Agent agent = Dqn.builder(new CartPole().spec())
                .network(Dueling.of(new Residual(Mlp.of(64))))
                .target(new Expected(DoubleQ.target(), 0.05f))
                .replay(NStep.of(3, WithNewest.of(UniformReplay.of(100_000))))
                .learningRate(Schedule.linear(0.001, 0, 100_000))
                .build();
        Trainer.of(agent, CartPole::new).steps(100_000).run();
        System.out.println(
                "return: " + Evaluation.of(CartPole::new).run(agent.policy()).estimate("return"));
    }
}
