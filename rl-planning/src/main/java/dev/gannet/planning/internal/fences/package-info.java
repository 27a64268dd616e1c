/** Exclusion fences that fit an autopilot. */
@NullMarked
package dev.gannet.planning.internal.fences;

import org.jspecify.annotations.NullMarked;
