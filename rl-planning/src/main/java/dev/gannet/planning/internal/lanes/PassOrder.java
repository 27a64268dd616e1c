package dev.gannet.planning.internal.lanes;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Pose;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts passes in a short order, each flown either way: nearest first, then reversing and moving stretches. Pass p has
 * the ends 2p and 2p + 1, and an order lists the end at which each pass is entered. A leg is routed only when its
 * straight length leaves a change worth making.
 *
 * @hidden
 */
public final class PassOrder {
    /** What it costs to get from one pass to the next. */
    @FunctionalInterface
    public interface Legs {
        /** The same both ways round, and never less than the straight distance. */
        Leg between(Pose from, Pose to);
    }

    /**
     * The cost of a leg.
     *
     * @param detour whether finding it took a search
     */
    public record Leg(double metres, boolean detour) {}

    private static final int HOME = -1;
    private static final int NOWHERE = -2;
    private static final int WINDOW = 150;
    private static final int MOST_ROUNDS = 12;
    private static final int DETOURS_AT_LEAST = 3000;
    private static final int DETOURS_FOR_EACH_END = 8;
    private static final int TRIES_FOR_THE_NEAREST = 8;
    private static final double GAIN_METRES = 1e-6;

    /** Each faces away from its pass. */
    private final Pose[] ends;

    private final Optional<Point> home;
    private final int last;
    private final Legs legs;
    private final Map<Long, Double> routed = new HashMap<>();

    /** Legs so far that had to go round something. They take most of the time, so their number is capped. */
    private int detours;

    private PassOrder(List<Track> passes, Optional<Point> home, boolean returns, Legs legs) {
        ends = passes.stream()
                .flatMap(pass -> Stream.of(Pose.before(pass).reversed(), Pose.after(pass)))
                .toArray(Pose[]::new);
        this.home = home;
        this.legs = legs;
        last = returns ? HOME : NOWHERE;
    }

    /** The passes in their order, each turned to its direction. Without a home the order may begin anywhere. */
    public static List<Track> of(List<Track> passes, Optional<Point> home, boolean returns, Legs legs) {
        if (passes.isEmpty()) {
            return passes;
        }
        PassOrder search = new PassOrder(passes, home, returns, legs);
        int count = search.ends.length;
        int[] firsts = count > 200 ? new int[] {0} : new int[] {0, 1, count - 2, count - 1, count / 2};
        List<Integer> best = IntStream.of(firsts)
                .distinct()
                .mapToObj(first -> search.improved(search.nearestFirst(first)))
                .min(Comparator.comparingDouble(search::metres))
                .orElseThrow();
        return best.stream()
                .map(end ->
                        end % 2 == 0 ? passes.get(end / 2) : passes.get(end / 2).reversed())
                .toList();
    }

    private List<Integer> nearestFirst(int first) {
        BitSet left = new BitSet();
        left.set(0, ends.length);
        List<Integer> order = new ArrayList<>();
        for (int entry = first; entry >= 0; entry = nearest(entry ^ 1, left)) {
            order.add(entry);
            left.clear(entry & ~1, (entry | 1) + 1);
        }
        return order;
    }

    private int nearest(int from, BitSet left) {
        int best = left.nextSetBit(0);
        for (int end = best; end >= 0; end = left.nextSetBit(end + 1)) {
            best = straight(from, end) < straight(from, best) ? end : best;
        }
        double metres = best < 0 ? 0 : leg(from, best);
        int most = detours + TRIES_FOR_THE_NEAREST;
        for (int end = left.nextSetBit(0); end >= 0 && detours < most; end = left.nextSetBit(end + 1)) {
            if (straight(from, end) < metres && leg(from, end) < metres) {
                best = end;
                metres = leg(from, end);
            }
        }
        return best;
    }

    private List<Integer> improved(List<Integer> order) {
        int most = detours + DETOURS_AT_LEAST + DETOURS_FOR_EACH_END * ends.length;
        boolean changed = true;
        for (int round = 0; round < MOST_ROUNDS && changed; round++) {
            changed = false;
            for (int i = 0; i < order.size() && detours < most; i++) {
                changed |= reverseFrom(order, i);
                for (int length = 1; length <= 3 && i + length <= order.size(); length++) {
                    changed |= move(order, i, i + length);
                }
                changed |= turnEachFrom(order, i);
            }
        }
        return order;
    }

