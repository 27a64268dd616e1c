package dev.gannet.planning;

/** How a route is found. */
public enum RouteMethod {
    /** The shortest path: by 8 neighbours on a grid, by 26 among voxels, and at any angle among polygons. */
    OPTIMAL,
    /** The shipped {@code navigation-3d} policy, which senses only the cells next to it; its loops are cut out. */
    LEARNED
}
