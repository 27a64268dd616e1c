/** What a vehicle on a grid can see, and which turns keep it clear of what it has seen. */
@NullMarked
package dev.gannet.envs.sensing;

import org.jspecify.annotations.NullMarked;
