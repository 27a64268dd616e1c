package dev.gannet.planning.collect;

import dev.gannet.core.Checks;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.envs.tours.Distances;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.envs.tours.TourPicture;
import dev.gannet.planning.Airspace;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Limits;
import dev.gannet.planning.Mission;
import dev.gannet.planning.Sortie;
import dev.gannet.planning.Track;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.locationtech.jts.awt.ShapeWriter;

/** A file's sites in an airspace: which can be reached, how far apart they are around what is forbidden, and their flight. */
final class Ground {
    private final Limits limits;
    private final List<Site> allSites;
    private final SiteFile reachable;
    private final List<String> tooFar;
    private final Legs legs;

    private Ground(SiteFile file, Limits limits, List<Point> all) {
        this.limits = limits;
        Airspace airspace = limits.airspace();
        Point home = limits.flight()
                .home()
                .flatMap(place -> airspace.projection().map(earth -> earth.toMetres(place)))
                .orElse(all.get(0));
        boolean fromDepot = home.distanceTo(all.get(0)) <= Depot.SAME_PLACE_METRES;
        if (limits.flight().home().isPresent()) {
            airspace.checkHome(home);
        }
        Checks.that(airspace.allows(all.get(0)), "the depot lies in a forbidden zone, or within the clearance of one");
        Checks.that(airspace.route(home, all.get(0)).isPresent(), "forbidden zones cut home off from the depot");
        boolean routed = !airspace.forbidden().isEmpty();
        Checks.that(
                !routed || all.size() <= Distances.MAX_MATRIX_SITES,
                "with no-fly zones there may be at most %d sites, but there are %d",
                Distances.MAX_MATRIX_SITES,
                all.size());
        allSites = IntStream.range(0, all.size())
                .mapToObj(site -> new Site(
                        all.get(site).x(), all.get(site).y(), file.problem().prize(site)))
                .toList();
        Function<IntStream, List<Point>> withHome = sites -> {
            List<Point> points = new ArrayList<>(sites.mapToObj(all::get).toList());
            if (fromDepot) {
                points.set(0, home);
            } else {
                points.add(home);
            }
            return points;
        };
        Legs direct = new Legs(
                limits,
                withHome.apply(IntStream.range(0, all.size())),
                fromDepot ? 0 : all.size(),
                file.problem().distances());
        boolean limited = limits.flight().usableSeconds() < Double.POSITIVE_INFINITY
                || limits.relief().isPresent();
        Map<Boolean, List<Integer>> inRange = IntStream.range(0, all.size())
                .boxed()
                .filter(site -> airspace.route(home, all.get(site)).isPresent())
                .collect(Collectors.partitioningBy(site -> site == 0
                        || !limited
                        || direct.fits(direct.between(direct.home(), site).plus(direct.between(site, direct.home())))));
        tooFar = inRange.getOrDefault(false, List.of()).stream()
                .map(file.ids()::get)
                .toList();
        int[] open = inRange.getOrDefault(true, List.of()).stream()
                .mapToInt(site -> site)
                .toArray();
        Checks.that(open.length > 1 || tooFar.isEmpty(), "the battery is too small to fly to any site and home");
        List<Point> points = withHome.apply(Arrays.stream(open));
        SiteFile among = open.length == all.size() ? file : file.among(open);
        Problem problem = routed
                ? among.problem().with(Distances.matrix(airspace.lengths(points.subList(0, open.length))))
                : among.problem();
        reachable = new SiteFile(among.ids(), problem, among.places(), true, among.notes());
        legs = new Legs(limits, points, fromDepot ? 0 : open.length, problem.distances());
    }

    static Ground of(SiteFile file, Flight flight, List<Path> noFly, double clearanceMetres, Optional<Path> terrain)
            throws IOException {
        if (file.places().isEmpty()) {
            List<Point> points = file.problem().sites().stream()
                    .map(site -> new Point(site.x(), site.y()))
                    .toList();
            return new Ground(file, Limits.of(Airspace.unbounded(), flight, Optional.empty()), points);
        }
        Projection earth = Projection.around(file.places().get(0));
        List<Point> points = file.places().stream().map(earth::toMetres).toList();
        Airspace airspace = Airspace.around(earth, noFly, clearanceMetres, flight, points);
        return new Ground(
                file, Limits.of(airspace, flight, SiteHeights.relief(file, points, earth, flight, terrain)), points);
    }

    /** The sites that a sortie can get to, with the lengths of the ways between them. */
    SiteFile reachable() {
        return reachable;
    }

    /** The ids of the sites from which one battery does not get home. */
    List<String> tooFar() {
        return tooFar;
    }

    Legs legs() {
        return legs;
    }

    /** Whether the best tour of the sites may not be the best flight, or no flight at all. */
    boolean outgrowsATour() {
        Flight flight = limits.flight();
        return legs.home() != 0
                || limits.relief().isPresent()
                || flight.usableSeconds() < Double.POSITIVE_INFINITY
                || (flight.home().isPresent()
                        && (limits.airspace().forbidden().isEmpty() ? 1 : 4)
                                        * reachable.ids().size()
                                > limits.mostWaypoints() / 2);
    }

    /** Each sortie has home at both ends. */
    Mission fly(List<List<Integer>> rounds, double budgetMetres) {
        List<Sortie> sorties = new ArrayList<>();
        for (List<Integer> sites : rounds) {
            Track track = legs.flown(sites);
            sorties.add(new Sortie(1, sorties.size() + 1, track, limits.flight().seconds(track)));
        }
        return new Mission(limits.within(budgetMetres), sorties);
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
        Airspace airspace = limits.airspace();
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
