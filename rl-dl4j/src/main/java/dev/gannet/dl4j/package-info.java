/** The Deeplearning4j engine, and Deeplearning4j models as networks. */
@NullMarked
package dev.gannet.dl4j;

import org.jspecify.annotations.NullMarked;
