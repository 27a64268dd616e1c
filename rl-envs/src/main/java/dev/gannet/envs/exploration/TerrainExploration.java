package dev.gannet.envs.exploration;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.core.settings.Settings;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.MapFiles;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.Rays;
import dev.gannet.envs.sensing.View;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * A UAV that cannot stop flies at one altitude through unknown mountains, and earns the area that it sees for the first
 * time. An action is a turn, from the sharpest left to the sharpest right, followed by one stride. A collision ends the
 * episode.
 *
 * <pre>{@code
 * TerrainExploration flight = TerrainExploration.builder().build();
 * Episode.play(flight, Frontier.NEAREST, 7).metrics().get("explored400");
 * }</pre>
 */
public final class TerrainExploration implements Environment {
    private static final List<Integer> MILESTONES = List.of(200, 400, 800);
    private static final double IDLE_SHARE = 0.15;
    private static final int START_TRIES = 20_000;

    /** What an agent is shown. */
    public enum Sight {
        /** A vector that sums up the whole chart as it lies around the UAV. */
        SURROUNDINGS,
        /** The paper's 32 by 32 image of the fan ahead. */
        FAN
    }

    private final Terrain terrain;
    private final @Nullable BitGrid fixedMap;
    private final Airframe airframe;
    private final double range;
    private final Rays rays;
    private final View view;
    private final Chart chart;
    private final SafetyMask safety;
    private final Observer observer;
    private final Spec spec;
    private final int leastStepLimit;
    private final int mostStepLimit;
    private final int handOverSteps;
    private final double cellReward;
    private final double frontierReward;
    private final double collisionReward;

    private final Trail trail = new Trail();
    private final int[] milestoneCells = new int[MILESTONES.size()];
    private BitGrid open;
    private int openCells;
    private Pose pose = Pose.of(0, 0, 0);
    private boolean @Nullable [] safeTurns;
    private @Nullable Guide guide;
    private int stepLimit;
    private int steps;
    private boolean collided;
    private double totalReward;

    private TerrainExploration(Builder builder) {
        terrain = builder.terrain;
        fixedMap = builder.fixedMap();
        open = fixedMap != null ? fixedMap : new BitGrid(terrain.size(), terrain.size());
        airframe = new Airframe(builder.strideCells, builder.maxTurnDegrees, builder.turns);
        range = builder.viewRangeCells;
        rays = builder.rays();
        view = rays.newView();
        chart = new Chart(open.width(), open.height());
        safety = new SafetyMask(airframe, chart);
        observer = builder.sight == Sight.FAN
                ? new FanImage(chart, view, builder.viewRangeCells, builder.viewAngleDegrees)
                : new Surroundings(this, builder.viewRangeCells);
        spec = new Spec(List.of(observer.part()), airframe.turns(), builder.masked);
        leastStepLimit = builder.leastStepLimit;
        mostStepLimit = builder.mostStepLimit;
        handOverSteps = builder.handOverSteps;
        cellReward = builder.cellReward;
        frontierReward = builder.frontierReward;
        collisionReward = builder.collisionReward;
    }

