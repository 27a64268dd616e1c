package dev.gannet.planning;

import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import dev.gannet.planning.internal.lanes.LaneStyle;
import dev.gannet.planning.internal.lanes.Layout;
import dev.gannet.planning.internal.lanes.Sweep;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Polygons, seen from the air. Only a clearance that the user gave holds at their edge. */
final class Field implements Surface {
    private final Geometry ground;
    private final PolygonAirspace airspace;
    private final FreeSpace inside;
    private final boolean hardEdge;
    /** How far the ground reaches beyond where waypoints may lie. */
    private final double rimMetres;

    Field(Geometry areas, Geometry ground, PolygonAirspace airspace, boolean hardEdge) {
        this.ground = ground;
        this.airspace = airspace;
        this.hardEdge = hardEdge;
        inside = airspace.within(areas, hardEdge ? airspace.clearanceMetres() : 0);
        rimMetres = 1.25
                        * Math.max(
                                airspace.clearanceMetres(),
                                airspace.fences().isEmpty() ? 0 : PolygonAirspace.FENCE_MARGIN_METRES)
                + 1;
    }

    @Override
    public Geometry ground() {
        return ground;
    }

    @Override
    public FreeSpace inside() {
        return inside;
    }

    @Override
    public FreeSpace outside() {
        return airspace.open();
    }

    @Override
    public boolean hasHardEdge() {
        return hardEdge;
    }

    @Override
    public double turned(double bearingDegrees) {
        return bearingDegrees;
    }

    /** A vehicle that turns outside the field flies its lanes a little past the edge, and needs no pass along it. */
    @Override
    public Layout lay(Polygon piece, Router router, LaneStyle style, ToDoubleFunction<List<Track>> flown) {
        Geometry flyable = style.curves().isEmpty() || hardEdge
                ? piece
                : router.outside().within(Geometries.grown(piece, style.swathMetres() / 2));
        return new Sweep(flyable, around(piece), rimMetres, style).best(flown);
    }

    @Override
    public Plan measured(Mission mission, List<Polygon> reached, double swathMetres, List<String> notes) {
        List<Track> work = mission.sorties().stream()
                .flatMap(sortie -> sortie.track().flattened().merged().work().stream())
                .toList();
        Geometry missed = Sweep.missed(ground, work, swathMetres);
        Geometry cutOff = Geometries.common(
                missed,
                Geometries.union(inside.pieces().stream()
                        .filter(piece -> !reached.contains(piece))
                        .map(this::around)
                        .toList()));
        long all = Math.round(ground.getArea());
        long unreachable = Math.round(cutOff.getArea());
        return new Plan(
                CoverMethod.BOUSTROPHEDON,
                mission,
                mission.metres(),
                Optional.of(new Coverage(all - unreachable, all - Math.round(missed.getArea()), unreachable, 0)),
                notes,
                () -> Pictures.polygons(ground, airspace.forbidden(), missed, cutOff, mission));
    }

    private Geometry around(Polygon piece) {
        return Geometries.common(ground, Geometries.grown(piece, rimMetres));
    }
}
