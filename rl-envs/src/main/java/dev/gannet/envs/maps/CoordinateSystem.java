package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.CoordinateTransformFactory;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;

/**
 * The system of an elevation grid's coordinates. It is converted only where that is true to a few metres, and otherwise
 * knows why it is not.
 */
final class CoordinateSystem {
    static final CoordinateSystem WGS_84 = new CoordinateSystem(true, "", null);

    /** Datums that lie within about 2 m of WGS 84, by their names in lower case without punctuation. */
    private static final Pattern LIKE_WGS_84 =
            Pattern.compile("wgs(19)?84|worldgeodeticsystem1984|etr[sf]|europeanterrestrial|"
                    + "nad(19)?83|northamerican(datum)?1983|gda(19|20|94)|geocentricdatumofaustralia|jgd20|japanesegeodeticdatum20|"
                    + "china2000|sirgas|nzgd2000|newzealandgeodeticdatum2000|rgf(19)?93|reseaugeodesiquefrancais1993|sweref99|"
                    + "irenet95|itrf|korea2000|hartebeesthoek");

    /** National datums of published terrain models, with their EPSG codes. */
    private static final Map<String, Integer> NATIONAL = Map.of("ch1903", 4150, "osgb1936", 4277, "amersfoort", 4289);

    /** The registry's datums that are near WGS 84, or have all seven parameters; Switzerland's shift alone is exact. */
    private static final Pattern CONVERTIBLE = Pattern.compile(
            "\\+datum=(WGS84|NAD83|OSGB36|potsdam)|\\+nadgrids=@null|"
                    + "\\+towgs84=(674\\.374,|(-?[01](\\.\\d+)?,){2}-?[01](\\.\\d+)?(,| |$)|([^, ]+,){3}(?!0,0,0,))|^(?!.*\\+towgs84).*\\+ellps=(GRS80|WGS84)");

    private static final Map<String, String> PROJECTIONS = Map.of(
            "transversemercator", "tmerc",
            "gausskruger", "tmerc",
            "lambertconformalconic", "lcc",
            "lambertconformalconic2sp", "lcc",
            "albers", "aea",
            "albersconicequalarea", "aea",
            "lambertazimuthalequalarea", "laea",
            "doublestereographic", "sterea",
            "obliquestereographic", "sterea");

    private static final Map<String, String> PARAMETERS = Map.of(
            "falseeasting", "x_0",
            "falsenorthing", "y_0",
            "centralmeridian", "lon_0",
            "longitudeofcenter", "lon_0",
            "latitudeoforigin", "lat_0",
            "latitudeofcenter", "lat_0",
            "scalefactor", "k_0",
            "standardparallel1", "lat_1",
            "standardparallel2", "lat_2");

    private record Transforms(CoordinateTransform toEarth, CoordinateTransform fromEarth) {}

    private final boolean inDegrees;
    private final String obstacle;
    private final @Nullable Transforms transforms;

    private CoordinateSystem(boolean inDegrees, String obstacle, @Nullable Transforms transforms) {
        this.inDegrees = inDegrees;
        this.obstacle = obstacle;
        this.transforms = transforms;
    }

    /** A system with no place on Earth, for this reason. */
    static CoordinateSystem unknown(boolean inDegrees, String why) {
        return new CoordinateSystem(inDegrees, why, null);
    }

    static CoordinateSystem ofEpsg(int code, boolean inDegrees) {
        if (code == 4326 || code == 4979) {
            return WGS_84;
        }
        return registered(code)
                .map(parameters -> of("EPSG:" + code, parameters))
                .orElseGet(() -> unknown(inDegrees, "its coordinate system has no EPSG code that is known here"));
    }

    /** From the well-known text of a {@code .prj} file. ESRI's form has no codes, so it is read by its names. */
    static CoordinateSystem ofText(String text) {
        Checks.that(!text.matches("(?is).*(foot|feet).*"), "its .prj file says feet: convert it to metres");
        boolean projected = !first("(PROJC(R?)S)\\[", text).isEmpty();
        if (!projected && first("(GEOG|GEODCRS)", text).isEmpty()) {
            return unknown(false, "its .prj file is not well-known text that places it on Earth");
        }
        String code = first("(?:AUTHORITY|ID)\\[\"EPSG\",\\s*\"?(\\d{4,5})\"?\\]\\s*\\]\\s*$", text);
        if (!code.isEmpty() && registered(Integer.parseInt(code)).isPresent()) {
            return ofEpsg(Integer.parseInt(code), !projected);
        }
        String name = first("(?:DATUM|ENSEMBLE)(?:\\[\"|\\s+)([^\"\\r\\n]*)", text);
        Optional<String> datum = LIKE_WGS_84.matcher(plain(name)).find()
                ? Optional.of("+datum=WGS84")
                : NATIONAL.entrySet().stream()
                        .filter(known -> plain(name).contains(known.getKey()))
                        .findFirst()
                        .flatMap(known -> registered(known.getValue()))
                        .map(parameters -> parameters.replace("+proj=longlat", ""));
        if (datum.isEmpty()
                || !first("PRIMEM\\[\"[^\"]*\",\\s*(-?[0.]*[1-9])", text).isEmpty()) {
            return unconvertible(!projected, quoted(name));
        }
        return projected ? projected(text, datum.get()) : of(quoted(name), "+proj=longlat " + datum.get());
    }

