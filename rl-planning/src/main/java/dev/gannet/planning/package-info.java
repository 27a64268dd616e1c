/** A map and a vehicle in; a checked path and mission files out. {@link dev.gannet.planning.Planner} is the way in.  */
@NullMarked
package dev.gannet.planning;

import org.jspecify.annotations.NullMarked;
