package dev.gannet.planning.internal.geometry;

import dev.gannet.core.Checks;
import dev.gannet.core.Seeds;
import dev.gannet.envs.maps.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.rng.UniformRandomProvider;
import org.locationtech.jts.algorithm.locate.IndexedPointInAreaLocator;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;

/**
 * Shares ground among vehicles so that they never meet, whenever they start: each gets a territory around its home, and
 * a gap lies between any two. Straight borders run between the homes and cut the ground in proportion.
 *
 * @hidden
 */
public final class Territories {
    private static final int DIRECTIONS = 360;
    private static final int SAMPLES = 2000;
    private static final double DETOUR_METRES = 20_000;

    /** Homes need this many separations between them, for the margins of their own ways. */
    private static final double HOMES_APART = 1.1;

    private record Border(double cos, double sin, double offset, int below, double cost) {
        double across(Point point) {
            return cos * point.x() + sin * point.y();
        }
    }

    private final Geometry ground;
    private final Geometry open;
    private final Geometry box;
    private final List<Point> homes;
    private final int count;
    private final double separation;

    private Territories(Geometry ground, Geometry open, List<Point> homes, int count, double separation) {
        Envelope bounds = new Envelope(ground.getEnvelopeInternal());
        bounds.expandToInclude(Geometries.points(homes).getEnvelopeInternal());
        bounds.expandBy(DETOUR_METRES);
        box = Geometries.FACTORY.toGeometry(bounds);
        this.ground = ground;
        this.open = open;
        this.homes = homes;
        this.count = count;
        this.separation = separation;
    }

    /**
     * For each vehicle, where it may not go.
     *
     * @param open where vehicles may move
     * @param homes one for each vehicle, or none if they may start anywhere
     */
    public static List<Geometry> barred(
            Geometry ground, Geometry open, List<Point> homes, int count, double separation) {
        for (int i = 0; i < homes.size(); i++) {
            for (int j = 0; j < i; j++) {
                double apart = homes.get(i).distanceTo(homes.get(j));
                Checks.that(
                        apart >= HOMES_APART * separation,
                        "vehicles %d and %d start %.1f m apart, and a separation of %s m needs %.1f m",
                        j + 1,
                        i + 1,
                        apart,
                        separation,
                        HOMES_APART * separation);
            }
        }
        Territories plan = new Territories(ground, open, homes, count, separation);
        List<Point> samples = samples(ground);
        return Stream.of(true, false)
                .limit(homes.isEmpty() ? 1 : 2)
                .map(clearOfHomes -> plan.apart(plan.joined(plan.cells(samples, clearOfHomes))))
                .max(Comparator.comparingDouble(plan::leastShare))
                .orElseThrow();
    }

    private static List<Point> samples(Geometry ground) {
        IndexedPointInAreaLocator inside = new IndexedPointInAreaLocator(ground);
        Envelope bounds = ground.getEnvelopeInternal();
        UniformRandomProvider random = Seeds.random(1);
        return Stream.generate(() -> new Point(
                        random.nextDouble(bounds.getMinX(), bounds.getMaxX()),
                        random.nextDouble(bounds.getMinY(), bounds.getMaxY())))
                .limit(2000L * SAMPLES)
                .filter(point -> inside.locate(Geometries.coordinate(point)) == Location.INTERIOR)
                .limit(SAMPLES)
                .toList();
    }

    /**
     * Homes that stand in a row towards the ground leave no room for a border that keeps clear of them. It then runs
     * through the row, and each home keeps a yard.
     */
    private Geometry[] cells(List<Point> samples, boolean clearOfHomes) {
        Geometry[] cells = new Geometry[count];
        cut(
                box,
                IntStream.range(0, count).boxed().toList(),
                samples,
                clearOfHomes ? HOMES_APART * separation / 2 : 0,
                cells);
        for (int i = 0; i < homes.size() && !clearOfHomes; i++) {
            Point home = homes.get(i);
            double nearest = homes.stream()
                    .filter(other -> !other.equals(home))
                    .mapToDouble(home::distanceTo)
                    .min()
                    .orElseThrow();
            Geometry yard = Geometries.leg(home, home).buffer(Math.min(nearest / 2, 2 * separation));
            for (int j = 0; j < count; j++) {
                cells[j] = i == j ? Geometries.union(List.of(cells[j], yard)) : Geometries.minus(cells[j], yard);
            }
        }
        return cells;
    }

    private void cut(Geometry cell, List<Integer> vehicles, List<Point> samples, double margin, Geometry[] cells) {
        if (vehicles.size() == 1) {
            cells[vehicles.get(0)] = cell;
            return;
        }
        Border border = IntStream.range(0, DIRECTIONS)
                .boxed()
                .flatMap(step -> borders(Math.PI * step / DIRECTIONS, vehicles, samples, margin))
                .min(Comparator.comparingDouble(Border::cost))
                .orElseThrow();
        double far = 4 * box.getEnvelopeInternal().maxExtent();
        Geometry below = new AffineTransformation(border.cos, -border.sin, 0, border.sin, border.cos, 0)
                .transform(Geometries.FACTORY.toGeometry(new Envelope(-far, border.offset, -far, far)));
        List<Integer> order = vehicles.stream()
                .sorted(Comparator.comparingDouble(vehicle -> homes.isEmpty() ? 0 : border.across(homes.get(vehicle))))
                .toList();
        cut(
                Geometries.common(cell, below),
                order.subList(0, border.below),
                samples.stream()
                        .filter(point -> border.across(point) < border.offset)
                        .toList(),
                margin,
                cells);
        cut(
                Geometries.minus(cell, below),
                order.subList(border.below, order.size()),
                samples.stream()
                        .filter(point -> border.across(point) >= border.offset)
                        .toList(),
                margin,
                cells);
    }

