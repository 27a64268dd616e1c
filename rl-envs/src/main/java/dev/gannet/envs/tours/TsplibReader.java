package dev.gannet.envs.tours;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads TSPLIB's TSP and ATSP files, and OPLib's, which add a cost limit and scores. */
final class TsplibReader {
    private static final Pattern REQUIRED_KEY = Pattern.compile(
            "^\\h*+(DIMENSION|EDGE_WEIGHT_TYPE)\\h*+:|^\\h*+(NODE_COORD|EDGE_WEIGHT)_SECTION",
            Pattern.MULTILINE | Pattern.CASE_INSENSITIVE);
    private static final double MOST = Distances.MAX_MAGNITUDE;

    private enum WeightType {
        EXPLICIT(Metric.EUCLIDEAN, 2),
        EUC_2D(Metric.ROUNDED, 2),
        EUC_3D(Metric.ROUNDED, 3),
        MAX_2D(Metric.MAXIMUM, 2),
        MAX_3D(Metric.MAXIMUM, 3),
        MAN_2D(Metric.MANHATTAN, 2),
        MAN_3D(Metric.MANHATTAN, 3),
        CEIL_2D(Metric.CEILING, 2),
        GEO(Metric.GEO, 2),
        ATT(Metric.ATT, 2),
        XRAY1(Metric.XRAY1, 3),
        XRAY2(Metric.XRAY2, 3);

        private final Metric metric;
        private final int axes;

        WeightType(Metric metric, int axes) {
            this.metric = metric;
            this.axes = axes;
        }
    }

    private enum Type {
        TSP,
        ATSP,
        OP
    }

    private final TsplibWords words;
    private final Set<String> seen = new HashSet<>();
    private Type type = Type.TSP;
    private int size;
    private int depot = 1;
    private boolean threeCoordinates;
    private Goal goal = Goal.visitAll();
    private @Nullable WeightType weightType;
    private @Nullable MatrixLayout layout;
    private double @Nullable [] coordinates;
    private double @Nullable [] display;
    private double @Nullable [] scores;
    private double @Nullable [] table;

    private TsplibReader(String text) {
        words = new TsplibWords(text);
    }

    static boolean recognizes(String text) {
        return REQUIRED_KEY.matcher(text).find();
    }

    static SiteFile read(String text) {
        TsplibReader reader = new TsplibReader(text);
        while (reader.words.hasNext() && reader.readEntry()) {
            if (reader.words.endedInWord() && !reader.seen.contains("DEPOT_SECTION")) {
                throw reader.words.failure("the file ends with no line break and no EOF, so it may be cut short");
            }
        }
        return reader.finish();
    }

    /** Whether there may be more. */
    private boolean readEntry() {
        if (words.atNumber()) {
            throw words.failure(
                    "expected a keyword, but found %s; is DIMENSION right?", quoted(words.word("a keyword")));
        }
        String key = words.word("a keyword");
        if (!seen.add(key) && !key.equals("COMMENT")) {
            throw words.failure("%s is given twice", key);
        }
        switch (key) {
            case "EOF" -> {
                return false;
            }
            case "NAME", "COMMENT", "DISPLAY_DATA_TYPE", "TSPSOL" -> words.skipLine();
            case "TYPE" -> {
                type = choice(key, Type.class, words.word("a type"));
                words.skipLine();
            }
            case "DIMENSION" -> size = words.whole(key, 1, Distances.MAX_SITES);
            case "COST_LIMIT" -> goal = Goal.budget(words.number(key, 0, Double.MAX_VALUE));
            case "EDGE_WEIGHT_TYPE" -> weightType = choice(key, WeightType.class, words.word("a weight type"));
            case "EDGE_WEIGHT_FORMAT" -> {
                String format = words.word("a format");
                layout = format.equals("FUNCTION") ? null : choice(key, MatrixLayout.class, format);
            }
            case "NODE_COORD_TYPE" ->
                threeCoordinates = words.word("a coordinate type").equals("THREED_COORDS");
            case "NODE_COORD_SECTION" ->
                coordinates = rows(key, "a coordinate", threeCoordinates || weightType(key).axes == 3 ? 3 : 2, -MOST);
            case "DISPLAY_DATA_SECTION" -> display = rows(key, "a coordinate", 2, -MOST);
            case "NODE_SCORE_SECTION" -> scores = rows(key, "a score", 1, 0);
            case "EDGE_WEIGHT_SECTION" -> table = matrix(key);
            case "DEPOT_SECTION" -> {
                depot = words.whole("the depot's number", 1, size(key));
                if (words.atNumber() && words.whole("-1", -1, size) != -1) {
                    throw words.failure("there is more than one depot, and a tour has one");
                }
            }
            default -> throw words.failure("%s is not a supported keyword", quoted(key));
        }
        return true;
    }

