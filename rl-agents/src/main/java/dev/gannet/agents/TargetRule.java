package dev.gannet.agents;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;

/**
 * How a {@link Dqn} turns transitions into the values that it learns towards. A rule that only changes who picks the
 * next action is a lambda; a wrapper extends {@link Wrapper}, lets the inner rule complete the backup, and changes it.
 */
@FunctionalInterface
public interface TargetRule extends Stateful {
    /** The values by which the next action is picked. The target network then says what that action is worth. */
    float[] preferences(Backup backup);

    /** Completes the backup. By default the preferred legal action takes all the weight. */
    default void apply(Backup backup) {
        backup.chooseBest(preferences(backup));
    }

    /** The rule that one agent will use. A rule that learns returns a fresh copy, so that agents can share settings. */
    default TargetRule forNewAgent() {
        return this;
    }

    /** The temperature of the soft policy whose values are being learned, or 0 for a greedy one. */
    default double temperature() {
        return 0;
    }

    @Override
    default void persist(Archive archive) {}

    /** A rule that is another one, except where a subclass says otherwise. */
    abstract class Wrapper implements TargetRule {
        private final TargetRule inner;

        /** Wraps a rule. */
        protected Wrapper(TargetRule inner) {
            this.inner = inner;
        }

        /** A new wrapper with this one's settings, around another rule. Each agent gets one. */
        protected abstract TargetRule around(TargetRule other);

        /** The wrapped rule. */
        protected final TargetRule inner() {
            return inner;
        }

        @Override
        public float[] preferences(Backup backup) {
            return inner.preferences(backup);
        }

        @Override
        public void apply(Backup backup) {
            inner.apply(backup);
        }

        @Override
        public final TargetRule forNewAgent() {
            return around(inner.forNewAgent());
        }

        @Override
        public double temperature() {
            return inner.temperature();
        }

        @Override
        public void persist(Archive archive) {
            inner.persist(archive);
        }
    }

    /** The rule of Mnih et al. (2015): the target network both picks and values. */
    static TargetRule plain() {
        return Backup::targetNext;
    }
}
