package dev.gannet.envs.tours;

import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** The random changes that a search tries. Each is repaired and shortened at once, and touches few sites. */
final class Perturbations {
    private static final double GRAFT_SHARE = 0.12;
    private static final double REORDER_SHARE = 0.15;
    private static final double FORCE_SHARE = 0.35;
    private static final double MOST_NOISE = 0.6;
    private static final int RANDOM_OFFERS = 16;
    private static final int LONGEST_REMOVED = 10;
    private static final int LONGEST_SWAPPED_STRETCH = 30;
    private static final int MOST_FORCED = 12;
    private static final int LONGEST_GRAFT = 60;
    private static final int NEIGHBOURS_OFFERED = 5;

    /** The most stops of a route that is scanned whole for one insertion. */
    private static final int MOST_SCANNED = 500;

    private final Route route;
    private final int size;
    private final Rules rules;
    private final int[][] neighbours;
    private final UniformRandomProvider random;
    private final Inserter inserter;
    private final Trimmer trimmer;
    private final Shortener shortener;
    private final SiteStack removed;
    private final SiteStack forced;
    private final boolean visitsAll;

    Perturbations(Route route, Problem problem, int[][] neighbours, UniformRandomProvider random) {
        this.route = route;
        this.neighbours = neighbours;
        this.random = random;
        size = problem.size();
        rules = Rules.of(problem);
        inserter = new Inserter(route, problem, neighbours, random);
        trimmer = new Trimmer(route, problem, random);
        shortener = new Shortener(route, problem.distances(), neighbours);
        removed = new SiteStack(size);
        forced = new SiteStack(size);
        visitsAll = rules instanceof Rules.Quota quota && quota.stops() == size;
    }

    /**
     * Makes one change.
     *
     * @param donors the orders of other good tours, to borrow stretches from
     */
    void perturb(List<int[]> donors) {
        removed.clear();
        forced.clear();
        double roll = random.nextDouble();
        if (roll < GRAFT_SHARE && !donors.isEmpty()) {
            graft(donors.get(random.nextInt(donors.size())));
        } else if (route.stops() == size ? visitsAll || roll < 0.9 : roll < GRAFT_SHARE + REORDER_SHARE) {
            reorder();
        } else if (route.stops() < size && roll > 1 - FORCE_SHARE) {
            forceGroup();
        } else {
            replace();
        }
        shortener.shorten();
        if (!visitsAll) {
            repair();
        }
    }

    private void reorder() {
        if (route.stops() >= 4 && random.nextInt(3) == 0) {
            swapStretches();
        } else {
            ruin();
            while (!removed.isEmpty()) {
                inserter.insert(removed.take(random.nextInt(removed.size())));
            }
        }
    }

    /** The double bridge, which 2-opt and or-opt cannot take back in one move. */
    private void swapStretches() {
        int longest = Math.min(LONGEST_SWAPPED_STRETCH, (route.stops() - 1) / 2);
        int first = anyStop();
        int last = walk(first, random.nextInt(longest));
        route.move(first, last, walk(last, 1 + random.nextInt(longest)));
    }

    /** Removes a stretch from each of a few strands of the route that pass one place. */
    private void ruin() {
        int centre = anyStop();
        int longest = random.nextInt(16) == 0 ? 4 * LONGEST_REMOVED : LONGEST_REMOVED;
        int stretches = random.nextInt(3);
        removeStretch(centre, 1 + random.nextInt(longest));
        for (int index = 0; index < neighbours[centre].length && stretches > 0; index++) {
            int near = neighbours[centre][index];
            if (route.visits(near)) {
                removeStretch(near, 1 + random.nextInt(LONGEST_REMOVED / 2));
                stretches--;
            }
        }
    }

    private void removeStretch(int start, int sites) {
        boolean forward = random.nextBoolean();
        int site = start;
        for (int count = 0; count < sites && route.stops() > 1; count++) {
            int following = route.beside(site, forward);
            if (site != 0) {
                route.remove(site);
                removed.add(site);
            }
            site = following;
        }
    }

