/** The height of the ground, and tracks that follow it. */
@NullMarked
package dev.gannet.planning.internal.terrain;

import org.jspecify.annotations.NullMarked;
