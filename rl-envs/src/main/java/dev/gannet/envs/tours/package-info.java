/** Tour problems: which sites to visit from a depot, and in what order. Their generators, readers and classical methods. */
@NullMarked
package dev.gannet.envs.tours;

import org.jspecify.annotations.NullMarked;
