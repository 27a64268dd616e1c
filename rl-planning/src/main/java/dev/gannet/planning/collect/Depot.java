package dev.gannet.planning.collect;

import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.tours.Distances;
import dev.gannet.envs.tours.Problem;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.planning.Flight;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Settles where a tour begins. Home is the depot unless the file or the user names another. */
final class Depot {
    /** A home that was typed with fewer digits than a site still means that site. */
    static final double SAME_PLACE_METRES = 1;

    private Depot() {}

    /** The sites with the depot first. A home that is no site becomes one, with no prize. */
    static SiteFile of(SiteFile file, Flight flight) {
        if (file.namesDepot() || flight.home().isEmpty() || file.places().isEmpty()) {
            return file;
        }
        LatLon home = flight.home().get();
        OptionalInt there = IntStream.range(0, file.ids().size())
                .filter(site -> file.places().get(site).metresTo(home) <= SAME_PLACE_METRES)
                .findFirst();
        if (there.isPresent()) {
            return file.withDepot(file.ids().get(there.getAsInt()));
        }
        List<LatLon> places = first(home, file.places());
        Projection earth = Projection.around(home);
        List<Site> sites = IntStream.range(0, places.size())
                .mapToObj(site -> {
                    Point at = earth.toMetres(places.get(site));
                    return new Site(
                            at.x(), at.y(), site == 0 ? 0 : file.problem().prize(site - 1));
                })
                .toList();
        String id = Stream.iterate("home", taken -> taken + "*")
                .filter(name -> !file.ids().contains(name))
                .findFirst()
                .orElseThrow();
        return new SiteFile(
                first(id, file.ids()),
                Problem.of(sites, Distances.onEarth(places), file.problem().goal()),
                places,
                true,
                file.notes(),
                file.elevations().isEmpty() ? List.of() : first(Double.NaN, file.elevations()),
                true);
    }

    private static <T> List<T> first(T head, List<T> rest) {
        return Stream.concat(Stream.of(head), rest.stream()).toList();
    }
}
