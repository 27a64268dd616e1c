package dev.gannet.envs.tours;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.LatLon;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.tours.CsvColumns.Role;
import dev.gannet.envs.tours.CsvTable.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;

/** Reads a list of sites with x and y, or with latitude and longitude. */
final class CsvReader {
    private static final Pattern DEGREES =
            Pattern.compile("([NSEW]?) ?([^NSEW°]{1,40}?) ?°? ?([NSEW]?)", Pattern.CASE_INSENSITIVE);
    private static final Set<String> YES = Set.of("1", "true", "yes", "y", "x", "depot");
    private static final Set<String> SUMS = Set.of("total", "totals", "grand total", "sum", "average");
    private static final Set<String> NO = Set.of("", "0", "false", "no", "n", "-");

    private final CsvColumns columns;
    private final List<Row> rows;
    private final CsvNumbers numbers;

    private CsvReader(CsvTable table) {
        columns = table.columns();
        rows = table.rows();
        numbers = new CsvNumbers(
                rows.stream()
                        .flatMap(row -> Stream.of(Role.EAST, Role.NORTH, Role.PRIZE, Role.ELEVATION)
                                .map(row::cell))
                        .toList(),
                table.separator());
    }

    static SiteFile read(String text) {
        return new CsvReader(CsvTable.parse(text)).read();
    }

