package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Cuts a job among vehicles and batteries. A sortie ends at a stop or after a leg of work, and the next one takes the
 * job up where something is left to do.
 */
final class Sorties {
    static final int MOST = 999;

    private record Span(int first, int last) {}

    private final Airspace airspace;
    private final Flight flight;
    private final Track job;
    private final Function<Point, Track> fromHome;
    private final double[] elapsed;
    private final int[] ends;
    private final Map<Integer, Double> transitSeconds = new HashMap<>();

    private Sorties(Airspace airspace, Flight flight, Track job, Function<Point, Track> fromHome) {
        this.airspace = airspace;
        this.flight = flight;
        this.job = job;
        this.fromHome = fromHome;
        elapsed = new double[job.size()];
        for (int i = 1; i < job.size(); i++) {
            elapsed[i] = elapsed[i - 1] + flight.legSeconds(job, i);
        }
        ends = IntStream.range(0, job.size())
                .filter(i -> job.isStop(i) || job.isWork(i) || i == job.size() - 1)
                .toArray();
    }

    /** The job as one flight if it need not return, and otherwise {@link #split}. */
    static List<Sortie> of(
            Airspace airspace,
            Flight flight,
            Track job,
            Function<Point, Track> fromHome,
            boolean returns,
            int vehicles) {
        return returns
                ? split(airspace, flight, job, fromHome, vehicles)
                : List.of(whole(flight, job, fromHome, false));
    }

    /** The job as one flight, which comes home if asked to. */
    static Sortie whole(Flight flight, Track job, Function<Point, Track> fromHome, boolean returns) {
        Track track = flown(job, new Span(0, job.size() - 1), fromHome, returns);
        return new Sortie(1, 1, track, flight.seconds(track));
    }

    /** The job as flights from home to home that each fit the battery. The vehicles get shares of equal time. */
    static List<Sortie> split(
            Airspace airspace, Flight flight, Track job, Function<Point, Track> fromHome, int vehicles) {
        if (vehicles == 1) {
            Sortie whole = whole(flight, job, fromHome, true);
            if (whole.seconds() <= flight.usableSeconds()) {
                return List.of(whole);
            }
        }
        return new Sorties(airspace, flight, job, fromHome).among(vehicles);
    }

    private List<Sortie> among(int vehicles) {
        List<Sortie> sorties = new ArrayList<>();
        int vehicle = 0;
        for (Span share : shares(vehicles)) {
            vehicle++;
            List<Span> spans = cut(share, flight.usableSeconds(), MOST - sorties.size());
            if (!finishes(spans, share)) {
                throw unfinished(spans, share, sorties.size());
            }
            for (int i = 0; i < spans.size(); i++) {
                Track track = flown(job, spans.get(i), fromHome, true);
                sorties.add(new Sortie(vehicle, i + 1, track, flight.seconds(track)));
            }
        }
        return sorties;
    }

    private IllegalArgumentException unfinished(List<Span> spans, Span share, int earlier) {
        if (earlier + spans.size() >= MOST) {
            return Checks.failure("the plan is past the limit of %d sorties: check the speed and the battery", MOST);
        }
        int first = spans.isEmpty() ? share.first : resume(spans.get(spans.size() - 1).last);
        Span least = new Span(first, ends[firstEnd(first)]);
        return Checks.failure(
                "the battery is too small: flying to %s and home takes %.1f min, but only %.1f min are left after the reserve",
                PathCsv.format(airspace, job.point(least.last)), seconds(least) / 60, flight.usableSeconds() / 60);
    }

    /** Finds by halving the least time in which this many vehicles finish. */
    private List<Span> shares(int vehicles) {
        Span all = new Span(0, job.size() - 1);
        List<Span> best = List.of(all);
        double enough = seconds(all);
        double tooLittle = 0;
        for (int round = 0; round < 20 && vehicles > 1; round++) {
            double budget = (enough + tooLittle) / 2;
            List<Span> spans = cut(all, budget, vehicles);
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

    /** Spans that each go as far as the budget allows. They stop short if the next step alone is too much. */
    private List<Span> cut(Span share, double budgetSeconds, int most) {
        List<Span> spans = new ArrayList<>();
        int lastEnd = Arrays.binarySearch(ends, share.last);
        for (int first = share.first; spans.size() < most; ) {
            int low = firstEnd(first);
            int high = lastEnd;
            if (seconds(new Span(first, ends[high])) <= budgetSeconds) {
                spans.add(new Span(first, share.last));
                break;
            }
            if (seconds(new Span(first, ends[low])) > budgetSeconds) {
                break;
            }
            while (high - low > 1) {
                int middle = (low + high) >>> 1;
                if (elapsed[ends[middle]] - elapsed[first] <= budgetSeconds
                        && seconds(new Span(first, ends[middle])) <= budgetSeconds) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            spans.add(new Span(first, ends[low]));
            first = resume(ends[low]);
        }
        return spans;
    }

    /** The index among the ends of the first that gets something done. */
    private int firstEnd(int first) {
        int at = Arrays.binarySearch(ends, job.isStop(first) || first == job.size() - 1 ? first : first + 1);
        return at < 0 ? -at - 1 : at;
    }

    private int resume(int last) {
        int next = last;
        while (next < job.size() - 1 && !job.isWork(next + 1) && (next == last || !job.isStop(next))) {
            next++;
        }
        return next;
    }

    /** Never less than the true time: the two turns onto and off the job count in full. */
    private double seconds(Span span) {
        return flight.verticalSeconds()
                + transit(span.first)
                + elapsed[span.last]
                - elapsed[span.first]
                + transit(span.last);
    }

    private double transit(int index) {
        return transitSeconds.computeIfAbsent(
                index,
                i -> flight.seconds(fromHome.apply(job.point(i)))
                        - flight.verticalSeconds()
                        + flight.turnSeconds()
                        + 1e-6);
    }

    private static Track flown(Track job, Span span, Function<Point, Track> fromHome, boolean returns) {
        Track out = fromHome.apply(job.point(span.first));
        Track back = returns ? fromHome.apply(job.point(span.last)) : Track.of();
        if (out.size() == 1 && back.size() <= 1 && span.last - span.first + 1 == job.size()) {
            return job;
        }
        return new Track.Builder(out.size() + span.last - span.first + back.size())
                .follow(out)
                .copy(job, span.first, span.last)
                .followBack(back)
                .build();
    }
}
