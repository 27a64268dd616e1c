package dev.gannet.core;

/**
 * Training has reached numbers that are not finite, so its latest weights are worth nothing.
 *
 * @hidden
 */
public final class DivergenceException extends ArithmeticException {
    private static final long serialVersionUID = 1;

    /** With a message that says what is not finite. */
    public DivergenceException(String message) {
        super(message);
    }
}
