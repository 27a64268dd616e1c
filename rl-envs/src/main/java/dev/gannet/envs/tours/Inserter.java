package dev.gannet.envs.tours;

import org.apache.commons.rng.UniformRandomProvider;

/** Adds sites to a route, each where it makes the least detour. */
final class Inserter {
    /** How many visited neighbours of a site offer it their edges. */
    private static final int HOSTS = 4;

    private final Route route;
    private final Problem problem;
    private final Rules rules;
    private final int[][] neighbours;
    private final UniformRandomProvider random;
    private final SiteStack candidates;
    private final double[] detours;
    private final int[] places;
    private final double[] blurredPrizes;

    Inserter(Route route, Problem problem, int[][] neighbours, UniformRandomProvider random) {
        this.route = route;
        this.problem = problem;
        this.neighbours = neighbours;
        this.random = random;
        rules = Rules.of(problem);
        candidates = new SiteStack(problem.size());
        detours = new double[problem.size()];
        places = new int[problem.size()];
        blurredPrizes = new double[problem.size()];
    }

    /** Adds one site whatever it costs. */
    void insert(int site) {
        if (!locateNearby(site)) {
            locateAnywhere(site);
        }
        route.insert(site, places[site]);
    }

    /** Adds one site whatever it costs, trying every edge: a long one may pass it with both ends far away. */
    void insertAnywhere(int site) {
        locateNearby(site);
        locateAnywhere(site);
        route.insert(site, places[site]);
    }

    /** Makes a site a candidate of the next {@link #fill}, unless it is visited. */
    void offer(int site) {
        if (!route.visits(site)) {
            candidates.add(site);
        }
    }

    /**
     * Adds the most appealing candidate while any fits, and forgets the rest.
     *
     * @param noise by what share prizes may be misjudged
     * @param excess by how much the limit may be broken
     */
    void fill(double noise, double excess) {
        for (int index = 0; index < candidates.size(); index++) {
            int site = candidates.get(index);
            blurredPrizes[site] = problem.prize(site) * (1 + noise * (2 * random.nextDouble() - 1));
            if (!locateNearby(site) && route.stops() <= 2 * HOSTS) {
                locateAnywhere(site);
            }
        }
        for (int index = mostAppealing(excess); index != Route.NONE; index = mostAppealing(excess)) {
            int site = candidates.take(index);
            int after = places[site];
            int before = route.next(after);
            route.insert(site, after);
            for (int other = 0; other < candidates.size(); other++) {
                int candidate = candidates.get(other);
                if (places[candidate] == after) {
                    detours[candidate] = Double.POSITIVE_INFINITY;
                }
                consider(candidate, after, site);
                consider(candidate, site, before);
            }
        }
        candidates.clear();
    }

    private int mostAppealing(double excess) {
        double room = rules.room(route) + excess;
        int best = Route.NONE;
        double bestAppeal = Double.NEGATIVE_INFINITY;
        for (int index = 0; index < candidates.size(); index++) {
            int site = candidates.get(index);
            if (rules.use(1, detours[site]) <= room) {
                double appeal = rules.appeal(blurredPrizes[site], detours[site]);
                if (appeal > bestAppeal) {
                    bestAppeal = appeal;
                    best = index;
                }
            }
        }
        return best;
    }

    private boolean locateNearby(int site) {
        detours[site] = Double.POSITIVE_INFINITY;
        places[site] = Route.NONE;
        int hosts = 0;
        for (int near : neighbours[site]) {
            if (route.visits(near)) {
                consider(site, near, route.next(near));
                consider(site, route.previous(near), near);
                if (++hosts == HOSTS) {
                    break;
                }
            }
        }
        return hosts > 0;
    }

    private void locateAnywhere(int site) {
        for (int slot = 0; slot < route.stops(); slot++) {
            int from = route.siteAt(slot);
            consider(site, from, route.next(from));
        }
    }

    private void consider(int site, int from, int to) {
        double detour = route.detour(from, site, to);
        if (detour < detours[site]) {
            detours[site] = detour;
            places[site] = from;
        }
    }
}
