package dev.gannet.planning.internal.terrain;

import dev.gannet.envs.maps.Point;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.LineSegment;
import org.locationtech.jts.index.strtree.STRtree;

/**
 * Ground that is known only at some sites. Between two stops a track is level, the altitude above the highest site that it
 * passes, and it climbs and comes down only over a stop.
 *
 * @hidden
 */
public final class SiteRelief implements Relief {
    private static final double NEAR_METRES = 50;

    private final STRtree sites = new STRtree();
    private final double altitudeMetres;

    /** Each site's z is its height above sea level. One lies at home. */
    public SiteRelief(List<Point> sites, double altitudeMetres) {
        sites.forEach(site -> this.sites.insert(new Envelope(Geometries.coordinate(site)), site));
        this.altitudeMetres = altitudeMetres;
    }

    @Override
    public double groundMetres(Point point) {
        return near(point, point)
                .min(Comparator.comparingDouble(site -> Math.hypot(site.x() - point.x(), site.y() - point.y())))
                .orElseThrow()
                .z();
    }

    @Override
    public boolean isContinuous() {
        return false;
    }

    @Override
    public Track follow(Track flat, Point home) {
        double datum = groundMetres(home);
        Track.Builder lifted = new Track.Builder(3 * flat.size());
        for (int first = 0, last = 0; last < flat.size(); last++) {
            if (last == 0 || last == flat.size() - 1 || flat.isStop(last)) {
                double level = highest(flat, first, last) - datum;
                for (int i = first; i <= last && last > 0; i++) {
                    lifted.add(at(flat.point(i), level));
                }
                lifted.along(flat, last, at(flat.point(last), highest(flat, last, last) - datum), true);
                first = last;
            }
        }
        return lifted.build();
    }

    @Override
    public DoubleSummaryStatistics heights(Track track, Point home) {
        double level = groundMetres(home) + altitudeMetres;
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        for (int i = 0; i < track.size(); i++) {
            Point from = track.point(Math.max(0, i - 1));
            Point to = track.point(i);
            // The climb at home rises past whatever stands beside it.
            boolean overHome = at(from, 0).equals(home) && at(to, 0).equals(home);
            (overHome ? DoubleStream.of(level - altitudeMetres) : near(from, to).mapToDouble(Point::z))
                    .forEach(ground -> heights.accept(level + Math.min(from.z(), to.z()) - ground));
        }
        return heights;
    }

    @Override
    public boolean isFollowedBy(Track track, Point home) {
        return heights(track, home).getMin() >= altitudeMetres - 1e-6;
    }

    private double highest(Track flat, int first, int last) {
        return IntStream.rangeClosed(first, last)
                .boxed()
                .flatMap(i -> near(flat.point(Math.max(first, i - 1)), flat.point(i)))
                .mapToDouble(Point::z)
                .max()
                .orElseThrow();
    }

    private Stream<Point> near(Point from, Point to) {
        LineSegment leg = new LineSegment(Geometries.coordinate(from), Geometries.coordinate(to));
        Envelope reach = new Envelope(leg.p0, leg.p1);
        reach.expandBy(NEAR_METRES);
        List<?> found = sites.query(reach);
        return found.stream()
                .map(Point.class::cast)
                .filter(site -> leg.distance(Geometries.coordinate(site)) <= NEAR_METRES);
    }

    private static Point at(Point point, double z) {
        return new Point(point.x(), point.y(), z);
    }
}
