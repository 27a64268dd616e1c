package dev.gannet.planning.collect;

import dev.gannet.core.Checks;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.envs.tours.Distances;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.envs.tours.Tour;
import dev.gannet.envs.tours.TourPicture;
import dev.gannet.planning.Airspace;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Mission;
import dev.gannet.planning.Sortie;
import dev.gannet.planning.Track;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.locationtech.jts.awt.ShapeWriter;

/** A file's sites in an airspace: which can be reached, how far apart they are around what is forbidden, and their flight. */
final class Ground {
    /** A home that was typed with fewer digits than the depot still means the depot. */
    private static final double SAME_PLACE_METRES = 1;

    private final Airspace airspace;
    private final Flight flight;
    private final Point home;
    private final List<Site> allSites;
    private final List<Point> points;
    private final SiteFile reachable;
    private final double transitMetres;

    private Ground(SiteFile file, Flight flight, Airspace airspace, List<Point> all, boolean routed) {
        this.airspace = airspace;
        this.flight = flight;
        home = flight.home()
                .flatMap(place -> airspace.projection().map(earth -> earth.toMetres(place)))
                .orElse(all.get(0));
        Checks.that(airspace.allows(all.get(0)), "the depot lies in a forbidden zone, or within the clearance of one");
        // The shortest mission shows a bad home before any time is spent.
        transitMetres =
                Mission.through(airspace, flight, home, List.of(all.get(0))).metres();
        allSites = IntStream.range(0, all.size())
                .mapToObj(site -> new Site(
                        all.get(site).x(), all.get(site).y(), file.problem().prize(site)))
                .toList();
        if (!routed) {
            points = all;
            reachable = file;
            return;
        }
        Checks.that(
                all.size() <= Distances.MAX_MATRIX_SITES,
                "with no-fly zones there may be at most %d sites, but there are %d",
                Distances.MAX_MATRIX_SITES,
                all.size());
        int[] open = IntStream.range(0, all.size())
                .filter(site -> airspace.allows(all.get(site))
                        && airspace.route(all.get(0), all.get(site)).isPresent())
                .toArray();
        points = Arrays.stream(open).mapToObj(all::get).toList();
        SiteFile among = file.among(open);
        Problem around = among.problem().with(Distances.matrix(airspace.lengths(points)));
        reachable = new SiteFile(among.ids(), around, among.places(), true, among.notes());
    }

    static Ground of(SiteFile file, Flight flight, List<Path> noFly, double clearanceMetres) throws IOException {
        if (file.places().isEmpty()) {
            List<Point> points = file.problem().sites().stream()
                    .map(site -> new Point(site.x(), site.y()))
                    .toList();
            return new Ground(file, flight, Airspace.unbounded(), points, false);
        }
        Projection earth = Projection.around(file.places().get(0));
        List<Point> points = file.places().stream().map(earth::toMetres).toList();
        return new Ground(file, flight, Airspace.around(earth, noFly, clearanceMetres), points, !noFly.isEmpty());
    }

    /** The sites that a way from the depot leads to, with the lengths of the ways between them. */
    SiteFile reachable() {
        return reachable;
    }

    /** The length from home to the depot and back, if they lie apart. */
    OptionalDouble transitMetres() {
        return transitMetres > 2 * SAME_PLACE_METRES ? OptionalDouble.of(transitMetres) : OptionalDouble.empty();
    }

    /** A budget bounds the whole flight, so the ways between home and the depot come out of it. */
    Goal lessTransit(Goal goal) {
        if (!(goal instanceof Goal.Budget budget)) {
            return goal;
        }
        Checks.that(
                transitMetres <= budget.length(),
                "the way from home to the depot and back, %.0f m, is over the budget",
                transitMetres);
        return Goal.budget(budget.length() - transitMetres);
    }

    Mission fly(Tour tour) {
        IntStream stops = Arrays.stream(tour.order()).skip(transitMetres().isPresent() ? 0 : 1);
        return Mission.through(
                airspace, flight, home, stops.mapToObj(points::get).toList());
    }

    /** With the tour's sites given by their numbers in the whole file. */
    BufferedImage draw(Mission mission, int[] visited) {
        Trail trail = new Trail();
        List<Site> inView = new ArrayList<>(allSites);
        for (Sortie sortie : mission.sorties()) {
            Track track = sortie.track();
            for (int index = 0; index < track.size(); index++) {
                Point point = track.point(index);
                trail.add(point.x(), point.y());
                inView.add(new Site(point.x(), point.y(), 0));
            }
        }
        TourPicture picture = new TourPicture(inView);
        for (Zone zone : airspace.zones()) {
            if (zone.role().forbidden()) {
                picture.forbidden(new ShapeWriter()
                        .toShape(zone.shape(airspace.projection().orElseThrow())));
            }
        }
        return picture.sites(allSites, visited).path(trail).image();
    }
}
