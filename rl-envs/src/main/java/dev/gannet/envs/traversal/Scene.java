package dev.gannet.envs.traversal;

/** The generated arenas. The fixed ones are given for a side of 50 m, and grow with it. */
public enum Scene {
    /** No obstacle. */
    OPEN,
    /** A circle of radius 8 m in the middle. */
    CIRCLE,
    /** Five circles of radius 4 m. */
    SEVERAL,
    /** A U of 2 m walls around a square of 20 m, open to the north. */
    U_SHAPE,
    /** Circles, boxes and U's of random size, place and angle, new in every episode. */
    RANDOM,
    /** One of the other five, drawn evenly for each episode. */
    MIXED
}