    /** A builder with the standard settings: random terrain, the surroundings as observation, and the safety mask. */
    public static Builder builder() {
        return new Builder();
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public Observation reset(long seed) {
        if (fixedMap == null) {
            open = bits(terrain.generate(seed));
        }
        openCells = open.count();
        pose = start(Seeds.random(Seeds.derive(seed, "start")));
        stepLimit =
                leastStepLimit + Math.floorMod(Seeds.derive(seed, "step limit"), mostStepLimit - leastStepLimit + 1);
        steps = 0;
        collided = false;
        totalReward = 0;
        trail.clear();
        chart.clear();
        observer.clear();
        guide = handOverSteps > 0 ? new Guide(this, handOverSteps) : null;
        return observe(look());
    }

    /** Any place and heading, but for those from which no pilot could avoid the terrain. */
    private Pose start(UniformRandomProvider random) {
        for (int attempt = 0; attempt < START_TRIES; attempt++) {
            Pose start = Pose.of(
                    random.nextDouble(open.width()), random.nextDouble(open.height()), random.nextDouble(2 * Math.PI));
            if (airframe.canHold(start, open)) {
                return start;
            }
        }
        throw Checks.failure(
                "the map has too little room for the UAV, whose tightest circle is %.1f cells across: use finer cells"
                        + " (mapCellMetres), a shorter strideCells or a larger maxTurnDegrees",
                airframe.stride() / StrictMath.sin(airframe.turnsRadians()[airframe.turns() - 1] / 2));
    }

    @Override
    public Step step(int action) {
        if (action < 0 || action >= airframe.turns()) {
            throw Checks.failure("the action must be from 0 to %d, but is %d", airframe.turns() - 1, action);
        }
        Pose next = airframe.fly(pose, action);
        collided = !pose.reaches(next, open);
        steps++;
        if (!collided) {
            pose = next;
        }
        int frontierBefore = frontierInRange();
        int newCells = look();
        double reward = collided
                ? collisionReward
                : cellReward * newCells + frontierReward * (frontierInRange() - frontierBefore);
        totalReward += reward;
        return new Step(observe(newCells), reward, collided, !collided && steps >= stepLimit);
    }

    /** A look changes the frontier nowhere else. */
    private int frontierInRange() {
        return frontierReward == 0 ? 0 : chart.frontierCells(pose.column(), pose.row(), (int) range + 1);
    }

    private int look() {
        view.look(open, pose.column(), pose.row(), pose.headingRadians());
        observer.beforeCharting(pose);
        int newCells = chart.record(view);
        for (int index = 0; index < milestoneCells.length; index++) {
            if (steps <= MILESTONES.get(index)) {
                milestoneCells[index] = chart.freeCells();
            }
        }
        trail.add(pose.x(), pose.y());
        safeTurns = null;
        return newCells;
    }

    private Observation observe(int newCells) {
        Observation observation = Observation.of(observer.observe(pose, newCells));
        return spec.masked()
                ? observation.withMask(guide == null ? safeTurns() : guide.legalTurns(newCells))
                : observation;
    }

    /**
     * {@code explored}, also after 200, 400 and 800 steps where the step limit allows; {@code collisions}, 0 or 1; and
     * {@code rewardPerStep}; under a hand-over also {@code guidedShare}, the share of moves left to the planner. A UAV that has collided keeps its share at all later steps.
     */
    @Override
    public Map<String, Double> metrics() {
        Map<String, Double> metrics = new LinkedHashMap<>();
        metrics.put("explored", explored());
        for (int index = 0; index < milestoneCells.length && MILESTONES.get(index) <= stepLimit; index++) {
            metrics.put("explored" + MILESTONES.get(index), (double) milestoneCells[index] / openCells);
        }
        metrics.put("collisions", collided ? 1.0 : 0.0);
        if (guide != null) {
            metrics.put("guidedShare", (double) guide.guidedSteps() / (steps + 1));
        }
        metrics.put("rewardPerStep", totalReward / Math.max(1, steps));
        return metrics;
    }

    /** The share of the free area that has been seen. */
    public double explored() {
        return (double) chart.freeCells() / openCells;
    }

    /** The positions so far, in cells from the top left. The next reset reuses it. */
    public Trail trail() {
        return trail;
    }

    /** The terrain, what has been seen of it, what is in view now, and the path. */
    public BufferedImage draw() {
        Color inView = Palette.blend(Palette.FREE, Palette.GOAL, 0.4);
        return Picture.yDown(open.width(), open.height())
                .cells(open.width(), open.height(), (x, y) -> {
                    if (!open.has(x, y)) {
                        return Palette.OBSTACLE;
                    }
                    return view.seesFree(x, y) ? inView : chart.free.has(x, y) ? Palette.FREE : Palette.UNKNOWN;
                })
                .path(trail)
                .frame()
                .image();
    }

    Pose pose() {
        return pose;
    }

    Airframe airframe() {
        return airframe;
    }

    Chart chart() {
        return chart;
    }

    Rays rays() {
        return rays;
    }

    boolean[] safeTurns() {
        if (safeTurns == null) {
            safeTurns = safety.at(pose);
        }
        return safeTurns;
    }

    /** The area of a strip one stride long and as wide as the sensor reaches: about the most that a step shows. */
    double stripCells() {
        return 2 * range * airframe.stride();
    }

    boolean isIdle(int newCells) {
        return newCells < IDLE_SHARE * stripCells();
    }

    void dismissGuide() {
        guide = null;
    }

    boolean canHold() {
        return airframe.canHold(pose, chart.free);
    }

    private static BitGrid bits(OccupancyGrid map) {
        return BitGrid.of(map.width(), map.height(), map::free);
    }

    /** Settings for any number of environments, which share their map and their rays. Lengths are in cells. */
    public static final class Builder {
        private static final double GRAVITY = 9.80665;
        private static final int MAX_MAP_SIDE = 4096;

        private Terrain terrain = Terrain.STANDARD;
        private OptionalLong terrainSeed = OptionalLong.empty();
        private @Nullable BitGrid map;
        private double strideCells = 4;
        private double maxTurnDegrees = 30;
        private int turns = 5;
        private double viewRangeCells = 25;
        private double viewAngleDegrees = 120;
        private @Nullable Rays rays;
        private int leastStepLimit = 800;
        private int mostStepLimit = 800;
        private Sight sight = Sight.SURROUNDINGS;
        private boolean masked = true;
        private int handOverSteps;
        private double cellReward = 0.01;
        private double frontierReward;
        private double collisionReward = -10;

        private Builder() {}

        /** The kind of terrain that is generated. */
        public Builder terrain(Terrain value) {
            terrain = value;
            return this;
        }

        /** Flies every episode over the terrain of this seed, in place of a new one each time. */
        public Builder terrainSeed(long seed) {
            terrainSeed = OptionalLong.of(seed);
            return this;
        }

        /** Flies every episode in the largest connected region of this map, in place of generated terrain. */
        public Builder map(OccupancyGrid grid) {
            Checks.that(
                    Math.max(grid.width(), grid.height()) <= MAX_MAP_SIDE,
                    "the map is %d by %d cells, but a side may be at most %d: use coarser cells (mapCellMetres)",
                    grid.width(),
                    grid.height(),
                    MAX_MAP_SIDE);
            map = bits(grid.largestRegion());
            return this;
        }

        /** The length of a move; 4 by default. */
        public Builder strideCells(double cells) {
            strideCells = Checks.between("strideCells", cells, 1, 64);
            return this;
        }

        /** The sharpest turn; 30 by default. See {@link #turnLimitDegrees}. */
        public Builder maxTurnDegrees(double degrees) {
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
        public Builder turns(int count) {
            Checks.that(count % 2 != 0, "turns must be odd, so that one action flies straight, but is %d", count);
            turns = Checks.between("turns", count, 3, 15);
            return this;
        }

        /** The fan's radius and its whole width; 25 and 120 by default. */
        public Builder view(double rangeCells, double angleDegrees) {
            viewRangeCells = Checks.between("viewRangeCells", rangeCells, 4, Rays.MAX_RADIUS);
            viewAngleDegrees = Checks.between("viewAngleDegrees", angleDegrees, 10, 360);
            rays = null;
            return this;
        }

        /** The step at which an episode is cut short; 800 by default. */
        public Builder stepLimit(int count) {
            return stepLimit(count, count);
        }

        /**
         * Draws each episode's limit from a range. Environments that train side by side then fall out of step, and a
         * batch holds early and late flying together.
         */
        public Builder stepLimit(int least, int most) {
            leastStepLimit = Checks.atLeast("stepLimit", least, 1);
            mostStepLimit = Checks.atLeast("stepLimit", most, least);
            return this;
        }

        /** What the agent is shown. */
        public Builder sight(Sight value) {
            sight = value;
            return this;
        }

        /** Whether observations mask the turns that the chart does not show to be safe; true by default. */
        public Builder masked(boolean value) {
            masked = value;
            return this;
        }

        /**
         * After this many steps in a row that show little, the mask allows only {@link Frontier#LIKELY}'s move
         * until that finds new country. With 0, the default, the agent is never helped.
         */
        public Builder handOverSteps(int count) {
            handOverSteps = Checks.atLeast("handOverSteps", count, 0);
            return this;
        }

        /** The reward for each free cell that is seen for the first time; 0.01 by default. */
        public Builder cellReward(double reward) {
            cellReward = Checks.notNegative("cellReward", reward);
            return this;
        }

        /** The reward for each cell that the frontier grows by; 0 by default. Below 0 it teaches leaving no slivers. */
        public Builder frontierReward(double reward) {
            frontierReward = Checks.finite("frontierReward", reward);
            return this;
        }

        /** The reward for a collision; -10 by default. */
        public Builder collisionReward(double reward) {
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
            TerrainExploration flight = new TerrainExploration(this);
            if (flight.fixedMap != null) {
                flight.start(Seeds.random(0)); // Refuses a cramped map before any work begins.
            }
            return flight;
        }

        Builder read(Settings settings) {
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

        private @Nullable BitGrid fixedMap() {
            return map == null && terrainSeed.isPresent() ? bits(terrain.generate(terrainSeed.getAsLong())) : map;
        }

        private Rays rays() {
            if (rays == null) {
                rays = Rays.fan(viewRangeCells, viewAngleDegrees);
            }
            return rays;
        }
    }
}
