package dev.gannet.planning.cover;

import dev.gannet.core.Seeds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Anneals a few first walks briefly, the most promising of them at length, and then takes turns out of it. */
final class CoverSearch {
    private static final double COLD_STEPS = 0.15;
    private static final double FROZEN_STEPS = 0.02;

    /** The least price of a turn while annealing, which keeps lanes from dissolving. */
    private static final double LEAST_TURN_PRICE = 0.04;

    private static final double TRIAL_SHARE = 0.07;
    private static final double STRAIGHTENING_SHARE = 0.25;
    private static final int WORK_BETWEEN_LOOKS = 5000;

    private final CellGraph graph;
    private final Distances distances;
    private final boolean returns;
    private final double turnPrice;
    private final long seed;
    private final Budget budget;
    private final Comparator<Walk> byCost;

    CoverSearch(CellGraph graph, Distances distances, boolean returns, double turnPrice, long seed, Budget budget) {
        this.graph = graph;
        this.distances = distances;
        this.returns = returns;
        this.turnPrice = turnPrice;
        this.seed = seed;
        this.budget = budget;
        byCost = byCost(turnPrice);
    }

    static Comparator<Walk> byCost(double turnPrice) {
        return Comparator.<Walk>comparingDouble(walk -> walk.size() + turnPrice * walk.turns())
                .thenComparingInt(Walk::turns);
    }

    /** A walk that costs no more than the given one. */
    Walk improve(Walk classical) {
        int start = classical.cell(0);
        List<Walk> firsts = new ArrayList<>(List.of(classical, loops(new Walk(graph, start))));
        if (!returns) {
            Walk spine = new Walk(graph, start);
            distances.walkTo(spine, graph.byDistanceFrom(start)[graph.size - 1]);
            firsts.add(loops(spine));
        }
        Walk best = classical;
        for (Walk first : firsts) {
            best = better(best, first);
            best = better(best, anneal(first, budget.progress() + TRIAL_SHARE, COLD_STEPS));
        }
        // Only a small map has the time to cool down from a high temperature.
        double hot = 0.35 + 0.55 * Math.min(1, 3000.0 / graph.size);
        return straighten(anneal(best, 1 - STRAIGHTENING_SHARE, hot));
    }

    private Walk loops(Walk spine) {
        Walk best = loops(spine, 0, 0);
        for (int layout = 1; layout < 4 && !budget.late(); layout++) {
            best = better(best, loops(spine, layout & 1, layout >> 1));
        }
        return best;
    }

    private Walk loops(Walk spine, int axis, int parity) {
        return Tour.walk(graph, distances, new LoopCover(graph).order(spine, axis, parity), returns);
    }

    private Walk anneal(Walk walk, double until, double firstTemperature) {
        return run(walk, until, (annealer, share) -> {
            double temperature =
                    share > 0.97 ? FROZEN_STEPS : firstTemperature + share * (COLD_STEPS - firstTemperature);
            annealer.set(temperature * (1 + turnPrice), Math.max(turnPrice, LEAST_TURN_PRICE), true);
            long end = annealer.work() + WORK_BETWEEN_LOOKS;
            boolean jumps = true;
            while (annealer.work() < end && (jumps || turnPrice > 0)) {
                jumps = annealer.workOnAJump();
                for (int i = 0; i < 8 && turnPrice > 0; i++) {
                    annealer.workOnATurn();
                }
            }
            return jumps || turnPrice > 0;
        });
    }

    private Walk straighten(Walk walk) {
        return run(walk, 1, (annealer, share) -> {
            double price = Math.max(turnPrice, LEAST_TURN_PRICE);
            annealer.set(0.4 * price * (1 - share), price, turnPrice > 0);
            for (long end = annealer.work() + WORK_BETWEEN_LOOKS; annealer.work() < end; ) {
                annealer.workOnATurn();
            }
            return true;
        });
    }

    private interface Spell {
        /** Works for a moment at this share of a phase, and tells whether there is more to gain. */
        boolean work(Annealer annealer, double share);
    }

    private Walk run(Walk walk, double until, Spell spell) {
        double from = budget.progress();
        if (from >= Math.min(1, until)) {
            return walk;
        }
        Tour tour = new Tour(graph, distances, firstVisits(walk), returns);
        Annealer annealer = new Annealer(graph, distances, tour, Seeds.derive(seed, walk.size()));
        boolean more = true;
        for (double now = from; now < Math.min(1, until) && more; now = budget.progress()) {
            long before = annealer.work();
            more = spell.work(annealer, (now - from) / (until - from));
            budget.spend(annealer.work() - before);
        }
        return better(walk, Tour.walk(graph, distances, tour.sequence.toArray(), returns));
    }

    private int[] firstVisits(Walk walk) {
        int[] order = new int[graph.size];
        boolean[] seen = new boolean[graph.size];
        for (int i = 0, count = 0; i < walk.size(); i++) {
            if (!seen[walk.cell(i)]) {
                seen[walk.cell(i)] = true;
                order[count++] = walk.cell(i);
            }
        }
        return order;
    }

    private Walk better(Walk first, Walk second) {
        return byCost.compare(first, second) <= 0 ? first : second;
    }
}
