/** Users' maps: readers for their files, the grids they become, and shortest paths on those grids. */
@NullMarked
package dev.gannet.envs.maps;

import org.jspecify.annotations.NullMarked;
