package dev.gannet.planning;

/**
 * How much a plan covers: in cells on a grid, and in square metres on polygons.
 *
 * @param cells what can be reached from the start
 * @param unreachable what is free, but cut off from the start
 * @param repeats on a grid, the steps onto covered cells, without a sortie's ways out and home
 */
public record Coverage(long cells, long covered, long unreachable, long repeats) {
    /** What is covered, as a share of all that is free. */
    public double share() {
        return (double) covered / Math.max(1, cells + unreachable);
    }
}
