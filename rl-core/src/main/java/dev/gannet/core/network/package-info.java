/** Networks as data, and the interface of the engines that run them. */
@NullMarked
package dev.gannet.core.network;

import org.jspecify.annotations.NullMarked;