    private static CoordinateSystem projected(String text, String datum) {
        String method = first("PROJECTION\\[\"([^\"]*)", text);
        if (plain(method).equals("mercatorauxiliarysphere")) {
            return ofEpsg(3857, false);
        }
        boolean swiss = plain(method).startsWith("hotineobliquemercator") && datum.contains("674.374");
        String projection = swiss ? "somerc" : PROJECTIONS.get(plain(method));
        if (projection == null) {
            return unknown(false, "its projection, " + quoted(method) + ", cannot be converted");
        }
        StringBuilder parameters = new StringBuilder("+proj=" + projection + " +units=m " + datum);
        Pattern.compile("PARAMETER\\[\"([^\"]*)\",\\s*([-+.\\deE]+)", Pattern.CASE_INSENSITIVE)
                .matcher(text)
                .results()
                .filter(found -> PARAMETERS.containsKey(plain(found.group(1))))
                .forEach(found ->
                        parameters.append(" +" + PARAMETERS.get(plain(found.group(1))) + "=" + found.group(2)));
        return of(quoted(method), parameters.toString());
    }

    private static CoordinateSystem of(String name, String parameters) {
        boolean inDegrees = parameters.contains("+proj=longlat");
        Checks.that(inDegrees || parameters.contains("+units=m"), "%s is not in metres: convert it to metres", name);
        if (!CONVERTIBLE.matcher(parameters).find() || parameters.contains("+pm=") || parameters.contains("+axis=")) {
            return unconvertible(inDegrees, "that of " + name);
        }
        try {
            CRSFactory systems = new CRSFactory();
            CoordinateReferenceSystem own = systems.createFromParameters(name, parameters);
            CoordinateReferenceSystem earth = systems.createFromParameters("WGS 84", "+proj=longlat +datum=WGS84");
            CoordinateTransformFactory factory = new CoordinateTransformFactory();
            return inDegrees && parameters.contains("+datum=WGS84")
                    ? WGS_84
                    : new CoordinateSystem(
                            inDegrees,
                            "",
                            new Transforms(factory.createTransform(own, earth), factory.createTransform(earth, own)));
        } catch (Proj4jException | NumberFormatException e) {
            return unknown(inDegrees, "its projection, " + name + ", cannot be converted");
        }
    }

    private static CoordinateSystem unconvertible(boolean inDegrees, String datum) {
        return unknown(inDegrees, "its datum, " + datum + ", cannot be converted to WGS 84 within a few metres");
    }

    private static Optional<String> registered(int code) {
        try {
            return Optional.of(new CRSFactory().createFromName("EPSG:" + code).getParameterString());
        } catch (Proj4jException e) {
            return Optional.empty();
        }
    }

    private static String first(String pattern, String text) {
        Matcher matcher = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text);
        return matcher.find() ? matcher.group(1) : "";
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }

    boolean inDegrees() {
        return inDegrees;
    }

    /** Why it has no place on Earth; empty if it has one. */
    Optional<String> obstacle() {
        return Optional.of(obstacle).filter(why -> !why.isEmpty());
    }

    LatLon toEarth(Point point) {
        Point degrees = transforms == null ? point : transformed(transforms.toEarth, point);
        return new LatLon(degrees.y(), LatLon.wrapped(degrees.x()));
    }

    Point fromEarth(LatLon place) {
        Point degrees = new Point(place.longitude(), place.latitude());
        return transforms == null ? degrees : transformed(transforms.fromEarth, degrees);
    }

    private static Point transformed(CoordinateTransform transform, Point point) {
        try {
            ProjCoordinate result = transform.transform(new ProjCoordinate(point.x(), point.y()), new ProjCoordinate());
            return new Point(result.x, result.y);
        } catch (Proj4jException e) {
            throw Checks.failure("%s,%s lies outside the elevation grid's coordinate system", point.x(), point.y());
        }
    }
}
