package dev.gannet.envs.tours;

import org.apache.commons.rng.UniformRandomProvider;

/** Drops sites from a route that breaks its limit, until it does not. */
final class Trimmer {
    /** The most sites compared for one choice, which bounds the work on long tours. */
    private static final int WINDOW = 128;

    private final Route route;
    private final Problem problem;
    private final Rules rules;
    private final UniformRandomProvider random;

    Trimmer(Route route, Problem problem, UniformRandomProvider random) {
        this.route = route;
        this.problem = problem;
        this.random = random;
        rules = Rules.of(problem);
    }

    /**
     * Drops the least appealing site again and again.
     *
     * @param spared sites that go only if no other can
     * @param dropped receives the sites that went
     */
    void dropSites(SiteStack spared, SiteStack dropped) {
        while (rules.room(route) < 0 && route.stops() > 1) {
            double excess = -rules.room(route);
            int choices = route.stops() - 1;
            int slot = 1 + random.nextInt(choices);
            int worst = route.siteAt(slot);
            double worstAppeal = Double.POSITIVE_INFINITY;
            for (int count = Math.min(choices, WINDOW); count > 0; count--) {
                int site = route.siteAt(slot);
                slot = slot == choices ? 1 : slot + 1;
                double detour = route.detour(route.previous(site), site, route.next(site));
                // Freeing more than is needed earns nothing.
                double appeal = rules.appeal(problem.prize(site), rules.use(1, detour) > excess ? excess : detour);
                if (appeal < worstAppeal && !spared.contains(site)) {
                    worstAppeal = appeal;
                    worst = site;
                }
            }
            route.remove(worst);
            dropped.add(worst);
        }
    }

    /**
     * Drops the least appealing stretch that is enough alone, if there is one. A far group of sites can only go like
     * this, since dropping any one of them saves next to nothing.
     */
    void dropStretch(SiteStack spared, SiteStack dropped) {
        double excess = -rules.room(route);
        if (excess <= 0) {
            return;
        }
        Distances distances = problem.distances();
        int left = route.stops() <= WINDOW ? 0 : route.siteAt(random.nextInt(route.stops()));
        int last = left;
        int sites = 0;
        double prize = 0;
        double way = 0;
        int bestLeft = Route.NONE;
        int bestSites = 0;
        double bestAppeal = Double.POSITIVE_INFINITY;
        for (int count = Math.min(route.stops() - 1, 2 * WINDOW); count > 0; count--) {
            int added = route.next(last);
            way += distances.between(last, added);
            prize += problem.prize(added);
            sites++;
            last = added;
            if (added == 0 || spared.contains(added)) {
                left = added;
                sites = 0;
                prize = 0;
                way = 0;
            }
            int right = route.next(last);
            while (sites > 0) {
                double detour = way + distances.between(last, right) - distances.between(left, right);
                if (rules.use(sites, detour) < excess) {
                    break;
                }
                double appeal = rules.appeal(prize, detour);
                if (appeal < bestAppeal) {
                    bestAppeal = appeal;
                    bestLeft = left;
                    bestSites = sites;
                }
                int first = route.next(left);
                way -= distances.between(left, first);
                prize -= problem.prize(first);
                sites--;
                left = first;
            }
        }
        for (int count = 0; count < bestSites; count++) {
            int site = route.next(bestLeft);
            route.remove(site);
            dropped.add(site);
        }
    }
}
