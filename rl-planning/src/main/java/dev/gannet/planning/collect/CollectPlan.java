package dev.gannet.planning.collect;

import dev.gannet.core.AtomicFiles;
import dev.gannet.core.Checks;
import dev.gannet.core.settings.Names;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.envs.tours.Tour;
import dev.gannet.envs.tours.TourPicture;
import dev.gannet.experiments.Table;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Mission;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A checked tour over a file's sites, and its flight. */
public final class CollectPlan {
    private static final String TOUR_FILE = "tour.csv";
    private static final int MOST_NAMED_IN_A_NOTE = 20;

    private final CollectMethod method;
    private final SiteFile file;
    private final SiteFile reachable;
    private final Tour tour;
    private final Optional<Ground> ground;
    private final Optional<Mission> mission;
    private final Flight flight;
    private final Map<String, Integer> numbers = new HashMap<>();

    CollectPlan(
            CollectMethod method,
            SiteFile file,
            SiteFile reachable,
            Tour tour,
            Optional<Ground> ground,
            Flight flight) {
        this.method = method;
        this.file = file;
        this.reachable = reachable;
        this.tour = tour;
        this.ground = ground;
        this.flight = flight;
        mission = ground.map(each -> each.fly(tour));
        file.ids().forEach(id -> numbers.put(id, numbers.size()));
    }

    /** The name of the method that made it. */
    public String method() {
        return Names.of(method);
    }

    /** The sum of the visited sites' prizes, the depot's included. */
    public double score() {
        return tour.prize();
    }

    /** The tour's length from the depot back to the depot, in the file's units and around what is forbidden. */
    public double cost() {
        return tour.length();
    }

    /** The ids of the sites to visit: the depot first, and not again at the end. */
    public List<String> tour() {
        return Arrays.stream(tour.order()).mapToObj(reachable.ids()::get).toList();
    }

    /** The ids of all other sites, in the file's order. */
    public List<String> skipped() {
        return otherThan(tour());
    }

    /** The ids of the skipped sites that lie in a forbidden zone or its clearance, or that such zones cut off. */
    public List<String> unreachable() {
        return otherThan(reachable.ids());
    }

    private List<String> otherThan(List<String> ids) {
        Set<String> excluded = new HashSet<>(ids);
        return file.ids().stream().filter(id -> !excluded.contains(id)).toList();
    }

    /** The sorties; empty if the file's distances are not those of straight flight, or reach past 300 km. */
    public Optional<Mission> mission() {
        return mission;
    }

    /** The time in the air. With no mission, that for the tour's length taken as metres. */
    public double flightSeconds() {
        return mission.map(Mission::seconds).orElse(cost() / flight.speedMetresPerSecond());
    }

    /** What the user should know about how the file was read and the plan was made. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(file.notes());
        List<String> unreachable = unreachable();
        if (!unreachable.isEmpty()) {
            notes.add("No-fly zones or their clearance keep the vehicle from "
                    + String.join(", ", unreachable.subList(0, Math.min(unreachable.size(), MOST_NAMED_IN_A_NOTE)))
                    + (unreachable.size() > MOST_NAMED_IN_A_NOTE ? " and others." : "."));
        }
        ground.ifPresent(each -> each.transitMetres()
                .ifPresent(metres -> notes.add(String.format(
                        Locale.ROOT,
                        "Home lies %.0f m from the depot, which is visited first; a budget pays for that way twice.",
                        metres / 2))));
        if (mission.map(each -> each.sorties().size() > 1).orElse(false)) {
            notes.add("The cost and any budget are those of the one tour; the returns for batteries come on top.");
        }
        if (file.places().isEmpty()) {
            notes.add("The flight time takes the file's lengths as metres.");
        }
        return notes;
    }

    /** Draws the sites, sized by prize, the forbidden zones and the path. */
    public BufferedImage picture() {
        if (ground.isEmpty()) {
            return TourPicture.of(file.problem(), tour);
        }
        return ground.get()
                .draw(
                        mission.orElseThrow(),
                        tour().stream().mapToInt(this::number).toArray());
    }

    /** Refuses a folder in which {@link #write} would replace something. */
    public static void checkUnused(Path folder) throws IOException {
        Mission.checkUnused(folder);
        Checks.that(
                !Files.exists(folder.resolve(TOUR_FILE)),
                "%s already holds a %s: choose another folder",
                folder,
                TOUR_FILE);
    }

    /** Writes {@code tour.csv}, {@code path.png}, and the files of {@link Mission#write} or else just {@code path.csv}. */
    public void write(Path folder) throws IOException {
        checkUnused(folder);
        BufferedImage image = picture();
        if (mission.isPresent()) {
            mission.get().write(folder);
        } else {
            Files.createDirectories(folder);
            write(folder.resolve("path.csv"), path());
        }
        write(folder.resolve(TOUR_FILE), stops());
        AtomicFiles.write(folder.resolve("path.png"), sink -> sink.write(Picture.png(image)));
    }

    private static void write(Path target, Table table) throws IOException {
        AtomicFiles.write(target, sink -> sink.write(table.toCsv().getBytes(StandardCharsets.UTF_8)));
    }

    /** The visited sites by their place on the tour, then the skipped ones with none. */
    private Table stops() {
        List<List<String>> rows = new ArrayList<>();
        for (String id : Stream.concat(tour().stream(), skipped().stream()).toList()) {
            String stop = rows.size() < tour.stops() ? Integer.toString(rows.size()) : "";
            rows.add(List.of(id, stop, plain(file.problem().prize(number(id)))));
        }
        return new Table(List.of("id", "stop", "prize"), rows, 0);
    }

    /** Every point and the depot again; only ids where the file gives no positions. */
    private Table path() {
        List<List<String>> rows = IntStream.concat(Arrays.stream(tour.order()), IntStream.of(0))
                .mapToObj(this::pathRow)
                .toList();
        return new Table(file.problem().sites().isEmpty() ? List.of("id") : List.of("x", "y"), rows, 0);
    }

    private List<String> pathRow(int site) {
        if (!file.places().isEmpty()) {
            return List.of(
                    plain(file.places().get(site).longitude()),
                    plain(file.places().get(site).latitude()));
        }
        List<Site> sites = file.problem().sites();
        return sites.isEmpty()
                ? List.of(file.ids().get(site))
                : List.of(plain(sites.get(site).x()), plain(sites.get(site).y()));
    }

    private int number(String id) {
        return Objects.requireNonNull(numbers.get(id));
    }

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
