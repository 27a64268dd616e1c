package dev.gannet.planning;

import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.Zone;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Sorties that have passed the validator: every leg is clear on the original map, and each fits the battery. */
public final class Mission {
    /** Zones farther than this from every sortie are left out of the files, since autopilots hold few fences. */
    private static final double FENCE_RANGE_METRES = 5_000;

    private static final int ITEMS_ON_SMALL_AUTOPILOTS = 650;
    private static final Pattern WRITTEN =
            Pattern.compile("(path|mission)(-[a-z0-9-]+)?\\.(csv|png|plan|waypoints|geojson)");

    private final Airspace airspace;
    private final Flight flight;
    private final List<Sortie> sorties;
    private final List<List<MissionItem>> items;

    Mission(Airspace airspace, Flight flight, List<Sortie> sorties) {
        Validator.check(airspace, flight, sorties);
        this.airspace = airspace;
        this.flight = flight;
        this.sorties = List.copyOf(sorties);
        items = flight.home().isEmpty()
                ? List.of()
                : sorties.stream()
                        .map(sortie -> MissionItem.of(
                                sortie.track(), flight, airspace.projection().orElseThrow()))
                        .toList();
    }

    /**
     * From home through the stops in order and back, around everything forbidden. A battery splits it at stops.
     *
     * @throws IllegalArgumentException if a stop cannot be reached, or not on one battery
     * @hidden
     */
    public static Mission through(Airspace airspace, Flight flight, Point home, List<Point> stops) {
        Checks.that(airspace.allows(home), "home lies in a forbidden zone, or within the clearance of one");
        if (!stops.isEmpty()) {
            airspace.projection()
                    .ifPresent(earth -> flight.checkHomeIsNear(place -> stops.stream()
                            .mapToDouble(stop -> earth.toEarth(stop).metresTo(place))
                            .min()
                            .orElseThrow()));
        }
        Track.Builder job = new Track.Builder(stops.size()).stopAt(stops.isEmpty() ? home : stops.get(0));
        for (int i = 1; i < stops.size(); i++) {
            job.follow(way(airspace, stops.get(i - 1), stops.get(i))).stopAt(stops.get(i));
        }
        return new Mission(
                airspace, flight, Sorties.split(airspace, flight, job.build(), to -> way(airspace, home, to), 1));
    }

    static Track way(Airspace airspace, Point from, Point to) {
        return airspace.route(from, to)
                .orElseThrow(() -> Checks.failure(
                        "no path leads from %s to %s: blocked or forbidden space, with its clearance, lies between",
                        PathCsv.format(airspace, from), PathCsv.format(airspace, to)));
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

    /** The changes of direction in all sorties. */
    public int turns() {
        return sorties.stream().mapToInt(sortie -> sortie.track().turns()).sum();
    }

    /** What the pilot should know. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (severalVehicles()) {
            notes.add(
                    "The vehicles share a home and an altitude, and their tracks may cross: keep them apart in time.");
        }
        int most = items.stream().mapToInt(List::size).max().orElse(0);
        if (most > ITEMS_ON_SMALL_AUTOPILOTS) {
            notes.add("A mission has " + most + " items, which is more than some autopilots hold.");
        }
        if (airspace.projection().isPresent() && flight.home().isEmpty()) {
            notes.add("For mission files, give --home LAT,LON and --altitude METRES.");
        }
        return notes;
    }

    /** Refuses a folder that holds a plan's files: none is overwritten, and no old sortie is taken for a new one. */
    public static void checkUnused(Path folder) throws IOException {
        if (Files.exists(folder)) {
            Checks.that(Files.isDirectory(folder), "%s is a file, not a folder", folder);
            try (Stream<Path> files = Files.list(folder)) {
                Checks.that(
                        files.noneMatch(file -> WRITTEN.matcher(String.valueOf(file.getFileName()))
                                .matches()),
                        "%s already holds a plan: choose another folder",
                        folder);
            }
        }
    }

    /**
     * Writes {@code path.csv}; on Earth also {@code path.geojson}; and with a home {@code mission.plan} and
     * {@code mission.waypoints}. Several sorties get numbered files.
     *
     * @return the files written
     */
    public List<Path> write(Path folder) throws IOException {
        checkUnused(folder);
        List<Zone> fences = airspace.projection().map(this::nearZones).orElse(List.of());
        double elevation = airspace.homeElevationMetres();
        Map<String, AtomicFiles.Content> files = new LinkedHashMap<>();
        files.put("path.csv", sink -> PathCsv.write(airspace, sorties, sink));
        airspace.projection()
                .ifPresent(earth ->
                        files.put("path.geojson", text(MissionFormats.geoJson(sorties, flight, earth, fences))));
        for (int i = 0; i < sorties.size(); i++) {
            Sortie sortie = sorties.get(i);
            String suffix = suffix(sortie);
            files.putIfAbsent("path" + suffix + ".csv", sink -> PathCsv.write(airspace, List.of(sortie), sink));
            if (!items.isEmpty()) {
                files.put(
                        "mission" + suffix + ".plan",
                        text(MissionFormats.plan(items.get(i), flight, elevation, fences)));
                files.put(
                        "mission" + suffix + ".waypoints",
                        text(MissionFormats.waypoints(items.get(i), flight, elevation)));
            }
        }
        Files.createDirectories(folder);
        for (Map.Entry<String, AtomicFiles.Content> file : files.entrySet()) {
            AtomicFiles.write(folder.resolve(file.getKey()), file.getValue());
        }
        return files.keySet().stream().map(folder::resolve).toList();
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
        range.expandBy(FENCE_RANGE_METRES);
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

    private static AtomicFiles.Content text(String text) {
        return sink -> sink.write(text.getBytes(StandardCharsets.UTF_8));
    }
}
