/** Experience replay. Steps are stored once, as rows; n-step returns and sequences are views made when reading. */
@NullMarked
package dev.gannet.core.replay;

import org.jspecify.annotations.NullMarked;
