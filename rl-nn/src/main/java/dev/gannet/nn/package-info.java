/** The default engine: layers, gradients and optimizers over SIMD kernels, in pure Java. It knows nothing of learning by reward. */
@NullMarked
package dev.gannet.nn;

import org.jspecify.annotations.NullMarked;
