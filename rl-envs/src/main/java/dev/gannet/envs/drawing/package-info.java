/** Draws worlds and paths in one style, without a display or fonts. */
@NullMarked
package dev.gannet.envs.drawing;

import org.jspecify.annotations.NullMarked;
