/** JMH benchmarks, and the workloads on which Gannet is compared with Python's libraries. */
@NullMarked
package dev.gannet.bench;

import org.jspecify.annotations.NullMarked;
