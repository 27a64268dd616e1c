/** Gymnasium's classic control tasks with discrete actions. */
@NullMarked
package dev.gannet.envs.classic;

import org.jspecify.annotations.NullMarked;
