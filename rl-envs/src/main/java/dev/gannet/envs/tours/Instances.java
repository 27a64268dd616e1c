package dev.gannet.envs.tours;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;

/** Random problems as the literature draws them. A size counts the sites besides the depot, but for the TSP. */
public final class Instances {
    private Instances() {}

    /** Kool et al.'s orienteering problem: sites and depot uniform in the unit square, prizes growing with distance. */
    public static Problem orienteering(int sites, double budget, long seed) {
        List<Site> points = uniform(1 + Checks.between("sites", sites, 1, Distances.MAX_SITES - 1), Seeds.random(seed));
        Site depot = points.get(0);
        double farthest = points.stream().mapToDouble(depot::distanceTo).max().orElseThrow();
        List<Site> prized = new ArrayList<>(List.of(depot));
        for (Site point : points.subList(1, points.size())) {
            prized.add(new Site(point.x(), point.y(), remoteness(depot.distanceTo(point), farthest) / 100));
        }
        return Problem.of(prized, Goal.budget(budget));
    }

    /** The travelling salesman's problem over points uniform in the unit square. */
    public static Problem salesman(int sites, long seed) {
        return Problem.of(
                uniform(Checks.between("sites", sites, 1, Distances.MAX_SITES), Seeds.random(seed)), Goal.visitAll());
    }

    /** From 1 at the depot to 100 at the farthest site, in whole steps. */
    static double remoteness(double distance, double farthest) {
        return farthest == 0 ? 1 : 1 + Math.floor(99 * (distance / farthest));
    }

    private static List<Site> uniform(int count, UniformRandomProvider random) {
        return Stream.generate(() -> new Site(random.nextDouble(), random.nextDouble(), 0))
                .limit(count)
                .toList();
    }
}
