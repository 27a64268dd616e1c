package dev.gannet.envs.navigation;

import dev.gannet.core.Seeds;
import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;

/** A generated world, kept as the height of each column so that the next one can be built in place. */
final class City implements World {
    private final CityPlan plan;
    private final int side;
    private final byte[] roofs;
    private long builtSeed;
    private double builtScale;

    City(CityPlan plan) {
        this.plan = plan;
        side = plan.sideMetres();
        roofs = new byte[side * side];
    }

    /** Becomes the world of a seed with its boxes' sides scaled, unless it is that already. */
    void build(long seed, double scale) {
        if (seed == builtSeed && scale == builtScale) {
            return;
        }
        builtSeed = seed;
        builtScale = scale;
        Arrays.fill(roofs, (byte) 0);
        UniformRandomProvider random = Seeds.random(Seeds.derive(seed, "city"));
        // Smaller boxes come in greater numbers, so that a shorter flight still meets some.
        long boxes = Math.round(plan.boxes() / (scale * Math.sqrt(scale)));
        for (int box = 0; box < boxes; box++) {
            int length = (int) Math.ceil(scale * random.nextInt(plan.leastSideMetres(), plan.mostSideMetres() + 1));
            int width = (int) Math.ceil(scale * random.nextInt(plan.leastSideMetres(), plan.mostSideMetres() + 1));
            int roof = random.nextInt(plan.leastRoofMetres(), plan.mostRoofMetres() + 1);
            int west = random.nextInt(side - length + 1);
            int south = random.nextInt(side - width + 1);
            for (int y = south; y < south + width; y++) {
                for (int cell = y * side + west; cell < y * side + west + length; cell++) {
                    roofs[cell] = (byte) Math.max(roofs[cell], roof);
                }
            }
        }
    }

    @Override
    public int sizeX() {
        return side;
    }

    @Override
    public int sizeY() {
        return side;
    }

    @Override
    public int sizeZ() {
        return plan.heightMetres();
    }

    @Override
    public boolean blocked(int x, int y, int z) {
        return !contains(x, y, z) || z < roof(x, y);
    }

    @Override
    public int roof(int x, int y) {
        return roofs[y * side + x];
    }
}
