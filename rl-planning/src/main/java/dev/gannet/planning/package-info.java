/** A map and a vehicle in; a checked path and mission files out.  */
@NullMarked
package dev.gannet.planning;

import org.jspecify.annotations.NullMarked;
