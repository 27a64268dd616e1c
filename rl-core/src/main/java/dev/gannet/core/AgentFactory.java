package dev.gannet.core;

import dev.gannet.core.network.Engine;

/** An algorithm with its settings fixed: what the {@code agent} key of a settings file describes. */
@FunctionalInterface
public interface AgentFactory {
    /** A new, untrained agent. */
    Agent create(Spec spec, long seed, Engine engine);
}
