package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.VoxelGrid;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Routes through a voxel map, and covers one of its layers. */
final class VoxelPlanner implements Planner {
    private final VoxelGrid voxels;
    private final MapOptions map;
    private final Flight flight;
    private @Nullable VoxelAirspace routing;

    VoxelPlanner(VoxelGrid voxels, MapOptions map, Flight flight) {
        this.voxels = voxels;
        this.map = map;
        this.flight = flight;
    }

    @Override
    public Plan cover(CoverOptions options) {
        int layer = voxels.layerOf(map);
        GridAirspace airspace = new GridAirspace(
                voxels.cut(map), map, PolygonAirspace.empty(), GridAirspace.Scale.of(map), OptionalDouble.of(layer));
        return new GridPlanner(
                        airspace,
                        airspace.original(),
                        Limits.of(airspace, flight, Optional.empty()),
                        List.of("This covers the layer z = " + layer + " (--altitude sets it)."))
                .cover(options);
    }

    @Override
    public Plan route(Point from, Point to, RouteMethod method) {
        Checks.that(
                map.altitudeMetres().isEmpty(),
                "a route through voxels takes its heights from its ends, not an altitude");
        if (routing == null) {
            routing = new VoxelAirspace(voxels, map);
        }
        VoxelAirspace airspace = routing;
        Point start = airspace.locate("the start", from);
        Point goal = airspace.locate("the goal", to);
        Track route = Routes.way(airspace, start, goal);
        if (method == RouteMethod.LEARNED) {
            route = Track.of(
                    ShippedPolicies.navigate(airspace.cubes(), airspace.cube(start), airspace.cube(goal), route.size())
                            .stream()
                            .map(airspace::centre)
                            .toArray(Point[]::new));
        }
        Mission mission = Routes.mission(Limits.of(airspace, flight, Optional.empty()), route);
        return new Plan(
                method,
                mission,
                Routes.listedLength(airspace, route),
                Optional.empty(),
                List.of(),
                () -> Pictures.voxels(airspace.cubes(), airspace.cubeMetres(), mission));
    }

    @Override
    public boolean hasHeights() {
        return true;
    }
}
