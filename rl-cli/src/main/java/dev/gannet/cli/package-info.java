/** The {@code gannet} command. It parses arguments and prints; the library does the work. */
@NullMarked
package dev.gannet.cli;

import org.jspecify.annotations.NullMarked;
