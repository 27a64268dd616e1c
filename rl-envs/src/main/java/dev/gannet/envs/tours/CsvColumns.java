package dev.gannet.envs.tours;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What the columns of a site list mean.
 *
 * @param header the names as they are written
 * @param onEarth whether east and north are longitude and latitude
 */
record CsvColumns(List<String> header, Map<Role, Integer> indices, boolean onEarth) {
    private static final List<String> X = List.of("x", "xm", "xcoord", "xcoordinate", "easting", "east");
    private static final List<String> Y = List.of("y", "ym", "ycoord", "ycoordinate", "northing", "north");
    private static final List<String> LONGITUDE = List.of("longitude", "lon", "lng", "long", "londeg", "longitudedeg");
    private static final List<String> LATITUDE = List.of("latitude", "lat", "latdeg", "latitudedeg");
    private static final List<String> PRIZE = List.of("prize", "score", "reward", "profit", "value", "data", "weight");
    private static final List<String> ID = List.of(
            "id", "siteid", "sensorid", "nodeid", "name", "sitename", "sensorname", "site", "sensor", "node", "label");

    private static final List<String> ELEVATION = List.of(
            "elevation",
            "elev",
            "ele",
            "groundelevation",
            "amsl",
            "asl",
            "msl",
            "altitude",
            "alt",
            "altitud",
            "altitudine",
            "höhe",
            "hoehe",
            "hoogte",
            "élévation",
            "elevación",
            "altura",
            "height",
            "z",
            "высота",
            "海拔",
            "高程",
            "標高");

    enum Role {
        ID,
        EAST,
        NORTH,
        PRIZE,
        ELEVATION,
        DEPOT,
        KIND
    }

    static boolean namesCoordinates(List<String> header) {
        return (has(header, LONGITUDE) && has(header, LATITUDE)) || (has(header, X) && has(header, Y));
    }

    static CsvColumns of(List<String> header, int line) {
        Checks.that(namesCoordinates(header), "line %d: the header's names must each be in a cell of their own", line);
        boolean onEarth = has(header, LONGITUDE) && has(header, LATITUDE);
        Map<Role, List<String>> names = new EnumMap<>(Role.class);
        names.put(
                Role.ID,
                ID.stream().filter(name -> has(header, List.of(name))).limit(1).toList());
        names.put(Role.EAST, onEarth ? LONGITUDE : X);
        names.put(Role.NORTH, onEarth ? LATITUDE : Y);
        names.put(Role.PRIZE, has(header, List.of("prize")) ? List.of("prize") : PRIZE);
        // In English a quota is no height.
        Stream<String> words = Stream.concat(
                ELEVATION.stream(),
                Stream.of("quota")
                        .filter(word -> header.stream()
                                .anyMatch(name -> name.matches("(?i)nome|quota.*\\b(m|slm|s\\.l\\.m)\\b.*"))));
        Stream<String> known = words.flatMap(
                name -> Stream.of("", "m", "ft", "feet", "metres", "meters", "asl", "msl", "amsl", "masl", "slm")
                        .map(name::concat));
        Stream<String> likely = header.stream()
                .map(CsvColumns::plain)
                .filter(
                        name -> name.matches(
                                "(?!.*(angle|err|acc|agl)).*(elev|altit|msl|masl|sealevel|(ground|terrain)(height|alt|level)|(gelände|meeres|see)höhe).*"));
        names.put(
                Role.ELEVATION,
                Stream.concat(known, likely)
                        .filter(name -> onEarth && has(header, List.of(name)))
                        .limit(1)
                        .toList());
        names.put(Role.DEPOT, List.of("depot", "isdepot"));
        names.put(Role.KIND, has(header, List.of("role")) ? List.of("role") : List.of("type"));
        Map<Role, Integer> indices = new EnumMap<>(Role.class);
        names.forEach((role, aliases) -> {
            for (int column = 0; column < header.size(); column++) {
                Integer earlier = aliases.contains(plain(header.get(column))) ? indices.put(role, column) : null;
                if (earlier != null) {
                    throw Checks.failure(
                            "line %d: the columns %s and %s mean the same; rename the one that is not meant",
                            line, quoted(header.get(earlier)), quoted(header.get(column)));
                }
            }
        });
        return new CsvColumns(header, indices, onEarth);
    }

    private static boolean has(List<String> header, List<String> names) {
        return header.stream().map(CsvColumns::plain).anyMatch(names::contains);
    }

    /** In lower case, without a unit in brackets, spaces or punctuation. */
    private static String plain(String name) {
        int bracket = StringUtils.indexOfAny(name, '(', '[');
        return (bracket < 0 ? name : name.substring(0, bracket))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    boolean has(Role role) {
        return indices.containsKey(role);
    }

    String name(Role role) {
        return quoted(header.get(indices.getOrDefault(role, 0)));
    }

    /** Whether a column's name gives feet as its unit. */
    boolean inFeet(Role role) {
        return name(role).matches("(?i).*(ft|feet|foot)\\b.*");
    }

    /** Whether the coordinates' names leave their unit open. */
    boolean unitIsOpen() {
        return !onEarth && name(Role.EAST).matches("(?i)'x[ _-]?(coord(inate)?)?( ?[(\\[](deg\\w*|°)[)\\]])?'");
    }

    /** The number of columns up to the last that has a name. */
    int width() {
        int width = header.size();
        while (header.get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    Map<Role, String> pick(List<String> cells) {
        Map<Role, String> picked = new EnumMap<>(Role.class);
        indices.forEach((role, column) -> picked.put(role, column < cells.size() ? cells.get(column) : ""));
        return picked;
    }

    List<String> unused() {
        return IntStream.range(0, header.size())
                .filter(column ->
                        !indices.containsValue(column) && !header.get(column).isEmpty())
                .mapToObj(column -> quoted(header.get(column)))
                .toList();
    }
}
