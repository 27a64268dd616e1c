package dev.gannet.envs.exploration;

import dev.gannet.core.Checks;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.exploration.TerrainExploration.Sight;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.Rays;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Settings for any number of environments, which share their map and their rays. Lengths are in cells. */
public final class ExplorationBuilder {
    private static final double GRAVITY = 9.80665;
    private static final int MAX_MAP_SIDE = 4096;

    Terrain terrain = Terrain.STANDARD;
    private OptionalLong terrainSeed = OptionalLong.empty();
    private @Nullable BitGrid map;
    double strideCells = 4;
    double maxTurnDegrees = 30;
    int turns = 5;
    double viewRangeCells = 25;
    double viewAngleDegrees = 120;
    private @Nullable Rays rays;
    int leastStepLimit = 800;
    int mostStepLimit = 800;
    Sight sight = Sight.SURROUNDINGS;
    boolean masked = true;
    int handOverSteps;
    double cellReward = 0.01;
    double frontierReward;
    double collisionReward = -10;

    ExplorationBuilder() {}

    /** The kind of terrain that is generated. */
    public ExplorationBuilder terrain(Terrain value) {
        terrain = value;
        return this;
    }

    /** Flies every episode over the terrain of this seed, in place of a new one each time. */
    public ExplorationBuilder terrainSeed(long seed) {
        terrainSeed = OptionalLong.of(seed);
        return this;
    }

    /** Flies every episode in the largest connected region of this map, in place of generated terrain. */
    public ExplorationBuilder map(OccupancyGrid grid) {
        Checks.that(
                Math.max(grid.width(), grid.height()) <= MAX_MAP_SIDE,
                "the map is %d by %d cells, but a side may be at most %d: use coarser cells (mapCellMetres)",
                grid.width(),
                grid.height(),
                MAX_MAP_SIDE);
        map = TerrainExploration.bits(grid.largestRegion());
        return this;
    }

    /** The length of a move; 4 by default. */
    public ExplorationBuilder strideCells(double cells) {
        strideCells = Checks.between("strideCells", cells, 1, 64);
        return this;
    }

    /** The sharpest turn; 30 by default. See {@link #turnLimitDegrees}. */
    public ExplorationBuilder maxTurnDegrees(double degrees) {
        maxTurnDegrees = Checks.between("maxTurnDegrees", degrees, 5, 90);
        return this;
    }

    /** The paper's limit on a turn: asin(stride / 2r), where r = v^2 / (g sqrt(n^2 - 1)) is the least radius. */
    public static double turnLimitDegrees(double strideMetres, double metresPerSecond, double loadFactor) {
        Checks.positive("strideMetres", strideMetres);
        Checks.positive("metresPerSecond", metresPerSecond);
        Checks.that(loadFactor > 1, "loadFactor must be above 1, but is %s", loadFactor);
        double radius = metresPerSecond * metresPerSecond / (GRAVITY * Math.sqrt(loadFactor * loadFactor - 1));
        return Math.toDegrees(StrictMath.asin(Math.min(1, strideMetres / (2 * radius))));
    }

    /** The number of actions, which is odd so that one flies straight; 5 by default. */
    public ExplorationBuilder turns(int count) {
        Checks.that(count % 2 != 0, "turns must be odd, so that one action flies straight, but is %d", count);
        turns = Checks.between("turns", count, 3, 15);
        return this;
    }

    /** The fan's radius and its whole width; 25 and 120 by default. */
    public ExplorationBuilder view(double rangeCells, double angleDegrees) {
        viewRangeCells = Checks.between("viewRangeCells", rangeCells, 4, Rays.MAX_RADIUS);
        viewAngleDegrees = Checks.between("viewAngleDegrees", angleDegrees, 10, 360);
        rays = null;
        return this;
    }

    /** The step at which an episode is cut short; 800 by default. */
    public ExplorationBuilder stepLimit(int count) {
        return stepLimit(count, count);
    }

    /**
     * Draws each episode's limit from a range. Environments that train side by side then fall out of step, and a
     * batch holds early and late flying together.
     */
    public ExplorationBuilder stepLimit(int least, int most) {
        leastStepLimit = Checks.atLeast("stepLimit", least, 1);
        mostStepLimit = Checks.atLeast("stepLimit", most, least);
        return this;
    }

    /** What the agent is shown. */
    public ExplorationBuilder sight(Sight value) {
        sight = value;
        return this;
    }

    /** Whether observations mask the turns that the chart does not show to be safe; true by default. */
    public ExplorationBuilder masked(boolean value) {
        masked = value;
        return this;
    }

    /**
     * After this many steps in a row that show little, the mask allows only {@link Frontier#LIKELY}'s move
     * until that finds new country. With 0, the default, the agent is never helped.
     */
    public ExplorationBuilder handOverSteps(int count) {
        handOverSteps = Checks.atLeast("handOverSteps", count, 0);
        return this;
    }

    /** The reward for each free cell that is seen for the first time; 0.01 by default. */
    public ExplorationBuilder cellReward(double reward) {
        cellReward = Checks.notNegative("cellReward", reward);
        return this;
    }

    /** The reward for each cell that the frontier grows by; 0 by default. Below 0 it teaches leaving no slivers. */
    public ExplorationBuilder frontierReward(double reward) {
        frontierReward = Checks.finite("frontierReward", reward);
        return this;
    }

    /** The reward for a collision; -10 by default. */
    public ExplorationBuilder collisionReward(double reward) {
        Checks.that(
                Checks.finite("collisionReward", reward) <= 0,
                "collisionReward must not be positive, but is %s",
                reward);
        collisionReward = reward;
        return this;
    }

    /** A new environment. */
    public TerrainExploration build() {
        Checks.that(masked || handOverSteps == 0, "handOverSteps works through the mask, so must be 0 without one");
        return new TerrainExploration(this);
    }

    ExplorationBuilder read(Settings settings) {
        terrain(new Terrain(
                settings.integer("size", terrain.size()),
                settings.number("blockedShare", terrain.blockedShare()),
                settings.number("longestWaveCells", terrain.longestWaveCells())));
        if (settings.has("terrainSeed")) {
            terrainSeed(settings.whole("terrainSeed", 0));
        }
        MapFiles.grid(settings).ifPresent(this::map);
        return strideCells(settings.number("strideCells", strideCells))
                .maxTurnDegrees(settings.number("maxTurnDegrees", maxTurnDegrees))
                .turns(settings.integer("turns", turns))
                .view(
                        settings.number("viewRangeCells", viewRangeCells),
                        settings.number("viewAngleDegrees", viewAngleDegrees))
                .stepLimit(settings.integer("stepLimit", mostStepLimit))
                .sight(settings.choice("sight", sight))
                .masked(settings.flag("masked", masked))
                .handOverSteps(settings.integer("handOverSteps", handOverSteps))
                .cellReward(settings.number("cellReward", cellReward))
                .frontierReward(settings.number("frontierReward", frontierReward))
                .collisionReward(settings.number("collisionReward", collisionReward));
    }

    @Nullable
    BitGrid fixedMap() {
        return map == null && terrainSeed.isPresent()
                ? TerrainExploration.bits(terrain.generate(terrainSeed.getAsLong()))
                : map;
    }

    Rays rays() {
        if (rays == null) {
            rays = Rays.fan(viewRangeCells, viewAngleDegrees);
        }
        return rays;
    }
}
