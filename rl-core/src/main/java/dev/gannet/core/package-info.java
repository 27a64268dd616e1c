/** What every part of Gannet speaks: environments, agents, policies, and the loops that run them. */
@NullMarked
package dev.gannet.core;

import org.jspecify.annotations.NullMarked;
