package dev.gannet.planning.collect;

import dev.gannet.core.Checks;
import dev.gannet.envs.tours.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Sorties that visit sites, each from home to home, within the battery, the autopilot's items and one budget for all. */
final class Roster {
    /** Home is at both ends of the sites. Immutable, so that copies share it. */
    private static final class Round {
        final int[] sites;
        final Legs.Cost cost;

        Round(int[] sites, Legs.Cost cost) {
            this.sites = sites;
            this.cost = cost;
        }
    }

    private record Place(int round, int at, double metres) {}

    private final Legs legs;
    private final Problem problem;
    private final double budgetMetres;
    private final List<Round> rounds;
    private final BitSet visited;
    private double metres;
    private double prize;

    /** With only the depot visited, first of all if it is not home. */
    Roster(Legs legs, Problem problem, double budgetMetres) {
        this.legs = legs;
        this.problem = problem;
        this.budgetMetres = budgetMetres;
        rounds = new ArrayList<>(List.of(new Round(new int[] {legs.home(), legs.home()}, Legs.Cost.NONE)));
        visited = new BitSet();
        visited.set(0);
        Checks.that(
                legs.home() == 0 || put(0, 0, 1),
                "the way from home to the depot and back, %.0f m, is over the budget or too long for the battery",
                2 * legs.between(legs.home(), 0).metres());
    }

    Roster(Roster other) {
        legs = other.legs;
        problem = other.problem;
        budgetMetres = other.budgetMetres;
        rounds = new ArrayList<>(other.rounds);
        visited = (BitSet) other.visited.clone();
        metres = other.metres;
        prize = other.prize;
    }

    /** Each sortie's sites, with home at both ends. There is one even if it goes nowhere. */
    List<List<Integer>> sorties() {
        List<Round> flown =
                rounds.stream().filter(round -> round.sites.length > 2).toList();
        return (flown.isEmpty() ? rounds.subList(0, 1) : flown)
                .stream()
                        .map(round -> Arrays.stream(round.sites).boxed().toList())
                        .toList();
    }

    double metres() {
        return metres;
    }

    double prize() {
        return prize;
    }

    int stops() {
        return visited.cardinality();
    }

    boolean visits(int site) {
        return visited.get(site);
    }

    /** Adds a site at the end of the last sortie, or else as a new one, if it fits. */
    boolean append(int site) {
        int last = rounds.size() - 1;
        return put(site, last, rounds.get(last).sites.length - 1)
                || (metres
                                        + legs.between(legs.home(), site).metres()
                                        + legs.between(site, legs.home()).metres()
                                <= budgetMetres
                        && put(site, spare(), 1));
    }

    /** Adds a site where it costs least, if it fits anywhere. */
    boolean insert(int site) {
        spare();
        List<Place> places = new ArrayList<>();
        for (int round = 0; round < rounds.size(); round++) {
            places.add(cheapest(site, round));
        }
        places.sort(Comparator.comparingDouble(Place::metres));
        return places.stream()
                .filter(place -> metres + 0.99 * place.metres <= budgetMetres)
                .anyMatch(place -> put(site, place.round, place.at));
    }

    /** About what a site would add to the length. */
    double detourMetres(int site) {
        return IntStream.range(0, rounds.size())
                .mapToDouble(round -> cheapest(site, round).metres)
                .min()
                .orElseThrow();
    }

    /** Takes out a stretch of up to so many sites around one, some of them before it, and returns them. */
    int[] remove(int site, int before, int count) {
        for (int round = 0; round < rounds.size(); round++) {
            int[] sites = rounds.get(round).sites;
            for (int at = firstFree(round); at < sites.length - 1; at++) {
                if (sites[at] == site) {
                    int first = Math.max(firstFree(round), at - before);
                    return remove(round, sites, first, Math.min(sites.length - 1, first + count));
                }
            }
        }
        return new int[0];
    }

    private int[] remove(int round, int[] sites, int first, int end) {
        Legs.Cost cost = rounds.get(round).cost.plus(legs.between(sites[first - 1], sites[end]));
        for (int at = first; at <= end; at++) {
            cost = cost.minus(legs.between(sites[at - 1], sites[at]));
        }
        int[] kept = new int[sites.length - end + first];
        Arrays.setAll(kept, at -> sites[at < first ? at : at + end - first]);
        // Over hills, the direct way may cost more than the one through the sites.
        if (!replace(round, new Round(kept, kept.length == 2 ? Legs.Cost.NONE : cost))) {
            return new int[0];
        }
        int[] removed = Arrays.copyOfRange(sites, first, end);
        for (int site : removed) {
            visited.clear(site);
            prize -= problem.prize(site);
        }
        if (kept.length == 2 && rounds.size() > 1) {
            rounds.remove(round);
        }
        return removed;
    }

    private Place cheapest(int site, int round) {
        int[] sites = rounds.get(round).sites;
        int best = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int at = firstFree(round); at < sites.length; at++) {
            double added = legs.estimateMetres(site, sites[at - 1])
                    + legs.estimateMetres(site, sites[at])
                    - legs.estimateMetres(sites[at - 1], sites[at]);
            best = added < least ? at : best;
            least = Math.min(least, added);
        }
        return new Place(round, best, least);
    }

    private boolean put(int site, int round, int at) {
        int[] sites = rounds.get(round).sites;
        Legs.Cost cost = rounds.get(round)
                .cost
                .plus(legs.between(sites[at - 1], site))
                .plus(legs.between(site, sites[at]))
                .minus(legs.between(sites[at - 1], sites[at]));
        if (!allows(round, cost)) {
            return false;
        }
        int[] longer = new int[sites.length + 1];
        Arrays.setAll(longer, i -> i == at ? site : sites[i < at ? i : i - 1]);
        visited.set(site);
        prize += problem.prize(site);
        return replace(round, new Round(longer, cost));
    }

    private boolean allows(int round, Legs.Cost cost) {
        return legs.fits(cost)
                && metres + cost.metres() - rounds.get(round).cost.metres() <= budgetMetres;
    }

    private boolean replace(int round, Round changed) {
        boolean allowed = allows(round, changed.cost);
        if (allowed) {
            metres += changed.cost.metres() - rounds.set(round, changed).cost.metres();
        }
        return allowed;
    }

    /** The number of an empty sortie, which is added if there is none. */
    private int spare() {
        for (int round = rounds.size() - 1; round >= 0; round--) {
            if (rounds.get(round).sites.length == 2) {
                return round;
            }
        }
        rounds.add(new Round(new int[] {legs.home(), legs.home()}, Legs.Cost.NONE));
        return rounds.size() - 1;
    }

    private int firstFree(int round) {
        return round == 0 && legs.home() != 0 ? 2 : 1;
    }
}
