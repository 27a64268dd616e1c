/** Policies for other runtimes, and from them: ONNX export and the import of PyTorch weights. */
@NullMarked
package dev.gannet.experiments.export;

import org.jspecify.annotations.NullMarked;
