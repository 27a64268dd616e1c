/** Walks that cover every reachable cell of a grid, by steps to one of 4 neighbours. */
@NullMarked
package dev.gannet.planning.cover;

import org.jspecify.annotations.NullMarked;
