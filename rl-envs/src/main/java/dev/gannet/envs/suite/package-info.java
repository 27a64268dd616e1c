/** Small tasks in natural units whose optima are known exactly, on which the algorithms' defaults are judged. */
@NullMarked
package dev.gannet.envs.suite;

import org.jspecify.annotations.NullMarked;
