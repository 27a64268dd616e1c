package dev.gannet.planning;

import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import dev.gannet.planning.internal.geometry.Geometries;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import org.locationtech.jts.geom.Envelope;

/** Sorties that have passed the validator, on the map and the ground as they were read. */
public final class Mission {
    /** Zones farther than this from every sortie are not drawn. */
    private static final double VIEW_METRES = 5_000;

    private final Limits limits;
    private final Airspace airspace;
    private final Flight flight;
    private final List<Sortie> sorties;
    private final Optional<DoubleSummaryStatistics> heights;

    /**
     * Checks the sorties against the limits.
     *
     * @hidden
     */
    public Mission(Limits limits, List<Sortie> sorties) {
        Validator.check(limits, sorties);
        this.limits = limits;
        this.sorties = List.copyOf(sorties);
        airspace = limits.airspace();
        flight = limits.flight();
        heights = limits.relief().map(relief -> {
            DoubleSummaryStatistics all = new DoubleSummaryStatistics();
            sorties.forEach(sortie ->
                    all.combine(relief.heights(sortie.track(), sortie.track().point(0))));
            return all;
        });
    }

    /** The flights, by vehicle and then in order. */
    public List<Sortie> sorties() {
        return sorties;
    }

    /** The vehicle that it was planned for. */
    public Flight flight() {
        return flight;
    }

    /** The polygons of the map and the no-fly files, each with its role. */
    public List<Zone> zones() {
        return airspace.zones();
    }

    /** The length of all sorties. */
    public double metres() {
        return sorties.stream().mapToDouble(sortie -> sortie.track().metres()).sum();
    }

    /** The time in the air of all sorties. */
    public double seconds() {
        return sorties.stream().mapToDouble(Sortie::seconds).sum();
    }

    /** The changes of direction in all sorties. Changes of slope over the ground do not count. */
    public int turns() {
        return sorties.stream()
                .map(Sortie::track)
                .mapToInt(track -> (heights.isPresent() ? track.flattened() : track).turns())
                .sum();
    }

    /** The least height above the ground between take-off and landing; empty if the ground is not known. */
    public OptionalDouble leastHeightMetres() {
        return heights.stream().mapToDouble(DoubleSummaryStatistics::getMin).findAny();
    }

    /** The greatest height above the ground; empty if the ground is not known. */
    public OptionalDouble greatestHeightMetres() {
        return heights.stream().mapToDouble(DoubleSummaryStatistics::getMax).findAny();
    }

    /** What the pilot should know. */
    public List<String> notes() {
        return Briefing.of(limits, sorties, sortie -> "mission" + suffix(sortie));
    }

    /** Refuses a folder that holds a plan's files: none is overwritten, and no old sortie is taken for a new one. */
    public static void checkUnused(Path folder) throws IOException {
        PlanFiles.checkUnused(folder);
    }

    /**
     * Writes {@code path.csv}; on a ROS map also {@code waypoints.yaml}; on Earth {@code path.geojson}; and with a home
     * {@code mission.plan} and {@code mission.waypoints}. Several sorties get numbered files. If one cannot be written,
     * none is left.
     *
     * @return the files written
     */
    public List<Path> write(Path folder) throws IOException {
        return files().write(folder);
    }

    /**
     * The files of {@link #write}, to which others may be added.
     *
     * @hidden
     */
    public PlanFiles files() {
        PlanFiles files = new PlanFiles().add("path.csv", sink -> PathCsv.write(airspace, sorties, sink));
        airspace.projection()
                .ifPresent(
                        earth -> files.text("path.geojson", PathGeoJson.of(sorties, flight, earth, nearZones(earth))));
        for (Sortie sortie : sorties) {
            String suffix = suffix(sortie);
            files.add("path" + suffix + ".csv", sink -> PathCsv.write(airspace, List.of(sortie), sink));
            airspace.rosMap()
                    .ifPresent(
                            map -> files.text("waypoints" + suffix + ".yaml", Nav2Waypoints.of(sortie.track(), map)));
            if (flight.home().isPresent()) {
                List<MissionItem> items = MissionItem.of(
                        sortie.track(), flight, airspace.projection().orElseThrow());
                double elevation = limits.relief()
                        .map(relief -> relief.groundMetres(sortie.track().point(0)))
                        .orElse(0.0);
                files.text(
                        "mission" + suffix + ".plan", MissionFormats.plan(items, flight, elevation, airspace.fences()));
                files.text("mission" + suffix + ".waypoints", MissionFormats.waypoints(items, flight, elevation));
            }
        }
        return files;
    }

    Envelope bounds() {
        Envelope range = new Envelope();
        for (Sortie sortie : sorties) {
            for (int i = 0; i < sortie.track().size(); i++) {
                range.expandToInclude(Geometries.coordinate(sortie.track().point(i)));
            }
        }
        return range;
    }

    private List<Zone> nearZones(Projection projection) {
        Envelope range = bounds();
        range.expandBy(VIEW_METRES);
        return zones().stream()
                .filter(zone -> zone.role().forbidden()
                        && range.intersects(zone.shape(projection).getEnvelopeInternal()))
                .toList();
    }

    private String suffix(Sortie sortie) {
        String number = String.format(Locale.ROOT, sorties.size() < 100 ? "-%02d" : "-%03d", sortie.number());
        return sorties.size() == 1 ? "" : (severalVehicles() ? "-vehicle" + sortie.vehicle() : "") + number;
    }

    private boolean severalVehicles() {
        return sorties.get(sorties.size() - 1).vehicle() > 1;
    }
}
