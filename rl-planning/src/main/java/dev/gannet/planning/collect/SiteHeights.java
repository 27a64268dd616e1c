package dev.gannet.planning.collect;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.ElevationMap;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.planning.Flight;
import dev.gannet.planning.internal.terrain.GridRelief;
import dev.gannet.planning.internal.terrain.Relief;
import dev.gannet.planning.internal.terrain.SiteRelief;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The ground under a list of sites, from its own heights, from terrain, or from both. */
final class SiteHeights {
    /** A site this far above the terrain stands on something, and one ten times as far below it has another datum. */
    private static final double AGREEMENT_METRES = 5;

    private SiteHeights() {}

    /** Empty if no height is known, or there is no mission to fly at one. */
    static Optional<Relief> relief(
            SiteFile file, List<Point> points, Projection earth, Flight flight, Optional<Path> terrain)
            throws IOException {
        if (terrain.isPresent()) {
            ElevationMap ground = GridRelief.read(terrain.get(), flight);
            for (int site = 0; site < points.size(); site++) {
                Point at = ground.earth().toMetres(file.places().get(site));
                double below = ground.groundMetres(at);
                double listed = file.elevations().isEmpty()
                        ? Double.NaN
                        : file.elevations().get(site);
                Checks.that(
                        !Double.isNaN(below),
                        "%s has no height at site %s, and unknown ground is never flown over",
                        terrain.get(),
                        file.ids().get(site));
                Checks.that(
                        !(listed < below - 10 * AGREEMENT_METRES),
                        "site %s is listed at %.0f m, but the terrain there is at %.0f m: both must be metres above sea level, so rename the column if it means something else",
                        file.ids().get(site),
                        listed,
                        below);
                if (listed > below + AGREEMENT_METRES) {
                    ground.raise(at, listed);
                }
            }
            return Optional.of(new GridRelief(ground, earth, flight.altitudeMetres()));
        }
        if (flight.home().isEmpty() || file.elevations().stream().allMatch(metres -> metres.isNaN())) {
            return Optional.empty();
        }
        Point home = earth.toMetres(flight.home().get());
        Checks.that(
                IntStream.range(0, points.size())
                        .anyMatch(site -> points.get(site).distanceTo(home) <= Depot.SAME_PLACE_METRES
                                && !file.elevations().get(site).isNaN()),
                "the sites have heights, but home has none, and a mission's heights are above home: add a row for it with its height, or give --terrain");
        List<Point> sites = new ArrayList<>();
        for (int site = 0; site < points.size(); site++) {
            Checks.that(
                    !file.elevations().get(site).isNaN(),
                    "site %s has no height, but others have: fill it in, or give --terrain",
                    file.ids().get(site));
            sites.add(new Point(
                    points.get(site).x(),
                    points.get(site).y(),
                    file.elevations().get(site)));
        }
        return Optional.of(new SiteRelief(sites, flight.altitudeMetres()));
    }
}
