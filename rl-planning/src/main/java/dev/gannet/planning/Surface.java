package dev.gannet.planning;

import dev.gannet.planning.internal.geometry.FreeSpace;
import dev.gannet.planning.internal.lanes.LaneStyle;
import dev.gannet.planning.internal.lanes.Layout;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;

/** Ground that is covered in lanes: a field from the air, or the free floor of a grid. */
interface Surface {
    /** What is to be covered. */
    Geometry ground();

    /** Where the vehicle works. */
    FreeSpace inside();

    /** Where it may go at all. */
    FreeSpace outside();

    /** Whether turns and ways must stay inside wherever they can. */
    boolean hasHardEdge();

    /** A bearing from north as one in the frame, or back. */
    double turned(double bearingDegrees);

    /** The passes over one piece of a router's space. */
    Layout lay(Polygon piece, Router router, LaneStyle style, ToDoubleFunction<List<Track>> flown);

    /** The job to fly, from the joined passes over some pieces. It keeps none of its ends, its start, or both. */
    default Track polished(Track joined, int fixedEnds, LaneStyle style, Router router, List<Polygon> pieces) {
        return joined;
    }

    /** Measures what the sorties themselves cover, whatever was meant. The pieces are those that a vehicle can get to. */
    Plan measured(Mission mission, List<Polygon> reached, double swathMetres, List<String> notes);
}
