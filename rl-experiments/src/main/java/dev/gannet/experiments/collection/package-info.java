/** The data-collection mission: a pointer network or a search chooses and orders the clusters, and the UAV homes on each by signal strength. */
@NullMarked
package dev.gannet.experiments.collection;

import org.jspecify.annotations.NullMarked;
