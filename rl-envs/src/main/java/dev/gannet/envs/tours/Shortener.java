package dev.gannet.envs.tours;

/** Shortens a route by 2-opt and or-opt moves. It looks only at sites whose edges changed, and at their neighbours. */
final class Shortener {
    private static final int LONGEST_STRETCH = 3;

    private final Route route;
    private final Distances distances;
    private final int[][] neighbours;

    Shortener(Route route, Distances distances, int[][] neighbours) {
        this.route = route;
        this.distances = distances;
        this.neighbours = neighbours;
    }

    /** Whether any move was made. */
    boolean shorten() {
        boolean moved = false;
        SiteStack unsettled = route.unsettled();
        while (!unsettled.isEmpty()) {
            int site = unsettled.pop();
            if (route.visits(site) && !route.isAsMarked(site)) {
                moved |= improve(site, true) || improve(site, false);
            }
        }
        return moved;
    }

    /** Tries to replace one of a site's edges by a shorter one. */
    private boolean improve(int site, boolean forward) {
        int old = route.beside(site, forward);
        double oldEdge = edge(site, old, forward);
        // A gain that is only rounding could be undone by the next move, for ever.
        double leastGain = 1e-9 * oldEdge + 1e-14 * route.length();
        for (int near : neighbours[site]) {
            double gain = oldEdge - edge(site, near, forward) - leastGain;
            if (gain <= 0) {
                return false;
            }
            if (route.visits(near)
                    && ((distances.symmetric() && twoOpt(site, old, near, forward, gain))
                            || orOpt(site, old, near, forward, gain))) {
                return true;
            }
        }
        return false;
    }

    private boolean twoOpt(int site, int old, int near, boolean forward, double gain) {
        int beyond = route.beside(near, forward);
        if (beyond == site || gain + distances.between(near, beyond) <= distances.between(old, beyond)) {
            return false;
        }
        route.reverse(forward ? old : near, forward ? near : old);
        return true;
    }

    /** Moves a stretch that ends at the site, so that the site comes beside its near one. */
    private boolean orOpt(int site, int old, int near, boolean forward, double gain) {
        int kept = route.beside(near, !forward);
        int turned = route.beside(near, forward);
        int end = site;
        for (int count = 0; count < LONGEST_STRETCH && end != near && end != kept; count++) {
            int rest = route.beside(end, !forward);
            if (rest == old) {
                return false;
            }
            double cut = gain + edge(rest, end, forward) - edge(rest, old, forward);
            int first = forward ? end : site;
            int last = forward ? site : end;
            if (cut + edge(kept, near, forward) > edge(kept, end, forward)) {
                route.move(first, last, forward ? kept : near);
                return true;
            }
            if (distances.symmetric()
                    && rest != near
                    && cut + distances.between(near, turned) > distances.between(end, turned)) {
                route.move(first, last, forward ? near : turned);
                route.reverse(first, last);
                return true;
            }
            end = rest;
        }
        return false;
    }

    /** The edge from one site to another as seen when walking the ring forward or backward. */
    private double edge(int from, int to, boolean forward) {
        return forward ? distances.between(from, to) : distances.between(to, from);
    }
}
