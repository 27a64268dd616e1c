/** Experiments on an Apache Spark cluster. */
@NullMarked
package dev.gannet.spark;

import org.jspecify.annotations.NullMarked;
