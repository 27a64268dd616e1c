package dev.gannet.envs.exploration;

import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.maps.OccupancyGrid;
import dev.gannet.envs.sensing.BitGrid;
import dev.gannet.envs.sensing.Rays;
import dev.gannet.envs.sensing.View;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

    TerrainExploration(ExplorationBuilder builder) {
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
        if (fixedMap != null) {
            start(Seeds.random(0)); // Refuses a cramped map before any work begins.
        }
    }

    /** A builder with the standard settings: random terrain, the surroundings as observation, and the safety mask. */
    public static ExplorationBuilder builder() {
        return new ExplorationBuilder();
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public long maxEpisodeSteps() {
        return mostStepLimit;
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
        Checks.between("the action", action, 0, airframe.turns() - 1);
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

    static BitGrid bits(OccupancyGrid map) {
        return BitGrid.of(map.width(), map.height(), map::free);
    }
}
