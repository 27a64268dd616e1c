package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.navigation.Voxel;
import dev.gannet.planning.cover.GridCover;
import dev.gannet.planning.cover.Walk;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plans on a 2-D grid. */
final class GridPlanner implements Planner {
    private final GridAirspace airspace;
    private final RasterMap cells;
    private final Flight flight;
    private final List<String> mapNotes;

    GridPlanner(GridAirspace airspace, Flight flight, List<String> mapNotes) {
        this.airspace = airspace;
        this.flight = flight;
        this.mapNotes = mapNotes;
        cells = airspace.cells();
    }

    @Override
    public Plan cover(CoverOptions options) {
        Checks.that(
                options.swathMetres.isEmpty() && options.overlapShare.isEmpty() && options.bearingDegrees.isEmpty(),
                "swath, overlap and angle are for polygons: on a grid the lanes are one cell (--cell) apart");
        boolean returns = options.returns(flight);
        Point start = airspace.home()
                .map(home -> airspace.requireEntry("home", home))
                .or(() -> options.start.map(this::startNear))
                .orElseGet(this::defaultStart);
        GridCover cover = GridCover.from(cells.grid(), cells.column(start), cells.row(start), returns);
        OccupancyGrid region = cover.region();
        CoverMethod method = options.method.orElse(CoverMethod.SEARCH);
        List<String> notes = new ArrayList<>(mapNotes);
        Walk walk = walk(cover, method, options, notes);
        Coverage coverage = new Coverage(
                region.freeCells(), walk.covered(), cells.grid().freeCells() - region.freeCells(), walk.repeats());

        Track.Builder job = new Track.Builder(walk.size());
        for (int i = 0; i < walk.size(); i++) {
            job.workTo(cells.centre(walk.x(i), walk.y(i)));
        }
        WaysFromStart ways = new WaysFromStart(cells, region, airspace.home().orElse(start), start);
        Mission mission = new Mission(
                airspace, flight, Sorties.of(airspace, flight, job.build(), ways, returns, options.vehicles));
        double length = mission.sorties().stream()
                .mapToDouble(sortie -> Routes.listedLength(airspace, sortie.track()))
                .sum();
        return new Plan(
                method, mission, length, Optional.of(coverage), notes, () -> Pictures.grid(cells, region, mission));
    }

    private Walk walk(GridCover cover, CoverMethod method, CoverOptions options, List<String> notes) {
        Checks.that(
                method == CoverMethod.SEARCH || options.searchSeconds.isEmpty(),
                "only the method search takes a time limit");
        Checks.that(
                method == CoverMethod.SEARCH
                        || method == CoverMethod.BOUSTROPHEDON
                        || options.turnPriceMetres.isEmpty(),
                "only the methods search and boustrophedon take a price for turns");
        double turnPrice = options.turnPriceMetres.orElse(0) / cells.grid().cellMetres();
        return switch (method) {
            case FEWEST_NEIGHBOURS -> cover.fewestNeighbours();
            case BOUSTROPHEDON -> cover.boustrophedon(turnPrice);
            case LEARNED -> {
                GridCover.Learned learned = cover.learned(ShippedPolicies.coverage());
                int left = learned.walk().covered() - learned.coveredByPolicy();
                if (left > 0) {
                    notes.add(
                            "The policy reached its step limit, and lanes cover the " + left + " cells that it left.");
                }
                yield learned.walk();
            }
            case SEARCH -> {
                GridCover.Searched found = cover.search(turnPrice, options.searchSeconds, options.seed);
                if (!found.repeatable() && options.searchSeconds.isEmpty()) {
                    notes.add("The time limit hurried the search, so another run may give another path.");
                }
                yield found.walk();
            }
        };
    }

    private Point startNear(Point typed) {
        Point point = airspace.locate("the start", typed);
        int x = cells.column(point);
        int y = cells.row(point);
        return cells.grid().free(x, y) ? cells.centre(x, y) : airspace.requireEntry("the start", point);
    }

    private Point defaultStart() {
        OccupancyGrid region = cells.grid().largestRegion();
        int cell = 0;
        while (region.blocked(cell % region.width(), cell / region.width())) {
            cell++;
        }
        return cells.centre(cell % region.width(), cell / region.width());
    }

    @Override
    public Plan route(Point from, Point to, RouteMethod method) {
        Point start = airspace.locate("the start", from);
        Point goal = airspace.locate("the goal", to);
        Point first = airspace.requireEntry("the start", start);
        Point last = airspace.requireEntry("the goal", goal);
        Track route = Mission.way(airspace, start, goal);
        OccupancyGrid grid = cells.grid();
        if (method == RouteMethod.LEARNED) {
            VoxelGrid layer = VoxelGrid.of(grid.width(), grid.height(), 1, (x, y, z) -> grid.blocked(x, y));
            Track.Builder flown = new Track.Builder(route.size()).add(start);
            ShippedPolicies.navigate(layer, voxel(first), voxel(last), route.size())
                    .forEach(voxel -> flown.add(cells.centre(voxel.x(), voxel.y())));
            route = flown.add(goal).build();
        }
        Mission mission = Routes.mission(airspace, flight, route);
        return new Plan(
                method,
                mission,
                Routes.listedLength(airspace, route),
                Optional.empty(),
                mapNotes,
                () -> Pictures.grid(cells, grid.regionOf(cells.column(first), cells.row(first)), mission));
    }

    private Voxel voxel(Point centre) {
        return new Voxel(cells.column(centre), cells.row(centre), 0);
    }
}
