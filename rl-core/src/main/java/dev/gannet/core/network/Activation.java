package dev.gannet.core.network;

/** A function applied to each value alone. */
public enum Activation {
    /** The value itself. */
    IDENTITY,
    /** The value, or 0 if it is negative. */
    RELU,
    /** The hyperbolic tangent. */
    TANH,
    /** The logistic function. */
    SIGMOID
}
