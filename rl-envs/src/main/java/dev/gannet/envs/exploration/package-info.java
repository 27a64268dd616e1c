/** A fixed-wing UAV explores unknown mountain terrain through a fan-shaped view. */
@NullMarked
package dev.gannet.envs.exploration;

import org.jspecify.annotations.NullMarked;
