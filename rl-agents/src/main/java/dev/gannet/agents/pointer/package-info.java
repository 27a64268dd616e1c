/** A pointer network, which learns to pick items one after another from their features and a mask, with its training and its searches. */
@NullMarked
package dev.gannet.agents.pointer;

import org.jspecify.annotations.NullMarked;
