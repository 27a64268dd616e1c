package dev.gannet.envs.traversal;

import dev.gannet.envs.sensing.BitGrid;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.rng.UniformRandomProvider;

/** Generates square arenas. A cell is blocked if its centre lies in an obstacle. */
final class Scenes implements Arenas {
    static final double CELL_METRES = 0.5;
    static final double USUAL_SIDE_METRES = 50;

    private static final double WALL_METRES = 2;
    private static final int PLACING_TRIES = 20;

    private final Scene scene;
    private final int side;
    private final int mostObstacles;
    private final double gapMetres;
    private final List<BitGrid> fixed;

    Scenes(Scene scene, double sideMetres, int mostObstacles, double gapMetres) {
        this.scene = scene;
        this.side = (int) Math.round(sideMetres / CELL_METRES);
        this.mostObstacles = mostObstacles;
        this.gapMetres = gapMetres;
        double scale = sideMetres / USUAL_SIDE_METRES;
        List<Obstacle> several = new ArrayList<>();
        for (int[] at : new int[][] {{13, 13}, {37, 15}, {25, 27}, {12, 38}, {38, 38}}) {
            several.add(new Obstacle(circle(4 * scale), at[0] * scale, at[1] * scale, 0));
        }
        fixed = List.of(
                water(List.of()),
                water(List.of(new Obstacle(circle(8 * scale), 25 * scale, 25 * scale, 0))),
                water(several),
                water(List.of(new Obstacle(cup(10 * scale, WALL_METRES * scale), 25 * scale, 25 * scale, 0))));
    }

    @Override
    public BitGrid draw(UniformRandomProvider random) {
        int index = scene == Scene.MIXED
                ? random.nextInt(fixed.size() + 1)
                : List.of(Scene.values()).indexOf(scene);
        return index < fixed.size() ? fixed.get(index) : water(scatter(random));
    }

    private List<Obstacle> scatter(UniformRandomProvider random) {
        List<Obstacle> placed = new ArrayList<>();
        int wanted = 1 + random.nextInt(mostObstacles);
        for (int tries = 0; tries < PLACING_TRIES * wanted && placed.size() < wanted; tries++) {
            Shape shape = anyShape(random);
            double margin = shape.reach + gapMetres;
            double room = side * CELL_METRES - 2 * margin;
            Obstacle obstacle = new Obstacle(
                    shape,
                    margin + room * random.nextDouble(),
                    margin + room * random.nextDouble(),
                    random.nextDouble(2 * Math.PI));
            if (room >= 0 && placed.stream().allMatch(other -> obstacle.gapTo(other) >= gapMetres)) {
                placed.add(obstacle);
            }
        }
        return placed;
    }

    private static Shape anyShape(UniformRandomProvider random) {
        return switch (random.nextInt(5)) {
            case 0, 1 -> circle(random.nextDouble(2, 8));
            case 2, 3 -> box(random.nextDouble(2, 8), random.nextDouble(1, 4));
            default -> cup(random.nextDouble(5, 10), WALL_METRES);
        };
    }

    private BitGrid water(List<Obstacle> obstacles) {
        BitGrid open = new BitGrid(side, side);
        open.fill();
        obstacles.forEach(obstacle -> obstacle.cutFrom(open));
        return open;
    }

    private static Shape circle(double radius) {
        return new Shape(radius, (x, y) -> x * x + y * y <= radius * radius);
    }

    private static Shape box(double halfLength, double halfWidth) {
        return new Shape(
                StrictMath.hypot(halfLength, halfWidth),
                (x, y) -> Math.abs(x) <= halfLength && Math.abs(y) <= halfWidth);
    }

    /** Walls along the outside of three sides of a square. */
    private static Shape cup(double halfSide, double wall) {
        double outer = halfSide + wall;
        return new Shape(
                Math.sqrt(2) * outer,
                (x, y) -> Math.abs(x) <= outer
                        && y >= -outer
                        && y <= halfSide
                        && (Math.abs(x) > halfSide || y < -halfSide));
    }

    private interface Region {
        boolean holds(double x, double y);
    }

    /** A region that lies within its reach of the origin. */
    private record Shape(double reach, Region region) {}

    private record Obstacle(Shape shape, double x, double y, double angle) {
        double gapTo(Obstacle other) {
            return StrictMath.hypot(x - other.x, y - other.y) - shape.reach - other.shape.reach;
        }

        void cutFrom(BitGrid open) {
            double cos = StrictMath.cos(angle);
            double sin = StrictMath.sin(angle);
            for (int row = cell(y - shape.reach); row <= cell(y + shape.reach); row++) {
                for (int column = cell(x - shape.reach); column <= cell(x + shape.reach); column++) {
                    double dx = (column + 0.5) * CELL_METRES - x;
                    double dy = (row + 0.5) * CELL_METRES - y;
                    if (shape.region.holds(dx * cos + dy * sin, dy * cos - dx * sin)) {
                        open.remove(column, row);
                    }
                }
            }
        }

        private static int cell(double metres) {
            return (int) (metres / CELL_METRES);
        }
    }
}
