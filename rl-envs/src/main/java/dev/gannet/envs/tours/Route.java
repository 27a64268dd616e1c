package dev.gannet.envs.tours;

import java.util.Arrays;
import java.util.Optional;

/**
 * The tour that a search works on. It is a linked ring with a journal, so that trying a change and taking it back costs
 * only as much as the change, however long the tour is.
 */
final class Route {
    static final int NONE = -1;

    private final Problem problem;
    private final Distances distances;
    private final int[] next;
    private final int[] previous;

    /** The visited sites, then the others, so that either kind can be drawn at random. */
    private final int[] partition;

    private final int[] slots;
    private int stops;
    private double length;
    private double prize;

    private final SiteStack touched;
    private final int[] markedNext;
    private final int[] markedPrevious;
    private double markedLength;
    private double markedPrize;

    /** The sites at a new edge, near which the order may be improvable. */
    private final SiteStack unsettled;

    Route(Problem problem) {
        this.problem = problem;
        distances = problem.distances();
        int size = problem.size();
        next = new int[size];
        previous = new int[size];
        partition = new int[size];
        slots = new int[size];
        markedNext = new int[size];
        markedPrevious = new int[size];
        touched = new SiteStack(size);
        unsettled = new SiteStack(size);
        load(new int[] {0});
    }

    void load(int[] order) {
        Arrays.fill(next, NONE);
        Arrays.setAll(partition, site -> site);
        Arrays.setAll(slots, site -> site);
        stops = 1;
        length = 0;
        prize = problem.prize(0);
        link(0, 0);
        for (int stop = 1; stop < order.length; stop++) {
            insert(order[stop], order[stop - 1]);
        }
        mark();
    }

    /** The route as a tour, unless it proves over the budget once free of the rounding of the running sums. */
    Optional<Tour> measure() {
        int[] order = order();
        return problem.goal() instanceof Goal.Budget budget && problem.length(order) > budget.tolerantLength()
                ? Optional.empty()
                : Optional.of(problem.tour(order));
    }

    int[] order() {
        int[] order = new int[stops];
        for (int stop = 1; stop < stops; stop++) {
            order[stop] = next[order[stop - 1]];
        }
        return order;
    }

    boolean visits(int site) {
        return next[site] != NONE;
    }

    int next(int site) {
        return next[site];
    }

    int previous(int site) {
        return previous[site];
    }

    int beside(int site, boolean forward) {
        return forward ? next[site] : previous[site];
    }

    /** Below {@link #stops} the visited sites, the depot first; from there on the others. */
    int siteAt(int slot) {
        return partition[slot];
    }

    int stops() {
        return stops;
    }

    double length() {
        return length;
    }

    double prize() {
        return prize;
    }

    SiteStack unsettled() {
        return unsettled;
    }

    /** How much longer the way from one site to another becomes by a third. */
    double detour(int from, int site, int to) {
        return distances.between(from, site) + distances.between(site, to) - distances.between(from, to);
    }

    void insert(int site, int after) {
        int before = next[after];
        length += detour(after, site, before);
        prize += problem.prize(site);
        link(after, site);
        link(site, before);
        moveToSlot(site, stops++);
    }

    void remove(int site) {
        length -= detour(previous[site], site, next[site]);
        prize -= problem.prize(site);
        link(previous[site], next[site]);
        touch(site);
        next[site] = NONE;
        moveToSlot(site, --stops);
    }

    /** Moves the stretch from first to last behind a site that is neither in it nor just before it. */
    void move(int first, int last, int after) {
        int before = next[after];
        int left = previous[first];
        int right = next[last];
        length += distances.between(left, right)
                + distances.between(after, first)
                + distances.between(last, before)
                - distances.between(left, first)
                - distances.between(last, right)
                - distances.between(after, before);
        link(left, right);
        link(after, first);
        link(last, before);
    }

    /** Reverses the stretch from first to last, or the rest of the ring if that is shorter. Needs symmetry. */
    void reverse(int first, int last) {
        int left = previous[first];
        int right = next[last];
        int inside = first;
        for (int outside = right; inside != last && outside != left; outside = next[outside]) {
            inside = next[inside];
        }
        if (inside == last) {
            flip(left, first, last, right);
        } else {
            flip(last, right, left, first);
        }
    }

    private void flip(int left, int first, int last, int right) {
        length += distances.between(left, last)
                + distances.between(first, right)
                - distances.between(left, first)
                - distances.between(last, right);
        for (int site = first; site != right; site = previous[site]) {
            touch(site);
            int following = next[site];
            next[site] = previous[site];
            previous[site] = following;
        }
        link(left, last);
        link(first, right);
    }

    /** Makes the present tour the one that {@link #undo} returns to. */
    void mark() {
        touched.clear();
        markedLength = length;
        markedPrize = prize;
    }

    void undo() {
        while (!touched.isEmpty()) {
            int site = touched.pop();
            boolean visited = markedNext[site] != NONE;
            if (visited != visits(site)) {
                moveToSlot(site, visited ? stops++ : --stops);
            }
            next[site] = markedNext[site];
            previous[site] = markedPrevious[site];
        }
        length = markedLength;
        prize = markedPrize;
        unsettled.clear();
    }

    private void link(int from, int to) {
        touch(from);
        touch(to);
        next[from] = to;
        previous[to] = from;
        unsettled.add(from);
        unsettled.add(to);
    }

    /** Whether a site has the same two neighbours as at the mark. */
    boolean isAsMarked(int site) {
        return !touched.contains(site) || (next[site] == markedNext[site] && previous[site] == markedPrevious[site]);
    }

    private void touch(int site) {
        if (touched.add(site)) {
            markedNext[site] = next[site];
            markedPrevious[site] = previous[site];
        }
    }

    private void moveToSlot(int site, int slot) {
        int displaced = partition[slot];
        partition[slots[site]] = displaced;
        slots[displaced] = slots[site];
        partition[slot] = site;
        slots[site] = slot;
    }
}
