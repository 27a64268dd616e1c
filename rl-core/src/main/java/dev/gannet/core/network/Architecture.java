package dev.gannet.core.network;

import dev.gannet.core.Spec;

/**
 * The design of a network, for any observations and any number of actions. A lambda over {@link Inputs} is one; a
 * wrapper extends {@link Wrapper} and changes the torso, the head or both.
 */
@FunctionalInterface
public interface Architecture {
    /** The features of an observation. */
    Node torso(Inputs inputs);

    /**
     * Turns features into outputs, shaped {@code [actions, values]}.
     *
     * @param actions the number of actions, or 1 for the value of a state
     * @param values how many numbers describe each: 1, unless a wrapper asks for a distribution
     */
    default Node head(Node features, int actions, int values) {
        return features.flatten().dense(actions * values).reshape(actions, values);
    }

    /** The whole network for these observations, with this many outputs. */
    default Graph graph(Spec spec, int outputs) {
        return Graph.of(spec.size(), head(torso(Inputs.of(spec)), outputs, 1));
    }

    /** An architecture that is another one, except where a subclass says otherwise. */
    abstract class Wrapper implements Architecture {
        private final Architecture inner;

        /** Wraps an architecture. */
        protected Wrapper(Architecture inner) {
            this.inner = inner;
        }

        @Override
        public Node torso(Inputs inputs) {
            return inner.torso(inputs);
        }

        @Override
        public Node head(Node features, int actions, int values) {
            return inner.head(features, actions, values);
        }
    }
}
