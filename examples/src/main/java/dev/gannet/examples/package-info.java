/** Short programs: one for each paper, and one for each way to use the library. Run one with {@code examples/run NAME}. */
@NullMarked
package dev.gannet.examples;

import org.jspecify.annotations.NullMarked;