    private <C extends Enum<C>> C choice(String key, Class<C> choices, String word) {
        List<String> names =
                Arrays.stream(choices.getEnumConstants()).map(Enum::name).toList();
        if (!names.contains(word)) {
            throw words.failure("%s %s is not supported; these are: %s", key, quoted(word), String.join(", ", names));
        }
        return Enum.valueOf(choices, word);
    }

    private int size(String section) {
        if (size == 0) {
            throw words.failure("DIMENSION must come before %s", section);
        }
        return size;
    }

    private WeightType weightType(String section) {
        if (weightType == null) {
            throw words.failure("EDGE_WEIGHT_TYPE must come before %s", section);
        }
        return weightType;
    }

    /** A numbered row for each node, in any order, each padded to three values. */
    private double[] rows(String section, String value, int width, double least) {
        double[] values = new double[3 * size(section)];
        boolean[] given = new boolean[size];
        for (int row = 0; row < size; row++) {
            if (!words.atNumber()) {
                throw words.failure("%s ends after %d nodes, but DIMENSION is %d", section, row, size);
            }
            int node = words.whole("a node's number", 1, size) - 1;
            if (given[node]) {
                throw words.failure("node %d is in %s twice", node + 1, section);
            }
            given[node] = true;
            for (int column = 0; column < width; column++) {
                values[3 * node + column] = words.number(value, least, MOST);
            }
        }
        return values;
    }

    private double[] matrix(String section) {
        if (layout == null) {
            throw words.failure("an EDGE_WEIGHT_FORMAT that names a matrix layout must come before %s", section);
        }
        if (size(section) > Distances.MAX_MATRIX_SITES) {
            throw words.failure(
                    "a matrix may have at most %d nodes, but DIMENSION is %d", Distances.MAX_MATRIX_SITES, size);
        }
        if (!words.couldHold(layout.count(size))) {
            throw words.failure("the file is too short for the %d weights of %s", layout.count(size), section);
        }
        return layout.table(size, () -> words.number("an edge weight", 0, MOST));
    }

    private SiteFile finish() {
        if (weightType == null) {
            throw Checks.failure("there is no EDGE_WEIGHT_TYPE");
        }
        Checks.that(type != Type.OP || scores != null, "there is no NODE_SCORE_SECTION, which TYPE OP needs");
        Checks.that(type != Type.OP || goal instanceof Goal.Budget, "there is no COST_LIMIT, which TYPE OP needs");
        double[] prizes = new double[size];
        Arrays.setAll(prizes, node -> scores == null ? 1 : scores[3 * node]);
        Distances distances = distances(weightType);
        double[] positions = coordinates != null ? coordinates : display;
        Problem problem;
        if (positions == null) {
            problem = Problem.of(distances, prizes, goal);
        } else {
            // GEO gives the latitude first.
            int east = weightType == WeightType.GEO ? 1 : 0;
            List<Site> sites = IntStream.range(0, size)
                    .mapToObj(
                            node -> new Site(positions[3 * node + east], positions[3 * node + 1 - east], prizes[node]))
                    .toList();
            problem = Problem.of(sites, distances, goal);
        }
        List<String> ids =
                IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
        boolean flyable = weightType == WeightType.EUC_2D || weightType == WeightType.CEIL_2D;
        return new SiteFile(ids, problem, List.of(), flyable, List.of()).withDepot(Integer.toString(depot));
    }

    private Distances distances(WeightType weights) {
        if (weights == WeightType.EXPLICIT) {
            if (table == null) {
                throw Checks.failure("there is no EDGE_WEIGHT_SECTION");
            }
            return Distances.ofTable(size, table);
        }
        if (coordinates == null) {
            throw Checks.failure("there is no NODE_COORD_SECTION");
        }
        Checks.that(
                table == null, "there is an EDGE_WEIGHT_SECTION, but EDGE_WEIGHT_TYPE is %s and not EXPLICIT", weights);
        Checks.that(
                !threeCoordinates || weights.axes == 3,
                "%s needs two coordinates, but NODE_COORD_TYPE gives three",
                weights);
        return Distances.of(weights.metric, weights == WeightType.GEO ? onUnitSphere(coordinates) : coordinates);
    }

    private static double[] onUnitSphere(double[] degreesAndMinutes) {
        double[] points = new double[degreesAndMinutes.length];
        for (int at = 0; at < points.length; at += 3) {
            double latitude = radians(degreesAndMinutes[at]);
            double longitude = radians(degreesAndMinutes[at + 1]);
            points[at] = Math.cos(latitude) * Math.cos(longitude);
            points[at + 1] = Math.cos(latitude) * Math.sin(longitude);
            points[at + 2] = Math.sin(latitude);
        }
        return points;
    }

    /** DDD.MM as TSPLIB reads it: the degrees truncated, and its own short pi. */
    private static double radians(double degreesAndMinutes) {
        double degrees = (double) (long) degreesAndMinutes;
        return 3.141592 * (degrees + 5 * (degreesAndMinutes - degrees) / 3) / 180;
    }
}
