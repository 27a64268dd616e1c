package dev.gannet.agents.pointer;

/**
 * One problem for a {@link PointerNetwork}. Item 0 is always read first, and the others in any order.
 *
 * @param <R> its rollouts
 */
public interface Instance<R extends Rollout> {
    /** The number of items. */
    int items();

    /** The most picks that any rollout makes. */
    int mostPicks();

    /** In how many ways the same problem can be shown, such as turned or mirrored. */
    int views();

    /** A rollout with nothing picked yet, whose features show the problem in a view, from 0. */
    R begin(int view);
}
