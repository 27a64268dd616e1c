package dev.gannet.planning.collect;

import dev.gannet.core.settings.Names;
import dev.gannet.envs.tours.Goal;
import dev.gannet.envs.tours.Site;
import dev.gannet.envs.tours.SiteFile;
import dev.gannet.envs.tours.Tour;
import dev.gannet.envs.tours.TourPicture;
import dev.gannet.experiments.Table;
import dev.gannet.planning.Flight;
import dev.gannet.planning.Mission;
import dev.gannet.planning.PlanFiles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A checked tour over a file's sites, and its flight. */
public final class CollectPlan {
    private static final int MOST_NAMED_IN_A_NOTE = 20;

    private final CollectMethod method;
    private final SiteFile file;
    private final Flight flight;
    /** The visited sites, by their numbers in the file. */
    private final int[] order;

    private final double cost;
    private final Optional<Ground> ground;
    private final Optional<Mission> mission;

    /** A tour that cannot be flown. */
    CollectPlan(CollectMethod method, SiteFile file, Tour tour, Flight flight) {
        this.method = method;
        this.file = file;
        this.flight = flight;
        order = tour.order();
        cost = tour.length();
        ground = Optional.empty();
        mission = Optional.empty();
    }

    /** Sorties over the ground's reachable sites. Their cost is what is flown, unless the file measures it. */
    CollectPlan(
            CollectMethod method,
            SiteFile file,
            Ground ground,
            List<List<Integer>> sorties,
            OptionalDouble measured,
            double budgetMetres) {
        this.method = method;
        this.file = file;
        this.ground = Optional.of(ground);
        Mission flown = ground.fly(sorties, budgetMetres);
        mission = Optional.of(flown);
        flight = flown.flight();
        cost = measured.orElseGet(flown::metres);
        List<String> reachable = ground.reachable().ids();
        Map<String, Integer> numbers = new HashMap<>();
        file.ids().forEach(id -> numbers.put(id, numbers.size()));
        order = Stream.concat(Stream.of(0), sorties.stream().flatMap(List::stream))
                .filter(site -> site < reachable.size())
                .distinct()
                .mapToInt(site -> Objects.requireNonNull(numbers.get(reachable.get(site))))
                .toArray();
    }

    /** The name of the method that made it. */
    public String method() {
        return Names.of(method);
    }

    /** The sum of the visited sites' prizes, the depot's included. */
    public double score() {
        return Arrays.stream(order).sorted().mapToDouble(file.problem()::prize).reduce(0, Double::sum);
    }

    /** The length of all that is flown, in the file's units and around what is forbidden. */
    public double cost() {
        return cost;
    }

    /** The ids of the sites to visit: the depot first, and not again at the end. */
    public List<String> tour() {
        return Arrays.stream(order).mapToObj(file.ids()::get).toList();
    }

    /** The ids of all other sites, in the file's order. */
    public List<String> skipped() {
        return otherThan(tour());
    }

    /** The ids of the skipped sites that forbidden zones keep the vehicle from, or that are too far for one battery. */
    public List<String> unreachable() {
        return otherThan(ground.map(Ground::reachable).orElse(file).ids());
    }

    private List<String> otherThan(List<String> ids) {
        Set<String> excluded = new HashSet<>(ids);
        return file.ids().stream().filter(id -> !excluded.contains(id)).toList();
    }

    /** The sorties; empty if the file's distances are not those of straight flight, or reach past 300 km. */
    public Optional<Mission> mission() {
        return mission;
    }

    /** The time in the air. With no mission, that for the stops and the tour's length taken as metres. */
    public double flightSeconds() {
        return mission.map(Mission::seconds)
                .orElse(cost() / flight.speedMetresPerSecond() + (order.length - 1) * flight.hoverSeconds());
    }

    /** What the user should know about how the file was read and the plan was made. */
    public List<String> notes() {
        List<String> notes = new ArrayList<>(file.notes());
        List<String> tooFar = ground.map(Ground::tooFar).orElse(List.of());
        Set<String> far = Set.copyOf(tooFar);
        name(
                notes,
                "No-fly zones, their fences or their clearance keep the vehicle from ",
                unreachable().stream().filter(id -> !far.contains(id)).toList());
        name(notes, "Skipped, as one sortie cannot get there and home: ", tooFar);
        if (ground.filter(each -> each.legs().home() != 0).isPresent()) {
            notes.add("Home lies apart from the depot, which is visited first.");
        }
        if (file.places().isEmpty()) {
            notes.add("The flight time takes the file's lengths as metres.");
        }
        return notes;
    }

    private static void name(List<String> notes, String lead, List<String> ids) {
        if (!ids.isEmpty()) {
            notes.add(lead
                    + String.join(", ", ids.subList(0, Math.min(ids.size(), MOST_NAMED_IN_A_NOTE)))
                    + (ids.size() > MOST_NAMED_IN_A_NOTE ? " and others." : "."));
        }
    }

    /** Draws the sites, sized by prize, the forbidden zones and the path. */
    public BufferedImage picture() {
        return ground.map(each -> each.draw(mission.orElseThrow(), order))
                .orElseGet(() -> TourPicture.of(
                        file.problem(), file.problem().with(Goal.budget(cost)).tour(order)));
    }

    /** Refuses a folder in which {@link #write} would replace something. */
    public static void checkUnused(Path folder) throws IOException {
        Mission.checkUnused(folder);
    }

    /** Writes {@code tour.csv}, {@code path.png}, and the files of {@link Mission#write} or else just {@code path.csv}. */
    public void write(Path folder) throws IOException {
        mission.map(Mission::files)
                .orElseGet(() -> new PlanFiles().text("path.csv", path().toCsv()))
                .text("tour.csv", stops().toCsv())
                .picture(picture())
                .write(folder);
    }

    /** The visited sites by their place on the tour, then the skipped ones with none. */
    private Table stops() {
        List<List<String>> rows = new ArrayList<>();
        for (int site : IntStream.concat(
                        Arrays.stream(order), IntStream.range(0, file.ids().size()))
                .distinct()
                .toArray()) {
            String stop = rows.size() < order.length ? Integer.toString(rows.size()) : "";
            rows.add(List.of(file.ids().get(site), stop, plain(file.problem().prize(site))));
        }
        return new Table(List.of("id", "stop", "prize"), rows, 0);
    }

    /** Every point and the depot again; only ids where the file gives no positions. */
    private Table path() {
        List<List<String>> rows = IntStream.concat(Arrays.stream(order), IntStream.of(0))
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

    private static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
