package dev.gannet.envs.maps;

import static dev.gannet.core.InputFiles.quoted;

import dev.gannet.core.Checks;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.index.strtree.STRtree;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Decides which of a file's shapes are areas and which are forbidden. For a flight it never guesses. */
final class Roles {
    /** Outlines are drawn by hand, so one that takes in this share of an area is meant to take in all of it. */
    private static final double NEARLY_ALL = 0.95;

    private static final int MOST_LISTED = 50;

    private final List<Figure> figures;
    private final List<Figure> candidates;
    private final Map<Integer, Geometry> grounds = new HashMap<>();
    private final LatLon origin;

    Roles(List<Figure> figures) {
        this.figures = figures;
        Checks.that(figures.stream().anyMatch(Figure::hasGround), "the file holds no polygon");
        candidates = figures.stream().filter(Figure::mayBeAnArea).toList();
        Checks.that(
                !candidates.isEmpty(),
                "nothing is left to fly over, as a name, folder or property marks every polygon as forbidden: %s."
                        + " Give this file as --no-fly beside the area's, or correct what is wrongly marked",
                listed(figures));
        origin = candidates.get(0).rings().get(0).outline().get(0);
    }

    /** Every shape as forbidden, holes and all. */
    static List<Zone> noFly(List<Figure> figures) {
        Checks.that(!figures.isEmpty(), "the file holds no polygon");
        return figures.stream()
                .flatMap(figure -> forbidden(figure, Zone.Role.NO_FLY))
                .toList();
    }

    /** The areas that the user names, by name, number or "all"; with no names, the only one that there can be. */
    PolygonMap named(List<String> names) {
        Checks.that(
                !names.isEmpty() || candidates.size() == 1,
                "it holds %d polygons that may be meant, and a no-fly zone is never guessed: %s. Say what to fly over"
                        + " with --area NAME, --area NUMBER or --area all; the others are then forbidden, except a plain outline around it",
                candidates.size(),
                listed(candidates));
        return with((names.isEmpty() ? List.of("all") : names)
                .stream().flatMap(name -> find(name.strip()).stream()).toList());
    }

    /** The polygons that lie in no other, as the world of a simulation. */
    PolygonMap outermost() {
        STRtree index = index(candidates);
        return with(candidates.stream()
                .filter(figure -> near(index, ground(figure)).stream()
                        .noneMatch(
                                other -> other.getArea() > ground(figure).getArea() && takesIn(other, ground(figure))))
                .toList());
    }

    private List<Figure> find(String name) {
        String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
        List<Figure> found = Stream.<Predicate<Figure>>of(
                        figure -> figure.name().equals(name),
                        figure -> Normalizer.normalize(figure.name(), Normalizer.Form.NFC)
                                .equalsIgnoreCase(composed),
                        figure -> name.matches("#?" + figure.number()))
                .map(test -> figures.stream().filter(test).toList())
                .filter(matches -> !matches.isEmpty())
                .findFirst()
                .orElse(List.of());
        if (found.isEmpty() && name.equalsIgnoreCase("all")) {
            // A circle beside polygons is more likely a mast than a field.
            List<Figure> drawn = candidates.stream()
                    .filter(figure -> figure.kind() == Figure.Kind.SURFACE)
                    .toList();
            List<Figure> all = drawn.isEmpty() ? candidates : drawn;
            List<Figure> doubtful = all.stream()
                    .filter(figure -> figure.mark() == Mark.DOUBTFUL)
                    .toList();
            Checks.that(
                    doubtful.isEmpty(),
                    "what the file says of %s speaks of a ban or a danger: name each polygon to fly over with --area",
                    listed(doubtful));
            return all;
        }
        Checks.that(
                !found.isEmpty(), "--area %s names no shape; the polygons are %s", quoted(name), listed(candidates));
        List<Figure> areas = found.stream().filter(Figure::mayBeAnArea).toList();
        Checks.that(
                !areas.isEmpty(),
                found.get(0).hasGround()
                        ? "%s is marked as forbidden by its name, folder or properties, so it cannot be an area"
                        : "%s is a point or a line, so it cannot be an area",
                found.get(0));
        Checks.that(
                areas.size() == 1,
                "--area %s names several shapes, so give their numbers: %s",
                quoted(name),
                listed(areas));
        return areas;
    }

    private PolygonMap with(List<Figure> areas) {
        Set<Integer> chosen = areas.stream().map(Figure::number).collect(Collectors.toSet());
        STRtree index = index(areas);
        List<Zone> zones = new ArrayList<>();
        for (Figure figure : figures) {
            if (chosen.contains(figure.number())) {
                // A hole that another area fills is only the border between them.
                figure.rings().stream()
                        .filter(ring -> ring.role() == Zone.Role.AREA
                                || near(index, ring.inDegrees(origin)).stream()
                                        .noneMatch(area -> takesIn(area, ring.inDegrees(origin))
                                                && takesIn(ring.inDegrees(origin), area)))
                        .forEach(zones::add);
            } else {
                other(figure, index).forEach(zones::add);
            }
        }
        return new PolygonMap(zones);
    }

    private Stream<Zone> other(Figure figure, STRtree areas) {
        if (figure.mark() == Mark.FORBIDDEN) {
            return forbidden(figure, Zone.Role.NAMED);
        }
        if (!figure.hasGround()) {
            return figure.as(
                    figure.kind() == Figure.Kind.LINE
                            ? Zone.Role.LINE
                            : figure.mark() == Mark.NONE ? Zone.Role.IGNORED : Zone.Role.NAMED);
        }
        Geometry ground = ground(figure);
        List<Geometry> near = near(areas, ground);
        if (figure.mark() == Mark.NONE
                && figure.kind() == Figure.Kind.SURFACE
                && near.stream().anyMatch(area -> takesIn(ground, area))) {
            return Stream.concat(
                    figure.as(Zone.Role.AROUND), figure.rings().stream().filter(ring -> ring.role() == Zone.Role.HOLE));
        }
        return figure.as(near.stream().anyMatch(area -> takesIn(area, ground)) ? Zone.Role.INSIDE : Zone.Role.OTHER);
    }

    private static Stream<Zone> forbidden(Figure figure, Zone.Role role) {
        Checks.that(
                figure.kind() != Figure.Kind.POINT,
                "%s is a forbidden point of unknown size: give it the property radius, in metres, or draw it as a polygon",
                figure);
        return figure.as(role);
    }

    private Geometry ground(Figure figure) {
        return grounds.computeIfAbsent(figure.number(), unused -> figure.inDegrees(origin));
    }

    private STRtree index(List<Figure> indexed) {
        STRtree index = new STRtree();
        indexed.forEach(figure -> index.insert(ground(figure).getEnvelopeInternal(), ground(figure)));
        return index;
    }

    private static List<Geometry> near(STRtree index, Geometry shape) {
        List<?> found = index.query(shape.getEnvelopeInternal());
        return found.stream().map(Geometry.class::cast).toList();
    }

    private static boolean takesIn(Geometry outer, Geometry inner) {
        return outer.getEnvelopeInternal().getArea() >= NEARLY_ALL * inner.getArea()
                && OverlayNGRobust.overlay(outer, inner, OverlayNG.INTERSECTION).getArea()
                        >= NEARLY_ALL * inner.getArea();
    }

    private static String listed(List<Figure> some) {
        return some.stream().limit(MOST_LISTED).map(Figure::toString).collect(Collectors.joining(", "))
                + (some.size() > MOST_LISTED ? " and others" : "");
    }
}