    /** For each number of vehicles below it, the best border across one direction. It costs the largest share. */
    private Stream<Border> borders(double direction, List<Integer> vehicles, List<Point> samples, double margin) {
        Border axis = new Border(Math.cos(direction), Math.sin(direction), 0, 0, 0);
        double[] spread = samples.stream().mapToDouble(axis::across).sorted().toArray();
        double[] starts = vehicles.stream()
                .filter(unused -> !homes.isEmpty())
                .map(homes::get)
                .mapToDouble(axis::across)
                .sorted()
                .toArray();
        int all = vehicles.size();
        return IntStream.range(1, all).mapToObj(below -> {
            double offset = spread.length == 0 ? 0 : spread[spread.length * below / all];
            double cramped = 0;
            if (starts.length > 0) {
                double room = Math.min(margin, (starts[below] - starts[below - 1]) / 2);
                cramped = room < margin ? 1000 - room / margin : 0;
                offset = Math.max(starts[below - 1] + room, Math.min(starts[below] - room, offset));
            }
            double share = shareBelow(spread, offset);
            // The ground in the gap is lost, so of two fair borders the shorter is the better.
            double lost = shareBelow(spread, offset + separation) - shareBelow(spread, offset - separation);
            double uneven = 0.01 * Math.abs(2 * below - all) / all;
            return new Border(
                    axis.cos,
                    axis.sin,
                    offset,
                    below,
                    all * Math.max(share / below, (1 - share) / (all - below)) + lost + uneven + cramped);
        });
    }

    private static double shareBelow(double[] sorted, double offset) {
        int at = Arrays.binarySearch(sorted, offset);
        return (at < 0 ? -at - 1.0 : at) / Math.max(1, sorted.length);
    }

    /** The part of each cell that its vehicle can get to. What walls cut off from it goes to a neighbour. */
    private List<Geometry> joined(Geometry[] cells) {
        List<Geometry> parts = new ArrayList<>();
        List<Polygon> cutOff = new ArrayList<>();
        for (int vehicle = 0; vehicle < count; vehicle++) {
            Geometry reachable = Geometries.common(cells[vehicle], open);
            Geometry own = own(vehicle, reachable);
            parts.add(own);
            Geometries.polygons(reachable).stream()
                    .filter(piece -> !piece.equalsExact(own))
                    .forEach(cutOff::add);
        }
        double seam = separation / 1000;
        for (boolean changed = true; changed; ) {
            changed = cutOff.removeIf(piece -> {
                Optional<Integer> neighbour = IntStream.range(0, count)
                        .filter(vehicle -> !parts.get(vehicle).isEmpty()
                                && parts.get(vehicle).isWithinDistance(piece, seam))
                        .boxed()
                        .min(Comparator.comparingDouble(vehicle -> groundIn(parts.get(vehicle))));
                neighbour.ifPresent(
                        vehicle -> parts.set(vehicle, Geometries.union(List.of(parts.get(vehicle), piece))));
                return neighbour.isPresent();
            });
        }
        return parts;
    }

    /** Each gives up half of the gap. Across a wall, whose thickness belongs to nobody, the later one gives up more. */
    private List<Geometry> apart(List<Geometry> parts) {
        List<Geometry> halos =
                parts.stream().map(part -> halo(part, separation / 2)).toList();
        List<Geometry> barred = new ArrayList<>();
        List<Geometry> allowed = new ArrayList<>();
        for (int vehicle = 0; vehicle < count; vehicle++) {
            List<Geometry> others = new ArrayList<>(halos);
            others.set(vehicle, Geometries.minus(open.getEnvelope(), box));
            Geometry left = Geometries.minus(parts.get(vehicle), Geometries.union(others));
            allowed.stream()
                    .filter(earlier -> !left.isEmpty()
                            && !earlier.isEmpty()
                            && IndexedFacetDistance.isWithinDistance(earlier, left, separation))
                    .forEach(earlier -> others.add(halo(earlier, separation)));
            barred.add(Geometries.union(others));
            allowed.add(Geometries.minus(left, barred.get(vehicle)));
        }
        return barred;
    }

    private static Geometry halo(Geometry shape, double metres) {
        double slack = metres / 100;
        return Geometries.grown(TopologyPreservingSimplifier.simplify(shape, slack), metres + 2 * slack);
    }

    private double leastShare(List<Geometry> barred) {
        return IntStream.range(0, count)
                .mapToDouble(vehicle -> groundIn(own(vehicle, Geometries.minus(open, barred.get(vehicle)))))
                .min()
                .orElseThrow();
    }

    /** The piece that holds a vehicle's home, or with no homes the one with the most ground. */
    private Geometry own(int vehicle, Geometry reachable) {
        return Geometries.polygons(reachable).stream()
                .filter(piece -> homes.isEmpty() || piece.intersects(Geometries.points(List.of(homes.get(vehicle)))))
                .max(Comparator.comparingDouble(this::groundIn))
                .orElse(Geometries.FACTORY.createPolygon());
    }

    private double groundIn(Geometry shape) {
        return Geometries.common(ground, shape).getArea();
    }
}
