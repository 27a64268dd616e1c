package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import org.apache.commons.rng.UniformRandomProvider;

/** Where an episode's open water comes from. */
@FunctionalInterface
interface Arenas {
    /** The open cells, all connected, with y pointing north. The caller must not change them. */
    BitGrid draw(UniformRandomProvider random);
}
