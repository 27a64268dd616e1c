/** Flying to a goal through an unknown three-dimensional world, sensing only the neighbouring cells. */
@NullMarked
package dev.gannet.envs.navigation;

import org.jspecify.annotations.NullMarked;
