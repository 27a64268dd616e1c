/** An underwater vehicle that must sweep an arena with its sonar, under a turning limit. */
@NullMarked
package dev.gannet.envs.traversal;

import org.jspecify.annotations.NullMarked;
