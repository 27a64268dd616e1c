/** Coverage of a grid by a UAV that moves to one of four neighbours. */
@NullMarked
package dev.gannet.envs.coverage;

import org.jspecify.annotations.NullMarked;
