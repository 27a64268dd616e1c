/** Saves training as it goes, so that a stopped or killed program carries on exactly where it was. */
@NullMarked
package dev.gannet.core.checkpoint;

import org.jspecify.annotations.NullMarked;
