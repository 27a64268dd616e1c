package dev.gannet.envs.tours;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;

/** Builds first tours. Where not all sites fit, each favours those on the way to two random ones, so that they differ. */
final class Construction {
    private final Problem problem;
    private final int[][] neighbours;
    private final Rules rules;

    /** The depot, then the sites that a trip to them alone can afford. */
    private final int[] inRange;

    Construction(Problem problem, int[][] neighbours) {
        this.problem = problem;
        this.neighbours = neighbours;
        rules = Rules.of(problem);
        Route empty = new Route(problem);
        inRange = IntStream.range(0, problem.size())
                .filter(site -> rules.use(1, empty.detour(0, site, 0)) <= rules.room(empty))
                .toArray();
    }

    int sitesInRange() {
        return inRange.length;
    }

    Tour build(UniformRandomProvider random) {
        Route route = new Route(problem);
        int[] wanted = byPreference(route, random);
        Inserter inserter = new Inserter(route, problem, neighbours, random);
        Shortener shortener = new Shortener(route, problem.distances(), neighbours);
        int count = rules instanceof Rules.Quota quota ? quota.stops() - 1 : wanted.length;
        // Batches grow with the tour and are inserted in random order, which makes shorter tours than a sweep does.
        for (int from = 0; from < count && rules.room(route) >= 0; ) {
            int to = rules instanceof Rules.Quota ? count : Math.min(count, from + 4 + from / 4);
            ArraySampler.shuffle(random, wanted, from, to);
            for (; from < to; from++) {
                inserter.insert(wanted[from]);
            }
            shortener.shorten();
        }
        new Trimmer(route, problem, random).dropSites(new SiteStack(problem.size()), new SiteStack(problem.size()));
        return route.measure().orElseGet(() -> problem.tour(0));
    }

    private int[] byPreference(Route route, UniformRandomProvider random) {
        int first = inRange[random.nextInt(inRange.length)];
        int second = inRange[random.nextInt(inRange.length)];
        double prizePower = random.nextDouble();
        double blur = 0.05 * (route.detour(0, first, 0) + route.detour(0, second, 0));
        double[] keys = new double[problem.size()];
        for (int site : inRange) {
            double detour = Math.min(
                    route.detour(first, site, second),
                    Math.min(route.detour(0, site, first), route.detour(second, site, 0)));
            keys[site] = (detour + blur * random.nextDouble()) / Math.pow(problem.prize(site) + 1e-100, prizePower);
        }
        return Arrays.stream(inRange, 1, inRange.length)
                .boxed()
                .sorted(Comparator.comparingDouble(site -> keys[site]))
                .mapToInt(Integer::intValue)
                .toArray();
    }
}
