/** A list of sites in; a checked tour and its mission files out. */
@NullMarked
package dev.gannet.planning.collect;

import org.jspecify.annotations.NullMarked;
