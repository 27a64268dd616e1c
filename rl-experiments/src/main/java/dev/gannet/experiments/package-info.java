/** Settings files and presets, the runs that they describe, and the folders, tables and reports that runs leave. */
@NullMarked
package dev.gannet.experiments;

import org.jspecify.annotations.NullMarked;
