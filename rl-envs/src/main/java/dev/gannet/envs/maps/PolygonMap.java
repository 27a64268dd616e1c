package dev.gannet.envs.maps;

import dev.gannet.core.Checks;
import java.util.List;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.util.AffineTransformation;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/**
 * Areas and forbidden zones on the Earth, in their file's order.
 *
 * @hidden
 */
public record PolygonMap(List<Zone> zones) implements MapFile {
    /** The farthest that an area's corner may lie from the middle of the areas. */
    public static final double RADIUS_METRES = 200_000;

    private static final int DEFAULT_CELLS_ACROSS = 100;

    /** Checks that there is an area, and that the areas are close enough for one flat frame. */
    public PolygonMap {
        zones = List.copyOf(zones);
        List<LatLon> corners = areaCorners(zones);
        Checks.that(!corners.isEmpty(), "no polygon is an area");
        LatLon middle = middle(corners);
        Checks.that(
                corners.stream().allMatch(corner -> corner.metresTo(middle) <= RADIUS_METRES),
                "the areas are past the limit of %.0f km across",
                2 * RADIUS_METRES / 1000);
    }

    /** Metres east and north of the middle of the areas. */
    public Projection projection() {
        return Projection.around(middle(areaCorners(zones)));
    }

    /** The areas, with nothing taken out, in the metres of {@link #projection}. */
    public Geometry areas() {
        return Zone.union(
                zones.stream().filter(zone -> zone.role() == Zone.Role.AREA).toList(), projection());
    }

    /** The forbidden zones. */
    public List<Zone> forbidden() {
        return zones.stream().filter(zone -> zone.role().forbidden()).toList();
    }

    /** North is up. A cell is free if it lies wholly in an area and outside every forbidden zone. */
    OccupancyGrid grid(MapOptions options) {
        Geometry free = OverlayNGRobust.overlay(areas(), Zone.union(forbidden(), projection()), OverlayNG.DIFFERENCE);
        Checks.that(!free.isEmpty(), "forbidden zones cover all of the area");
        Envelope bounds = free.getEnvelopeInternal();
        double cell =
                options.cellMetres().orElse(Math.max(bounds.getWidth(), bounds.getHeight()) / DEFAULT_CELLS_ACROSS);
        long width = Resampling.fit(bounds.getWidth(), cell);
        long height = Resampling.fit(bounds.getHeight(), cell);
        MapLimits.checkCells(width, height);
        Geometry blocked = OverlayNGRobust.overlay(free.getEnvelope().buffer(cell), free, OverlayNG.DIFFERENCE);
        return RasterMap.of(OccupancyGrid.of((int) width, (int) height, (x, y) -> false)
                        .withCellMetres(cell))
                .without(new AffineTransformation(1, 0, -bounds.getMinX(), 0, -1, bounds.getMaxY()).transform(blocked))
                .resampled(options)
                .grid();
    }

    private static List<LatLon> areaCorners(List<Zone> zones) {
        return zones.stream()
                .filter(zone -> zone.role() == Zone.Role.AREA)
                .flatMap(zone -> zone.outline().stream())
                .toList();
    }

    private static LatLon middle(List<LatLon> corners) {
        double origin = corners.get(0).longitude();
        Envelope bounds = new Envelope();
        corners.forEach(
                corner -> bounds.expandToInclude(LatLon.wrapped(corner.longitude() - origin), corner.latitude()));
        return new LatLon(bounds.centre().y, LatLon.wrapped(origin + bounds.centre().x));
    }
}