    /** Flies a stretch that begins at a place backwards, if that is shorter. */
    private boolean reverseFrom(List<Integer> order, int from) {
        for (int to = from + 1; to <= Math.min(order.size(), from + WINDOW); to++) {
            double now = gap(order, from) + gap(order, to);
            if (shorter(now, exit(order, from), exit(order, to), entry(order, from), entry(order, to))) {
                reverse(order.subList(from, to));
                return true;
            }
        }
        return false;
    }

    /** Turns every pass of a stretch but keeps their order, as a block of lanes needs after a pass is put before it. */
    private boolean turnEachFrom(List<Integer> order, int from) {
        double gain = gap(order, from) - straight(exit(order, from), entry(order, from) ^ 1);
        for (int to = from + 1; to <= Math.min(order.size(), from + WINDOW); to++) {
            gain += gap(order, to);
            int turnedExit = entry(order, to - 1);
            if (gain - straight(turnedExit, entry(order, to)) > GAIN_METRES) {
                double before = gaps(order, from, to);
                order.subList(from, to).replaceAll(end -> end ^ 1);
                if (gaps(order, from, to) < before - GAIN_METRES) {
                    return true;
                }
                order.subList(from, to).replaceAll(end -> end ^ 1);
            }
            gain -= to < order.size() ? straight(turnedExit, entry(order, to) ^ 1) : 0;
        }
        return false;
    }

    /** Flies a stretch somewhere else, either way, if that is shorter. */
    private boolean move(List<Integer> order, int from, int to) {
        double around = gap(order, from) + gap(order, to);
        double saved = around - straight(exit(order, from), entry(order, to));
        for (int at = Math.max(0, from - WINDOW); at <= Math.min(order.size(), to + WINDOW); at++) {
            for (int way = 0; way < 2 && (at < from || at > to); way++) {
                int in = way == 0 ? entry(order, from) : exit(order, to);
                int out = way == 0 ? exit(order, to) : entry(order, from);
                if (shorter(saved + gap(order, at), exit(order, at), in, out, entry(order, at))
                        && shorter(
                                around - leg(exit(order, from), entry(order, to)) + gap(order, at),
                                exit(order, at),
                                in,
                                out,
                                entry(order, at))) {
                    List<Integer> stretch = new ArrayList<>(order.subList(from, to));
                    if (way == 1) {
                        reverse(stretch);
                    }
                    order.subList(from, to).clear();
                    order.addAll(at < from ? at : at - stretch.size(), stretch);
                    return true;
                }
            }
        }
        return false;
    }

    private static void reverse(List<Integer> stretch) {
        Collections.reverse(stretch);
        stretch.replaceAll(end -> end ^ 1);
    }

    private boolean shorter(double than, int a, int b, int c, int d) {
        return straight(a, b) + straight(c, d) < than - GAIN_METRES && leg(a, b) + leg(c, d) < than - GAIN_METRES;
    }

    private double metres(List<Integer> order) {
        return gaps(order, 0, order.size());
    }

    private double gaps(List<Integer> order, int from, int to) {
        return IntStream.rangeClosed(from, to).mapToDouble(at -> gap(order, at)).sum();
    }

    /** The leg that leads to a place in the order. */
    private double gap(List<Integer> order, int at) {
        return leg(exit(order, at), entry(order, at));
    }

    /** The end that is left just before a place in the order. */
    private static int exit(List<Integer> order, int at) {
        return at == 0 ? HOME : order.get(at - 1) ^ 1;
    }

    private int entry(List<Integer> order, int at) {
        return at == order.size() ? last : order.get(at);
    }

    private boolean isFree(int from, int to) {
        int least = Math.min(from, to);
        return least == NOWHERE || (least == HOME && home.isEmpty());
    }

    private double straight(int from, int to) {
        return isFree(from, to) ? 0 : point(from).distanceTo(point(to));
    }

    private double leg(int from, int to) {
        return isFree(from, to)
                ? 0
                : routed.computeIfAbsent((Math.min(from, to) + 1L) * (ends.length + 1) + Math.max(from, to), pair -> {
                    Leg leg = legs.between(pose(from, to), pose(to, from).reversed());
                    detours += leg.detour ? 1 : 0;
                    return leg.metres;
                });
    }

    /** At home the vehicle faces where it is going. */
    private Pose pose(int end, int other) {
        return end == HOME ? Pose.arriving(point(other), point(end)).reversed() : ends[end];
    }

    private Point point(int end) {
        return end == HOME ? home.orElseThrow() : ends[end].at();
    }
}
