package dev.gannet.planning.internal.lanes;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Geometries;
import dev.gannet.planning.internal.geometry.Pose;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;

/**
 * Chooses where closed passes are entered and left.
 *
 * @hidden
 */
public final class Loops {
    private Loops() {}

    /** Before they are ordered: each at its corner nearest to the end of an open pass. */
    public static List<Track> nearLanes(List<Track> passes) {
        List<Point> ends = passes.stream()
                .filter(pass -> !isLoop(pass))
                .flatMap(pass -> Stream.of(pass.point(0), pass.end()))
                .toList();
        if (ends.isEmpty()) {
            return passes;
        }
        IndexedFacetDistance lanes = new IndexedFacetDistance(Geometries.points(ends));
        return passes.stream()
                .map(pass -> isLoop(pass)
                        ? cheapest(pass, corner -> lanes.distance(Geometries.leg(corner, corner)), 1)
                                .get(0)
                        : pass)
                .toList();
    }

    /** Once they are ordered: each at the corner that suits the passes before and after it. */
    public static List<Track> onTheWay(List<Track> ordered, Optional<Point> start, PassOrder.Legs legs) {
        List<Track> passes = new ArrayList<>(ordered);
        for (int i = 0; i < passes.size(); i++) {
            Track loop = passes.get(i);
            if (isLoop(loop)) {
                List<Point> neighbours = Stream.concat(
                                (i == 0 ? start : Optional.of(passes.get(i - 1).end())).stream(),
                                passes.stream().skip(i + 1L).limit(1).map(next -> next.point(0)))
                        .toList();
                passes.set(
                        i,
                        Stream.concat(
                                        Stream.of(loop),
                                        cheapest(
                                                loop,
                                                corner -> neighbours.stream()
                                                        .mapToDouble(corner::distanceTo)
                                                        .sum(),
                                                3)
                                                .stream())
                                .min(Comparator.comparingDouble(entered -> neighbours.stream()
                                        .mapToDouble(other -> legs.between(new Pose(other, 0), Pose.before(entered))
                                                .metres())
                                        .sum()))
                                .orElseThrow());
            }
        }
        return passes;
    }

    private static boolean isLoop(Track pass) {
        return pass.point(0).equals(pass.end());
    }

    private static List<Track> cheapest(Track loop, ToDoubleFunction<Point> cost, int count) {
        double[] costs = loop.points().stream().skip(1).mapToDouble(cost).toArray();
        return IntStream.range(1, loop.size())
                .boxed()
                .sorted(Comparator.comparingDouble(corner -> costs[corner - 1]))
                .limit(count)
                .map(corner -> Track.of(IntStream.range(0, loop.size())
                        .mapToObj(i -> loop.point((corner + i) % (loop.size() - 1)))
                        .toList()))
                .toList();
    }
}
