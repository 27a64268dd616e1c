package dev.gannet.planning;

import dev.gannet.core.Checks;
import dev.gannet.envs.maps.GridSearch;
import dev.gannet.envs.maps.MapOptions;
import dev.gannet.envs.maps.Point;
import dev.gannet.envs.maps.Projection;
import dev.gannet.envs.maps.VoxelGrid;
import dev.gannet.envs.maps.Zone;
import dev.gannet.envs.navigation.Voxel;
import java.util.List;
import java.util.Optional;

/** A voxel map as it was read, for checking legs, and resampled to the vehicle's cubes, for planning them. */
final class VoxelAirspace implements Airspace {
    private static final double ROUNDING_VOXELS = 1e-7;

    private final VoxelGrid original;
    private final VoxelGrid cubes;
    private final double voxelMetres;
    private final double cubeMetres;
    private final double reachVoxels;
    private final GridSearch search;

    VoxelAirspace(VoxelGrid original, MapOptions options) {
        this.original = original;
        voxelMetres = options.pixelMetres().orElse(1);
        cubeMetres = options.cellMetres().orElse(voxelMetres);
        reachVoxels = Math.max(options.clearanceMetres() / voxelMetres - ROUNDING_VOXELS, ROUNDING_VOXELS);
        cubes = original.resampled(cubeMetres / voxelMetres, options.clearanceMetres() / voxelMetres);
        search = GridSearch.of(cubes);
    }

    VoxelGrid cubes() {
        return cubes;
    }

    double cubeMetres() {
        return cubeMetres;
    }

    /** The centre of the cube that the user means. */
    Point locate(String what, Point typed) {
        Point point = new Point(
                (typed.x() + 0.5) * voxelMetres, (typed.y() + 0.5) * voxelMetres, (typed.z() + 0.5) * voxelMetres);
        Checks.that(
                allows(point),
                "%s %s is blocked, too near to a blocked voxel, or outside the map of %d by %d by %d",
                what,
                PathCsv.format(this, point),
                original.sizeX(),
                original.sizeY(),
                original.sizeZ());
        return centre(cube(point));
    }

    Voxel cube(Point point) {
        return new Voxel(floor(point.x() / cubeMetres), floor(point.y() / cubeMetres), floor(point.z() / cubeMetres));
    }

    Point centre(Voxel cube) {
        return new Point((cube.x() + 0.5) * cubeMetres, (cube.y() + 0.5) * cubeMetres, (cube.z() + 0.5) * cubeMetres);
    }

    /** Checks the box around each short piece of the leg, which errs on the safe side. */
    @Override
    public boolean clear(Point from, Point to) {
        double longest = Math.max(
                Math.abs(to.x() - from.x()), Math.max(Math.abs(to.y() - from.y()), Math.abs(to.z() - from.z())));
        long pieces = Math.max(1, Math.round(longest / cubeMetres));
        for (long piece = 0; piece < pieces; piece++) {
            Point a = from.towards(to, (double) piece / pieces);
            Point b = from.towards(to, (piece + 1.0) / pieces);
            for (int z = low(a.z(), b.z()); z <= high(a.z(), b.z()); z++) {
                for (int y = low(a.y(), b.y()); y <= high(a.y(), b.y()); y++) {
                    for (int x = low(a.x(), b.x()); x <= high(a.x(), b.x()); x++) {
                        if (original.blocked(x, y, z)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    private int low(double a, double b) {
        return floor(Math.min(a, b) / voxelMetres - reachVoxels);
    }

    private int high(double a, double b) {
        return floor(Math.max(a, b) / voxelMetres + reachVoxels);
    }

    private static int floor(double value) {
        return (int) Math.floor(value);
    }

    @Override
    public boolean allows(Point point) {
        Voxel cube = cube(point);
        return cubes.free(cube.x(), cube.y(), cube.z());
    }

    @Override
    public Optional<Track> route(Point from, Point to) {
        Voxel first = cube(from);
        Voxel last = cube(to);
        return search.find(first.x(), first.y(), first.z(), last.x(), last.y(), last.z())
                .map(path -> {
                    Track.Builder track = new Track.Builder(path.size());
                    for (int i = 0; i < path.size(); i++) {
                        track.add(centre(new Voxel(path.x(i), path.y(i), path.z(i))));
                    }
                    return track.build();
                });
    }

    @Override
    public Point toMap(Point point) {
        return new Point(point.x() / voxelMetres - 0.5, point.y() / voxelMetres - 0.5, point.z() / voxelMetres - 0.5);
    }

    @Override
    public Optional<Projection> projection() {
        return Optional.empty();
    }

    @Override
    public List<Zone> zones() {
        return List.of();
    }

    @Override
    public boolean hasHeights() {
        return true;
    }
}