    private SiteFile read() {
        OptionalInt named = depot();
        int depot = named.orElse(0);
        List<LatLon> places = new ArrayList<>();
        List<Site> sites = new ArrayList<>();
        Projection projection = columns.onEarth() ? Projection.around(place(rows.get(depot))) : null;
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            Point point;
            if (projection != null) {
                places.add(place(row));
                point = projection.toMetres(places.get(index));
            } else {
                point = new Point(coordinate(row, Role.EAST), coordinate(row, Role.NORTH));
            }
            sites.add(new Site(point.x(), point.y(), prize(row, index == depot)));
        }
        checkNotDegrees(sites);
        Distances distances = projection == null ? Distances.euclidean(sites) : Distances.onEarth(places);
        List<String> ids = ids();
        List<Double> elevations =
                columns.has(Role.ELEVATION) ? rows.stream().map(this::elevation).toList() : List.of();
        SiteFile file = new SiteFile(
                ids, Problem.of(sites, distances, Goal.visitAll()), places, true, notes(), elevations, false);
        return named.isPresent() ? file.withDepot(ids.get(depot)) : file;
    }

    /** GIS programs export longitude and latitude as X and Y: fine fractions, close together and far from 0. */
    private void checkNotDegrees(List<Site> sites) {
        Envelope bounds = new Envelope();
        sites.forEach(site -> bounds.expandToInclude(site.x(), site.y()));
        double x = Math.max(-bounds.getMinX(), bounds.getMaxX());
        double y = Math.max(-bounds.getMinY(), bounds.getMaxY());
        Checks.that(
                !(columns.unitIsOpen()
                        && Math.max(x, y) <= 180
                        && Math.min(x, y) <= 90
                        && bounds.maxExtent() <= Math.min(5, Math.max(x, y) / 4)
                        && sites.stream().anyMatch(site -> Math.abs(Math.IEEEremainder(site.x(), 0.01)) > 1e-9)),
                "%s and %s look like degrees, not lengths: name them longitude and latitude, or else 'x (m)' and 'y (m)'",
                columns.name(Role.EAST),
                columns.name(Role.NORTH));
    }

    private double elevation(Row row) {
        String cell = row.cell(Role.ELEVATION).replaceFirst(columns.inFeet(Role.ELEVATION) ? " ?ft$" : " ?m$", "");
        return cell.matches("(?i)|-+|\\?|n/?a|nan|null|none|unknown")
                ? Double.NaN
                : number(row, Role.ELEVATION, cell, -12_000, 30_000) * (columns.inFeet(Role.ELEVATION) ? 0.3048 : 1);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!columns.unused().isEmpty()) {
            notes.add("Columns that are not used: " + String.join(", ", columns.unused()) + ". "
                    + (columns.has(Role.PRIZE)
                            ? "The prizes are those of " + columns.name(Role.PRIZE) + "."
                            : "No column is named prize, so all sites count alike."));
        }
        return notes;
    }

    private List<String> ids() {
        Map<String, Row> ids = new LinkedHashMap<>();
        for (Row row : rows) {
            String id = columns.has(Role.ID) ? filled(row, Role.ID) : Integer.toString(ids.size() + 1);
            if (id.contains("\uFFFD")) {
                throw row.failure("%s is not UTF-8 text; from a spreadsheet, save the file as CSV UTF-8", quoted(id));
            }
            if (SUMS.contains(id.toLowerCase(Locale.ROOT))) {
                throw row.failure("%s looks like a row of sums, and not like a site: remove or rename it", quoted(id));
            }
            Row earlier = ids.put(id, row);
            if (earlier != null) {
                throw row.failure(
                        "%s is also the %s of line %d; give each site its own, or add a column 'id'",
                        quoted(id), columns.name(Role.ID), earlier.line());
            }
        }
        return List.copyOf(ids.keySet());
    }

    /** The row that is marked or named as the depot, or else one named home. */
    private OptionalInt depot() {
        int depot = -1;
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            String mark = row.cell(Role.DEPOT).toLowerCase(Locale.ROOT);
            if (!YES.contains(mark) && !NO.contains(mark)) {
                throw row.failure("%s is %s, which is neither yes nor no", columns.name(Role.DEPOT), quoted(mark));
            }
            if (YES.contains(mark)
                    || row.cell(Role.ID).equalsIgnoreCase("depot")
                    || row.cell(Role.KIND).equalsIgnoreCase("depot")) {
                if (depot >= 0) {
                    throw row.failure(
                            "this is a second depot, after that of line %d",
                            rows.get(depot).line());
                }
                depot = index;
            }
        }
        return depot >= 0
                ? OptionalInt.of(depot)
                : IntStream.range(0, rows.size())
                        .filter(index -> rows.get(index).cell(Role.ID).equalsIgnoreCase("home"))
                        .findFirst();
    }

    private double prize(Row row, boolean depot) {
        if (!columns.has(Role.PRIZE)) {
            return 1;
        }
        return depot && row.cell(Role.PRIZE).isEmpty()
                ? 0
                : number(row, Role.PRIZE, filled(row, Role.PRIZE), 0, Distances.MAX_MAGNITUDE);
    }

    private double coordinate(Row row, Role role) {
        return number(row, role, filled(row, role), -Distances.MAX_MAGNITUDE, Distances.MAX_MAGNITUDE);
    }

    private LatLon place(Row row) {
        return new LatLon(degrees(row, Role.NORTH, "NS", 90), degrees(row, Role.EAST, "EW", 180));
    }

    /** Decimal degrees, perhaps with a degree sign, and with a hemisphere's letter in place of a sign. */
    private double degrees(Row row, Role role, String hemispheres, double most) {
        String cell = filled(row, role);
        Matcher parts = DEGREES.matcher(cell);
        String letter = parts.matches() ? (parts.group(1) + parts.group(3)).toUpperCase(Locale.ROOT) : "?";
        if (letter.length() > 1 || !hemispheres.contains(letter)) {
            return number(row, role, cell, -most, most);
        }
        double degrees = number(row, role, parts.group(2), letter.isEmpty() ? -most : 0, most);
        return hemispheres.indexOf(letter) == 1 ? -degrees : degrees;
    }

    private double number(Row row, Role role, String text, double least, double most) {
        boolean degrees = most <= 180;
        try {
            double value = numbers.parse(text, degrees);
            Checks.that(value >= least && value <= most, "which is not from %.0f to %.0f", least, most);
            return value;
        } catch (IllegalArgumentException e) {
            throw row.failure(
                    "%s is %s, %s%s",
                    columns.name(role),
                    quoted(row.cell(role)),
                    String.valueOf(e.getMessage()),
                    degrees ? " in decimal degrees" : "");
        }
    }

    private String filled(Row row, Role role) {
        if (row.cell(role).isEmpty()) {
            throw row.failure("%s is empty", columns.name(role));
        }
        return row.cell(role);
    }
}
