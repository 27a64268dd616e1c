/** Passes that cover fields and floors, and their order. */
@NullMarked
package dev.gannet.planning.internal.lanes;

import org.jspecify.annotations.NullMarked;
