package dev.gannet.envs.tours;

/** Held and Karp's dynamic programme over every subset of the sites, for up to about 16 of them. */
final class ExactSolver {
    private ExactSolver() {}

    static double bestObjective(Problem problem) {
        int others = problem.size() - 1;
        Distances distances = problem.distances();
        double[][] shortest = new double[1 << others][others];
        double best = Double.POSITIVE_INFINITY;
        for (int subset = 0; subset < 1 << others; subset++) {
            double length = subset == 0 ? 0 : Double.POSITIVE_INFINITY;
            double prize = problem.prize(0);
            for (int last = 0; last < others; last++) {
                if ((subset >> last & 1) == 0) {
                    continue;
                }
                int rest = subset ^ 1 << last;
                double way = rest == 0 ? distances.between(0, last + 1) : Double.POSITIVE_INFINITY;
                for (int before = 0; before < others; before++) {
                    if ((rest >> before & 1) == 1) {
                        way = Math.min(way, shortest[rest][before] + distances.between(before + 1, last + 1));
                    }
                }
                shortest[subset][last] = way;
                length = Math.min(length, way + distances.between(last + 1, 0));
                prize += problem.prize(last + 1);
            }
            boolean allowed = problem.goal() instanceof Goal.Budget budget
                    ? length <= budget.length()
                    : Integer.bitCount(subset) + 1 == ((Goal.Share) problem.goal()).stops(problem.size());
            if (allowed) {
                best = Math.min(best, problem.goal().objective(length, prize));
            }
        }
        return best;
    }
}
