/** The algorithms, and the target rules and heads that they are composed of. */
@NullMarked
package dev.gannet.agents;

import org.jspecify.annotations.NullMarked;
