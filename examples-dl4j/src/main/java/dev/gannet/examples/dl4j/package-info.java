/** The example that needs Deeplearning4j, kept apart so that the others do not. */
@NullMarked
package dev.gannet.examples.dl4j;

import org.jspecify.annotations.NullMarked;
