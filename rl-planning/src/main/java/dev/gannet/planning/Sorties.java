package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Cuts a job among vehicles, batteries and mission files. A sortie ends after a leg of work, and the next one takes the
 * job up where something is left to do.
 */
final class Sorties {
    static final int MOST = 999;

    /** How a vehicle gets from its home to the job. The way back is the same one, reversed. */
    @FunctionalInterface
    interface Ways {
        /** To a point, from which it will go on to another; empty if there is no way. */
        Optional<Track> fromHome(Point to, Point next);

        /** A sortie as it is written. */
        default Track tidied(Track sortie) {
            return sortie;
        }
    }

    private record Span(int first, int last) {}

    private final Limits limits;
    private final Flight flight;
    private final Track job;
    private final Ways ways;
    private final boolean returns;
    private final int[] ends;
    private final Map<Span, Optional<Track>> known = new HashMap<>();

    Sorties(Limits limits, Track job, Ways ways, boolean returns) {
        this.limits = limits;
        this.job = job;
        this.ways = ways;
        this.returns = returns;
        flight = limits.flight();
        ends = IntStream.range(0, job.size())
                .filter(i -> job.isWork(i) || i == job.size() - 1)
                .toArray();
    }

    /** The job as one flight. */
    Sortie whole() {
        return sortie(1, 1, new Span(0, job.size() - 1));
    }

    /** Flights that each fit the limits, for so many vehicles from one home, numbered from the first. They share the time equally. */
    List<Sortie> split(int firstVehicle, int vehicles) {
        List<Sortie> sorties = new ArrayList<>();
        int vehicle = firstVehicle;
        for (Span share : shares(vehicles)) {
            List<Span> spans = !returns || fits(share) ? List.of(share) : cut(share, this::fits, MOST - sorties.size());
            if (!finishes(spans, share)) {
                Validator.checkCount(sorties.size() + spans.size() + 1);
                int first = spans.isEmpty() ? share.first : resume(spans.get(spans.size() - 1).last);
                Validator.checkFits(
                        limits,
                        sortie(vehicle, 1, new Span(first, ends[firstEnd(first)]))
                                .track());
                throw noWay(first);
            }
            for (int i = 0; i < spans.size(); i++) {
                sorties.add(sortie(vehicle, i + 1, spans.get(i)));
            }
            vehicle++;
        }
        return sorties;
    }

    private Sortie sortie(int vehicle, int number, Span span) {
        Track track = flown(span).orElseThrow(() -> noWay(span.first));
        return new Sortie(vehicle, number, track, flight.seconds(track));
    }

    private IllegalArgumentException noWay(int index) {
        return Checks.failure(
                "no path leads from home to %s and back: blocked or forbidden space, with its clearance, lies between, or there is no room to turn",
                PathCsv.format(limits.airspace(), job.point(index)));
    }

    private boolean fits(Span span) {
        return flown(span).filter(limits::fits).isPresent()
                && (span.last == job.size() - 1 || out(resume(span.last)).isPresent());
    }

    /** Finds by halving the least time in which this many vehicles finish. */
    private List<Span> shares(int vehicles) {
        Span all = new Span(0, job.size() - 1);
        List<Span> best = List.of(all);
        if (vehicles == 1) {
            return best;
        }
        double[] elapsed = new double[job.size()];
        for (int i = 1; i < job.size(); i++) {
            elapsed[i] = elapsed[i - 1] + flight.legSeconds(job, i);
        }
        ToDoubleFunction<Span> seconds = span -> elapsed[span.last]
                - elapsed[span.first]
                + Stream.of(out(span.first), back(span.last))
                        .mapToDouble(way -> way.map(flight::seconds).orElse(Double.POSITIVE_INFINITY))
                        .sum();
        double enough = seconds.applyAsDouble(all);
        double tooLittle = 0;
        for (int round = 0; round < 20; round++) {
            double budget = (enough + tooLittle) / 2;
            List<Span> spans = cut(all, span -> seconds.applyAsDouble(span) <= budget, vehicles);
            if (finishes(spans, all)) {
                best = spans;
                enough = budget;
            } else {
                tooLittle = budget;
            }
        }
        return best;
    }

    private static boolean finishes(List<Span> spans, Span share) {
        return !spans.isEmpty() && spans.get(spans.size() - 1).last == share.last;
    }

    /** Spans that each go as far as fits. They stop short if the next step alone is too much. */
    private List<Span> cut(Span share, Predicate<Span> fits, int most) {
        List<Span> spans = new ArrayList<>();
        int lastEnd = Arrays.binarySearch(ends, share.last);
        while (spans.size() < most && !finishes(spans, share)) {
            int first = spans.isEmpty() ? share.first : resume(spans.get(spans.size() - 1).last);
            // A vehicle that cannot turn on the spot may have no way home from some places, so a few are tried.
            IntFunction<OptionalInt> fitting =
                    end -> IntStream.rangeClosed(end, Math.min(lastEnd, end + (limits.turnRadiusMetres() > 0 ? 8 : 0)))
                            .filter(at -> back(ends[at]).isPresent())
                            .limit(1)
                            .filter(at -> fits.test(new Span(first, ends[at])))
                            .findFirst();
            int end = Gallop.lastPassing(
                    firstEnd(first) - 1, lastEnd, at -> fitting.apply(at).isPresent());
            if (end < firstEnd(first)) {
                break;
            }
            spans.add(new Span(first, ends[fitting.apply(end).orElseThrow()]));
        }
        return spans;
    }

    /** The index among the ends of the first that gets something done. */
    private int firstEnd(int first) {
        int at = Arrays.binarySearch(ends, Math.min(first + 1, job.size() - 1));
        return at < 0 ? -at - 1 : at;
    }

    private int resume(int last) {
        int next = last;
        while (next < job.size() - 1 && !job.isWork(next + 1)) {
            next++;
        }
        return next;
    }

    private Optional<Track> out(int index) {
        return way(index, Math.min(index + 1, job.size() - 1));
    }

    private Optional<Track> back(int index) {
        return returns ? way(index, Math.max(index - 1, 0)) : Optional.of(Track.of());
    }

    private Optional<Track> way(int to, int next) {
        return known.computeIfAbsent(new Span(to, next), unused -> ways.fromHome(job.point(to), job.point(next)));
    }

    private Optional<Track> flown(Span span) {
        return out(span.first)
                .flatMap(out -> back(span.last).map(back -> {
                    boolean asItIs = out.size() == 1 && back.size() <= 1 && span.last - span.first + 1 == job.size();
                    Track flat = asItIs
                            ? job
                            : new Track.Builder(out.size() + span.last - span.first + back.size())
                                    .follow(out)
                                    .copy(job, span.first, span.last)
                                    .followBack(back)
                                    .build();
                    return limits.flown(ways.tidied(flat), flat.point(0));
                }));
    }
}
