package dev.gannet.planning;

/** How an area is covered. */
public enum CoverMethod {
    /** Improves on the classical walks. The default on grids. */
    SEARCH,
    /** To the nearest uncovered cell, and among those to the one with the fewest uncovered neighbours. */
    FEWEST_NEIGHBOURS,
    /** Lanes to and fro. The only method on polygons, where the lanes take the best angle. */
    BOUSTROPHEDON,
    /** The shipped {@code grid-coverage} policy. */
    LEARNED
}
