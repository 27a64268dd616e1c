package dev.gannet.planning.internal.lanes;

import dev.gannet.envs.maps.RasterMap;
import dev.gannet.planning.Track;
import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.geometry.Geometries;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/**
 * The passes that sweep one connected piece of a floor. A tool that is about as wide as its robot reaches a wall only
 * from a pass along it, so those come first and lanes fill the rest. A wider tool's lanes come first, and the walls are
 * followed where they leave something.
 *
 * @hidden
 */
public final class FloorSweep {
    /** Of what the robot can sweep at all. The last of it lies in crannies that each take several turns. */
    private static final double WANTED_SHARE = 0.975;
    /** On a small floor, a narrow tool's corner may cost no more than this share of it. */
    private static final double CORNER_SHARE = 3e-4;

    /** A pass is worth making if it finds this share of the floor that a lane of the same cost would. */
    private static final double WORTHWHILE_SHARE = 0.1;

    /** This near to what is wanted, a point of the share is worth only a fifth more corners. */
    private static final double NEARLY_SHARE = 0.0045;
    /** Refining ends when this many times the corners have not paid. */
    private static final double FUTILE_CORNERS = 1.15;

    private static final int ATTEMPTS = 14;
    private static final double FINER = 0.7;

    private final RasterMap map;
    private final FreeSpace space;
    private final Polygon piece;
    private final double clearanceMetres;
    private final LaneStyle style;
    private final double sweepableSquareMetres;
    private final double wantedSquareMetres;
    private SweptFloor floor;

    private FloorSweep(RasterMap map, FreeSpace space, Polygon piece, double clearanceMetres, LaneStyle style) {
        this.map = map;
        this.space = space;
        this.piece = piece;
        this.clearanceMetres = clearanceMetres;
        this.style = style;
        floor = SweptFloor.everywhere(map, style.swathMetres(), List.of(piece));
        sweepableSquareMetres = floor.squareMetres();
        wantedSquareMetres = WANTED_SHARE * sweepableSquareMetres;
    }

    /** Follows the walls more and more closely until enough is swept. */
    public static Layout of(RasterMap map, FreeSpace space, Polygon piece, double clearanceMetres, LaneStyle style) {
        FloorSweep sweep = new FloorSweep(map, space, piece, clearanceMetres, style);
        double coarseness = style.isWideFor(clearanceMetres)
                ? 1
                : Math.min(1, CORNER_SHARE * sweep.sweepableSquareMetres / space.cornerSquareMetres());
        Layout best = sweep.lay(coarseness);
        double swept = sweep.floor.squareMetres();
        for (int attempt = 1; attempt < ATTEMPTS && swept < sweep.wantedSquareMetres; attempt++) {
            Layout finer = sweep.lay(coarseness * Math.pow(FINER, attempt));
            double gain = (sweep.floor.squareMetres() - swept) / sweep.sweepableSquareMetres;
            boolean nearly = swept > (WANTED_SHARE - NEARLY_SHARE) * sweep.sweepableSquareMetres;
            if (gain > (nearly ? Math.max(0, corners(finer) / (double) corners(best) - 1) / 20 : 0.001)) {
                best = finer;
                swept = sweep.floor.squareMetres();
            } else if (corners(finer) > FUTILE_CORNERS * corners(best)) {
                break;
            }
        }
        return best;
    }

    private static int corners(Layout layout) {
        return layout.passes().stream().mapToInt(Track::size).sum();
    }

    private Layout lay(double coarseness) {
        floor = new SweptFloor(map, style.swathMetres());
        List<Coordinate[]> rings = space.smoothRings(piece, coarseness);
        Geometry region = FreeSpace.enclosed(rings, piece);
        boolean wide = style.isWideFor(clearanceMetres);
        Geometry forLanes = wide ? Geometries.grown(region, clearanceMetres) : Geometries.FACTORY.createPolygon();
        Layout lanes = region.isEmpty() ? new Layout(0, List.of()) : new FloorLanes(region, forLanes, style).best();
        List<Track> passes = new ArrayList<>(lanes.passes());
        passes.forEach(floor::add);
        for (Coordinate[] ring : rings) {
            List<Track> walls = wide ? worthwhile(ring, coarseness) : List.of(Geometries.track(ring));
            walls.forEach(floor::add);
            passes.addAll(walls);
        }
        return new Layout(lanes.bearingDegrees(), style.overlapShare() > 0 ? passes : pruned(passes));
    }

    /** The stretches of a ring that sweep enough that is new. */
    private List<Track> worthwhile(Coordinate[] ring, double coarseness) {
        List<Geometry> edges = new ArrayList<>();
        for (int i = 1; i < ring.length; i++) {
            Track edge = Geometries.track(new Coordinate[] {ring[i - 1], ring[i]});
            if (floor.add(edge) >= coarseness * WORTHWHILE_SHARE * style.swathMetres() * edge.metres()
                    && edge.size() > 1) {
                edges.add(Geometries.line(edge));
            }
            floor.remove(edge);
        }
        return Geometries.joined(edges);
    }

    /** Drops the passes that add least for their cost, while they add little and enough is left. */
    private List<Track> pruned(List<Track> passes) {
        record Yield(Track pass, double share) {}
        List<Yield> yields = new ArrayList<>();
        for (Track pass : passes) {
            yields.add(new Yield(pass, floor.remove(pass) / squareMetresAtFullYield(pass)));
            floor.add(pass);
        }
        yields.sort(Comparator.comparingDouble(Yield::share));
        Set<Track> kept = new LinkedHashSet<>(passes);
        for (Yield each : yields) {
            double lost = floor.remove(each.pass);
            boolean spare = lost < WORTHWHILE_SHARE * squareMetresAtFullYield(each.pass)
                    && floor.squareMetres() >= wantedSquareMetres;
            if ((lost == 0 || spare) && kept.size() > 1) {
                kept.remove(each.pass);
            } else {
                floor.add(each.pass);
            }
        }
        return List.copyOf(kept);
    }

    private double squareMetresAtFullYield(Track pass) {
        return style.swathMetres() * (pass.metres() + pass.size() * style.turnPriceMetres());
    }
}
