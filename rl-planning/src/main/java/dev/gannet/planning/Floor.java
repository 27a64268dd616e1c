package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import dev.gannet.planning.internal.lanes.FloorPolish;
import dev.gannet.planning.internal.lanes.FloorSweep;
import dev.gannet.planning.internal.lanes.LaneStyle;
import dev.gannet.planning.internal.lanes.Layout;
import dev.gannet.planning.internal.lanes.Sweep;
import dev.gannet.planning.internal.lanes.SweptFloor;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** The free cells of a grid, traced as polygons so that lanes can run at any angle. */
final class Floor implements Surface {

    private final GridAirspace airspace;
    private final RasterMap wanted;
    private final double clearanceMetres;
    private final Geometry ground;
    private final FreeSpace space;

    /** What is free in {@code wanted} is what coverage is a share of. */
    Floor(GridAirspace airspace, RasterMap wanted, double swathMetres) {
        this.airspace = airspace;
        this.wanted = wanted;
        clearanceMetres = airspace.options().clearanceMetres();
        ground = airspace.original().free();
        Geometry forWaypoints = Geometries.eroded(ground, 1.002 * clearanceMetres + 2e-4);
        Geometry forLegs = Geometries.grown(forWaypoints, 1.5e-4);
        if (!airspace.forbidden().isEmpty()) {
            forLegs = Geometries.common(forLegs, airspace.polygons().open().forLegs());
            forWaypoints = airspace.polygons().open().within(forWaypoints);
        }
        space = new FreeSpace(forLegs, forWaypoints, swathMetres * swathMetres / 2);
    }

    /** A start that is too near to a wall moves away from it. */
    Point startNear(Point point, List<String> notes) {
        if (space.contains(point) || space.pieces().isEmpty()) {
            return point;
        }
        Point moved = Geometries.nearest(Geometries.FACTORY.buildGeometry(space.pieces()), point);
        Checks.that(
                moved.distanceTo(point) <= 2 * clearanceMetres + 0.01
                        && airspace.original().clear(point, moved, 0),
                "the start %s leaves no room for a clearance of %s m (--clearance)",
                PathCsv.format(airspace, point),
                PathCsv.number(clearanceMetres));
        notes.add("The start is within the clearance of a wall, so the path begins at "
                + PathCsv.format(airspace, moved) + ".");
        return moved;
    }

    @Override
    public Geometry ground() {
        return ground;
    }

    @Override
    public FreeSpace inside() {
        return space;
    }

    @Override
    public FreeSpace outside() {
        return space;
    }

    @Override
    public boolean hasHardEdge() {
        return true;
    }

    /** The frame's y runs down the map. */
    @Override
    public double turned(double bearingDegrees) {
        return 180 - bearingDegrees;
    }

    @Override
    public Layout lay(Polygon piece, Router router, LaneStyle style, ToDoubleFunction<List<Track>> flown) {
        if (isFreeForm(style)) {
            return FloorSweep.of(wanted, router.inside(), piece, clearanceMetres, style);
        }
        Geometry smooth = router.inside().smoothed(piece, 1);
        Geometry flyable = smooth.isEmpty() ? piece : smooth;
        return new Sweep(flyable, Geometries.grown(flyable, clearanceMetres), 1.25 * clearanceMetres, style)
                .best(flown);
    }

    @Override
    public Track polished(Track joined, int fixedEnds, LaneStyle style, Router router, List<Polygon> pieces) {
        return isFreeForm(style) && style.overlapShare() == 0
                ? FloorPolish.of(
                                joined.cornersOnly(),
                                fixedEnds,
                                wanted,
                                router.inside(),
                                pieces,
                                clearanceMetres,
                                style)
                        .asWork()
                : joined;
    }

    /** A robot that turns on the spot. */
    private boolean isFreeForm(LaneStyle style) {
        return style.curves().isEmpty() && airspace.projection().isEmpty();
    }

    @Override
    public Plan measured(Mission mission, List<Polygon> reached, double swathMetres, List<String> notes) {
        SweptFloor swept = swept(wanted, mission, swathMetres);
        SweptFloor reachable = SweptFloor.everywhere(wanted, swathMetres, reached);
        long covered = Math.round(swept.cells());
        long cells = Math.max(covered, Math.round(reachable.cells()));
        return new Plan(
                CoverMethod.BOUSTROPHEDON,
                mission,
                Routes.listedLength(airspace, mission),
                Optional.of(new Coverage(cells, covered, wanted.grid().freeCells() - cells, 0)),
                notes,
                () -> Pictures.grid(
                        wanted,
                        (x, y) -> swept.sweeps(x, y)
                                ? Palette.FREE
                                : reachable.sweeps(x, y) ? Palette.GOAL : Palette.UNKNOWN,
                        mission));
    }

    /** A tool on the floor sweeps on every leg. */
    static SweptFloor swept(RasterMap map, Mission mission, double swathMetres) {
        SweptFloor swept = new SweptFloor(map, swathMetres);
        mission.sorties().forEach(sortie -> swept.add(sortie.track().flattened().merged()));
        return swept;
    }
}
