package dev.gannet.planning.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;

class VisibilityGraphTest {
    private static Geometry star(Random random) {
        Point centre = new Point(100 + random.nextInt(800), 100 + random.nextInt(800));
        Coordinate[] ring = new Coordinate[9];
        for (int i = 0; i < 8; i++) {
            double radius = 40 + 200 * random.nextDouble();
            ring[i] = new Coordinate(
                    centre.x() + radius * Math.cos(i * Math.PI / 4), centre.y() + radius * Math.sin(i * Math.PI / 4));
        }
        ring[8] = ring[0];
        return Geometries.FACTORY.createPolygon(ring);
    }

    @Property(seed = "1", tries = 15)
    void routesEqualFloydAndWarshallOverEveryCorner(@ForAll long seed) {
        Random random = new Random(seed);
        Geometry forCorners = Geometries.FACTORY.toGeometry(new Envelope(0, 1000, 0, 1000));
        for (int i = 0; i < 5; i++) {
            forCorners = Geometries.minus(forCorners, star(random));
        }
        Geometry forLegs = Geometries.grown(forCorners, 0.001);
        PreparedGeometry open = PreparedGeometryFactory.prepare(forLegs);
        List<Point> ends = Stream.generate(() -> new Point(1000 * random.nextDouble(), 1000 * random.nextDouble()))
                .limit(10)
                .toList();
        List<Point> all = Stream.concat(
                        ends.stream(),
                        Arrays.stream(forCorners.getCoordinates()).map(Geometries::point))
                .toList();
        double[][] metres = all.stream()
                .map(from -> all.stream()
                        .mapToDouble(to -> open.containsProperly(Geometries.leg(from, to))
                                ? from.distanceTo(to)
                                : Double.POSITIVE_INFINITY)
                        .toArray())
                .toArray(double[][]::new);
        for (int via = 0; via < metres.length; via++) {
            for (double[] row : metres) {
                for (int to = 0; to < row.length; to++) {
                    row[to] = Math.min(row[to], row[via] + metres[via][to]);
                }
            }
        }

        VisibilityGraph graph = new VisibilityGraph(forLegs, forCorners, (piece, clear) -> Geometries.rings(piece));
        double[][] lengths = graph.lengths(ends);
        IntStream.range(0, 100).forEach(pair -> {
            double expected = metres[pair / 10][pair % 10];
            double routed = graph.route(ends.get(pair / 10), ends.get(pair % 10))
                    .map(Track::metres)
                    .orElse(Double.POSITIVE_INFINITY);
            assertThat(routed).isCloseTo(expected, within(0.01));
            assertThat(lengths[pair / 10][pair % 10]).isCloseTo(expected, within(0.01));
        });
    }
}
