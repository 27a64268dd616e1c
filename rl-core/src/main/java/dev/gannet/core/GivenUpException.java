package dev.gannet.core;

/**
 * An evaluation was ended by its caller's test. It has a type of its own, so that no environment's failure passes for
 * it.
 *
 * @hidden
 */
public final class GivenUpException extends RuntimeException {
    private static final long serialVersionUID = 1;

    GivenUpException() {
        super("the evaluation was given up");
    }
}
