package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.RasterMap;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.navigation.Voxel;
import dev.gannet.planning.cover.GridCover;
import dev.gannet.planning.cover.Walk;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plans on a 2-D grid. */
final class GridPlanner implements Planner {
    private final GridAirspace airspace;
    private final RasterMap wanted;
    private final Limits limits;
    private final Flight flight;
    private final List<String> mapNotes;

    /** What is free in {@code wanted} is what coverage is a share of. It has the airspace's frame and the file's cells. */
    GridPlanner(GridAirspace airspace, RasterMap wanted, Limits limits, List<String> mapNotes) {
        this.airspace = airspace;
        this.wanted = wanted;
        this.limits = limits;
        this.mapNotes = mapNotes;
        flight = limits.flight();
    }

    @Override
    public Plan cover(CoverOptions options) {
        boolean apart = options.vehicles(flight) > 1 && options.separationOrDefault() > 0;
        boolean needsLanes = options.asksForLanes() || flight.homes().size() > 1 || (apart && airspace.hasScale());
        Checks.that(
                !needsLanes || airspace.hasScale(),
                "the file states no scale, which a swath, an overlap, an angle, a turning radius and a separation need: give the size of its cells (--pixel)");
        Checks.that(
                !needsLanes || !options.asksForCells(),
                "this method steps from cell to cell (--cell), so it takes no swath, overlap, angle or turning radius, and several vehicles need --separation 0");
        boolean suitsLanes = airspace.isMetric()
                && (wanted.inMetres()
                        || flight.home().isPresent()
                        || (airspace.options().cellMetres().isPresent()
                                && airspace.options().clearanceMetres() > 0));
        return needsLanes || (suitsLanes && !options.asksForCells()) ? lanes(options) : cells(options);
    }

    private Plan lanes(CoverOptions options) {
        MapOptions map = airspace.options();
        boolean flies = flight.home().isPresent();
        double robot =
                Math.max(flies ? 0 : 2 * map.clearanceMetres(), wanted.grid().cellMetres());
        double swath = options.swathMetres.orElse(map.cellMetres().orElse(robot));
        Checks.that(map.cellMetres().orElse(swath) == swath, "for lanes the cell size is the swath: give one of them");
        Floor floor = new Floor(airspace, wanted, swath);
        List<String> notes = new ArrayList<>(mapNotes);
        List<Point> starts = new ArrayList<>(homes());
        starts.forEach(home -> Checks.that(
                floor.inside().contains(home),
                "home lies within the clearance of the map's edge or of unknown ground"));
        options.starts.forEach(typed -> starts.add(floor.startNear(airspace.locate("the start", typed), notes)));
        return new LaneCover(
                        floor,
                        limits,
                        airspace,
                        options,
                        swath,
                        flies ? flight.speedMetresPerSecond() * flight.turnSeconds() : swath)
                .plan(starts, map.clearanceMetres(), notes);
    }

    private Plan cells(CoverOptions options) {
        RasterMap cells = airspace.cells();
        boolean returns = options.returns(flight);
        Optional<Point> home = homes().stream().findAny();
        Point start = home.map(point -> airspace.requireEntry("home", point))
                .or(() -> options.starts.stream().findAny().map(this::startNear))
                .orElseGet(this::defaultStart);
        GridCover cover = GridCover.from(cells.grid(), cells.column(start), cells.row(start), returns);
        OccupancyGrid region = cover.region();
        CoverMethod method = options.method.orElse(CoverMethod.SEARCH);
        List<String> notes = new ArrayList<>(mapNotes);
        Walk walk = walk(cover, method, options, notes);
        Track.Builder job = new Track.Builder(walk.size());
        for (int i = 0; i < walk.size(); i++) {
            job.workTo(cells.centre(walk.x(i), walk.y(i)));
        }
        WaysFromStart ways = new WaysFromStart(cells, region, home.orElse(start), start);
        Mission mission =
                new Mission(limits, new Sorties(limits, job.build(), ways, returns).split(1, options.vehicles(flight)));
        long covered = airspace.options().cellMetres().isEmpty()
                ? walk.covered()
                : Math.round(
                        Floor.swept(wanted, mission, cells.grid().cellMetres()).cells());
        Coverage coverage = new Coverage(covered, covered, wanted.grid().freeCells() - covered, walk.repeats());
        return new Plan(
                method,
                mission,
                Routes.listedLength(airspace, mission),
                Optional.of(coverage),
                notes,
                () -> picture(region, mission));
    }

    private List<Point> homes() {
        return flight.homes().stream()
                .map(place -> airspace.projection().orElseThrow().toMetres(place))
                .toList();
    }

    private BufferedImage picture(OccupancyGrid reachable, Mission mission) {
        return Pictures.grid(
                airspace.cells(), (x, y) -> reachable.free(x, y) ? Palette.FREE : Palette.UNKNOWN, mission);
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
        double cell = airspace.cells().grid().cellMetres();
        double turnPrice = options.turnPriceMetres.orElse(airspace.isMetric() ? cell : 0) / cell;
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
        RasterMap cells = airspace.cells();
        Point point = airspace.locate("the start", typed);
        int x = cells.column(point);
        int y = cells.row(point);
        return cells.grid().free(x, y) ? cells.centre(x, y) : airspace.requireEntry("the start", point);
    }

    private Point defaultStart() {
        RasterMap cells = airspace.cells();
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
        RasterMap cells = airspace.cells();
        Track route = Routes.way(airspace, start, goal);
        OccupancyGrid grid = cells.grid();
        if (method == RouteMethod.LEARNED) {
            VoxelGrid layer = VoxelGrid.of(grid.width(), grid.height(), 1, (x, y, z) -> grid.blocked(x, y));
            Track.Builder flown = new Track.Builder(route.size()).add(start);
            ShippedPolicies.navigate(
                            layer,
                            voxel(first),
                            voxel(last),
                            airspace.isMetric() ? 2 + (int) (route.metres() / grid.cellMetres()) : route.size())
                    .forEach(voxel -> flown.add(cells.centre(voxel.x(), voxel.y())));
            route = flown.add(goal).build();
        }
        Mission mission = Routes.mission(limits, route);
        return new Plan(
                method,
                mission,
                Routes.listedLength(airspace, route),
                Optional.empty(),
                mapNotes,
                () -> picture(grid.regionOf(cells.column(first), cells.row(first)), mission));
    }

    private Voxel voxel(Point centre) {
        return new Voxel(airspace.cells().column(centre), airspace.cells().row(centre), 0);
    }
}
