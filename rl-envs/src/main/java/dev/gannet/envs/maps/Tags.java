package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a file says about one feature besides its corners: a name, a mark and a radius. */
final class Tags {
    private static final int LONGEST_LABEL = 80;
    private static final double LARGEST_RADIUS_METRES = 1e6;
    private static final Set<String> NO = Set.of("false", "0", "no", "n", "nein", "non");
    private static final Set<String> YES = Set.of("true", "1", "yes", "y", "x", "ja", "oui", "si");
    private static final Pattern NOTHING = Pattern.compile("|none|null|n a|no restrictions?");
    private static final Pattern PERMISSION = Pattern.compile(
            "(is |can )?(inclusion|included?|fly|flyable|fly zone)|((is|fly\\w*|flights?|drones?|uavs?|uas|overflight) )?(allowed|permitted)");
    private static final Pattern PROSE = Pattern.compile("desc.*|notes?|comments?|remarks?|snippet");
    private static final Pattern RADIUS = Pattern.compile(
            "(?:\\w+ )?(?:\\w*radius|umkreis|diameter|durchmesser|buffer|rayon|raggio|raio|radio|straal|promien|радиус|半径)(?: in)? ?(\\w*)");
    private static final Pattern UNIT = Pattern.compile("(radius |buffer )?(units?|uom)");
    private static final Pattern LENGTH =
            Pattern.compile("(?![1-9]\\d{0,2},\\d{3}\\b)(\\d+(?:[.,]\\d+)?(?:[eE]\\d)?) ?([a-zA-Z]*)");

    private String name = "";
    private String title = "";
    private Mark mark = Mark.NONE;
    private String radius = "";
    private boolean across;
    private String unit = "";

    /** Takes in a property. */
    void add(String property, String value) {
        String key = Mark.words(property);
        String answer = Mark.words(value);
        Matcher length = RADIUS.matcher(key);
        if (key.equals("name") && name.isEmpty()) {
            name = value.strip();
        } else if (key.matches("title|label|nom|nombre|nome|naam") && title.isEmpty()) {
            title = value.strip();
        } else if (length.matches() && value.chars().anyMatch(Character::isDigit) && radius.isEmpty()) {
            radius = value.strip();
            across = key.matches(".*(diameter|durchmesser).*");
            unit = length.group(1).isEmpty() ? unit : length.group(1);
        } else if (UNIT.matcher(key).matches() && unit.isEmpty()) {
            unit = answer;
        }
        if (NO.contains(answer)) {
            raise(PERMISSION.matcher(key).matches() ? Mark.FORBIDDEN : Mark.NONE);
        } else if (!NOTHING.matcher(answer).matches()) {
            raise(Mark.of(property).atMost(YES.contains(answer) ? Mark.FORBIDDEN : Mark.DOUBTFUL));
            Mark said = answer.equals("exclusive") ? Mark.FORBIDDEN : Mark.of(value);
            boolean prose = PROSE.matcher(key).matches() || (value.length() > LONGEST_LABEL && !key.equals("name"));
            raise(prose ? said.atMost(Mark.DOUBTFUL) : said);
        }
    }

    void raise(Mark other) {
        mark = mark.atLeast(other);
    }

    String name() {
        return name.isEmpty() ? title : name;
    }

    Mark mark() {
        return mark;
    }

    /** The radius of a point or a line; 0 if it has none. */
    double radiusMetres() {
        if (radius.isEmpty()) {
            return 0;
        }
        Matcher parts = LENGTH.matcher(radius);
        Checks.that(
                parts.matches(),
                "the radius of %s is %s: write it as 60, 60 m or 0.5 km",
                quoted(name()),
                quoted(radius));
        String named = parts.group(2).isEmpty() ? unit : parts.group(2).toLowerCase(Locale.ROOT);
        double metres = switch (named) {
            case "", "m", "meter", "meters", "metre", "metres" -> 1;
            case "km", "kilometers", "kilometres" -> 1000;
            case "ft", "feet" -> 0.3048;
            case "nm", "nmi" -> 1852;
            case "mi", "miles" -> 1609.344;
            default ->
                throw Checks.failure(
                        "the radius of %s is in %s: give it in m, km, ft, NM or mi", quoted(name()), quoted(named));
        };
        return Checks.between(
                "the radius in metres of " + quoted(name()),
                (across ? 0.5 : 1) * metres * Double.parseDouble(parts.group(1).replace(',', '.')),
                0,
                LARGEST_RADIUS_METRES);
    }
}
