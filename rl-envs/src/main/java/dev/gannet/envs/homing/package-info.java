/** Finding a sensor of unknown position by the strength of its radio signal. */
@NullMarked
package dev.gannet.envs.homing;

import org.jspecify.annotations.NullMarked;
