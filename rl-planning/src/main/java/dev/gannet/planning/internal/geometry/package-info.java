/** Plane geometry for planning: free space, shortest and curved ways, hulls and territories. */
@NullMarked
package dev.gannet.planning.internal.geometry;

import org.jspecify.annotations.NullMarked;
