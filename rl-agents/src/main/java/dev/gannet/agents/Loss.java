package dev.gannet.agents;

/** What an error in a value costs. */
public enum Loss {
    /** Half its square up to 1, and linear beyond, so that no error pulls harder than 1. */
    HUBER,
    /** Half its square. */
    SQUARED;

    /**
     * The cost of an error, the estimate minus its target.
     *
     * @hidden
     */
    public float of(float error) {
        float slope = slope(error);
        return slope * (error - slope / 2);
    }

    /**
     * The cost's derivative by the estimate.
     *
     * @hidden
     */
    public float slope(float error) {
        return this == SQUARED ? error : Math.max(-1, Math.min(1, error));
    }
}
