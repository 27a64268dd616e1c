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
    private static final double WANTED_SHARE = Double.parseDouble(System.getProperty("w", "0.975"));

    /** A pass is worth making if it finds this share of the floor that a lane of the same cost would. */
    private static final double WORTHWHILE_SHARE = Double.parseDouble(System.getProperty("l", "0.1"));

    private static final double WIDE_TOOL_CLEARANCES = 3;
    private static final int ATTEMPTS = 8;
    private static final double FINER = 0.7;

    private final RasterMap map;
    private final FreeSpace space;
    private final Polygon piece;
    private final double clearanceMetres;
    private final LaneStyle style;
    private final double wantedSquareMetres;
    private SweptFloor floor;

    private FloorSweep(RasterMap map, FreeSpace space, Polygon piece, double clearanceMetres, LaneStyle style) {
        this.map = map;
        this.space = space;
        this.piece = piece;
        this.clearanceMetres = clearanceMetres;
        this.style = style;
        floor = SweptFloor.everywhere(map, style.swathMetres(), List.of(piece));
        wantedSquareMetres = WANTED_SHARE * floor.squareMetres();
    }

    /** Follows the walls more and more closely until enough is swept. */
    public static Layout of(RasterMap map, FreeSpace space, Polygon piece, double clearanceMetres, LaneStyle style) {
        FloorSweep sweep = new FloorSweep(map, space, piece, clearanceMetres, style);
        for (int attempt = 0; ; attempt++) {
            Layout layout = sweep.lay(Math.pow(FINER, attempt));
            if (Boolean.getBoolean("dbg"))
                System.err.println(attempt + " " + sweep.floor.squareMetres() / sweep.wantedSquareMetres * WANTED_SHARE
                        + " passes " + layout.passes().size() + " corners "
                        + layout.passes().stream().mapToInt(Track::size).sum());
            if (sweep.floor.squareMetres() >= sweep.wantedSquareMetres || attempt == ATTEMPTS) {
                return layout;
            }
        }
    }

    private Layout lay(double coarseness) {
        floor = new SweptFloor(map, style.swathMetres());
        List<Coordinate[]> rings = space.smoothRings(piece, coarseness);
        Geometry region = FreeSpace.enclosed(rings, piece);
        boolean wide = style.swathMetres() > WIDE_TOOL_CLEARANCES * clearanceMetres;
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