    /** Frees some room and fills it, often by too much, with what appeals most under blurred prizes. */
    private void replace() {
        double typicalUse = rules.use(1, route.length() / route.stops());
        ruin();
        if (random.nextBoolean()) {
            shortener.shorten();
        }
        offerCandidates(random.nextInt(3) > 0);
        inserter.fill(
                MOST_NOISE * random.nextDouble(), random.nextBoolean() ? 0 : 2 * typicalUse * random.nextDouble());
    }

    /** Adds an unvisited site and some near it, which the repair then swaps for others. */
    private void forceGroup() {
        int centre = anyUnvisited();
        if (route.stops() <= MOST_SCANNED) {
            inserter.insertAnywhere(centre);
        } else {
            for (int tries = 0; tries < 100 && !hasVisitedNeighbour(centre); tries++) {
                centre = anyUnvisited();
            }
            inserter.insert(centre);
        }
        forced.add(centre);
        int more = random.nextBoolean() ? 0 : random.nextInt(random.nextInt(8) == 0 ? 3 * MOST_FORCED : MOST_FORCED);
        for (int index = 0; index < Math.min(more, neighbours[centre].length); index++) {
            int near = neighbours[centre][index];
            if (!route.visits(near)) {
                inserter.insert(near);
                forced.add(near);
            }
        }
    }

    private boolean hasVisitedNeighbour(int site) {
        for (int near : neighbours[site]) {
            if (route.visits(near)) {
                return true;
            }
        }
        return false;
    }

    /** Copies a stretch of another tour into this one. */
    private void graft(int[] donor) {
        int stop = random.nextInt(donor.length);
        int after = donor[stop];
        if (!route.visits(after)) {
            inserter.insert(after);
        }
        for (int count = random.nextInt(Math.min(LONGEST_GRAFT, donor.length)); count > 0; count--) {
            int site = donor[++stop % donor.length];
            if (site == 0) {
                return;
            }
            if (route.next(after) != site) {
                if (route.visits(site)) {
                    route.remove(site);
                }
                route.insert(site, after);
            }
            forced.add(site);
            after = site;
        }
    }

    private void repair() {
        if (rules.room(route) < 0) {
            if (random.nextInt(4) == 0) {
                forced.clear();
            }
            if (random.nextInt(3) == 0) {
                trimmer.dropStretch(forced, removed);
            }
            trimmer.dropSites(forced, removed);
            shortener.shorten();
        }
        if (rules.room(route) > 0) {
            offerCandidates(true);
            inserter.fill(0, 0);
            shortener.shorten();
        }
    }

    /** Offers the sites around those that changed, and some from anywhere. */
    private void offerCandidates(boolean removedToo) {
        for (int index = 0; index < removed.size(); index++) {
            if (removedToo) {
                inserter.offer(removed.get(index));
            }
            offerNeighbours(removed.get(index));
        }
        for (int index = 0; index < forced.size(); index++) {
            offerNeighbours(forced.get(index));
        }
        for (int count = Math.min(RANDOM_OFFERS, size - route.stops()); count > 0; count--) {
            inserter.offer(anyUnvisited());
        }
    }

    private void offerNeighbours(int site) {
        for (int index = 0; index < Math.min(NEIGHBOURS_OFFERED, neighbours[site].length); index++) {
            if (!removed.contains(neighbours[site][index])) {
                inserter.offer(neighbours[site][index]);
            }
        }
    }

    private int anyStop() {
        return route.siteAt(random.nextInt(route.stops()));
    }

    private int anyUnvisited() {
        // Where the route is a small part of a large field, an even draw would hardly ever come near it.
        if (size > 4 * route.stops() && random.nextBoolean()) {
            int site = anyStop();
            for (int hop = random.nextInt(3); hop >= 0; hop--) {
                site = neighbours[site][random.nextInt(neighbours[site].length)];
            }
            if (!route.visits(site)) {
                return site;
            }
        }
        return route.siteAt(random.nextInt(route.stops(), size));
    }

    private int walk(int from, int steps) {
        int site = from;
        for (int step = 0; step < steps; step++) {
            site = route.next(site);
        }
        return site;
    }
}
