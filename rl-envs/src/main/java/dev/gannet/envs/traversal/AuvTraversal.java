package dev.gannet.envs.traversal;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.Environment;
import dev.gannet.core.Observation;
import dev.gannet.core.Seeds;
import dev.gannet.core.Spec;
import dev.gannet.core.Step;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.sensing.BitGrid;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.apache.commons.rng.UniformRandomProvider;
import org.jspecify.annotations.Nullable;

/**
 * An underwater vehicle must cover an arena with its sonar, whose rays obstacles stop. Each action turns it by -45,
 * -22.5, 0, 22.5 or 45 degrees to port, and then it moves one stride. Places are in metres east and north of the arena's
 * south-west corner.
 *
 * <pre>{@code
 * AuvTraversal auv = AuvTraversal.builder().scene(Scene.U_SHAPE).currentMetres(0.3).build();
 * Episode episode = Episode.play(auv, AuvTraversal.backAndForth(), 7);
 * }</pre>
 */
public final class AuvTraversal implements Environment {
    private final Setup setup;
    private final Observer observer;
    private final Rescue rescue;
    private final Spec spec;
    private final Trail trail = new Trail();
    private UniformRandomProvider random = Seeds.random(0);
    private @Nullable Voyage voyage;
    private int rescuedSteps;

    AuvTraversal(Setup setup) {
        this.setup = setup;
        this.observer = setup.observers().get();
        this.rescue = new Rescue(setup.vehicle(), observer.chart());
        Spec plain = Spec.of(Vehicle.ACTIONS, observer.parts());
        this.spec = setup.masked() ? plain.withMask() : plain;
    }

    /** A builder that starts from the default preset's settings. */
    public static TraversalBuilder builder() {
        return new TraversalBuilder();
    }

    /** Parallel lanes joined by A*. It is given the whole chart and the current, but not the gusts. */
    public static Baseline<AuvTraversal> backAndForth() {
        return (environment, seed) -> new BackAndForth(environment.setup, environment.voyage());
    }

    @Override
    public Spec spec() {
        return spec;
    }

    @Override
    public long maxEpisodeSteps() {
        return setup.stepLimit();
    }

    @Override
    public Observation reset(long seed) {
        random = Seeds.random(seed);
        BitGrid open = setup.arenas().draw(random);
        Voyage begun = setup.newVoyage(open, setup.drawStart(open, random));
        voyage = begun;
        observer.chart().begin(begun, setup.charted());
        trail.clear();
        rescue.clear();
        rescuedSteps = 0;
        return observe(begun);
    }

    @Override
    public Step step(int action) {
        Checks.between("the action", action, 0, Vehicle.ACTIONS - 1);
        Voyage now = voyage();
        double gust = setup.vehicle().gust;
        now.advance(action, gust * random.nextDouble(-1, 1), gust * random.nextDouble(-1, 1));
        observer.chart().record(now);
        return new Step(
                observe(now),
                setup.rewards().of(now, setup.cellMetres()),
                now.succeeded(),
                !now.succeeded() && now.steps >= setup.stepLimit());
    }

    private Observation observe(Voyage now) {
        trail.add(now.x * setup.cellMetres(), now.y * setup.cellMetres());
        Observation observation = Observation.ofParts(observer.observe(now));
        if (!setup.masked()) {
            return observation;
        }
        boolean[] legal = setup.vehicle().safeTurns(observer.chart().trusted, now);
        int forced = rescue.action(now);
        if (forced >= 0) {
            Arrays.fill(legal, false);
            legal[forced] = true;
            rescuedSteps++;
        }
        return observation.withMask(legal);
    }

    /**
     * {@code coverage}, {@code metres} over the ground, {@code turns} (steps that turn), {@code collisions},
     * {@code repeatRate} (the share of steps that cover nothing new), {@code rescuedSteps} (in which the mask did the steering), {@code success}, {@code cleanSuccess} (success with
     * no collision) and, after a success, {@code successMetres}.
     */
    @Override
    public Map<String, Double> metrics() {
        Voyage now = voyage();
        double metres = now.distance * setup.cellMetres();
        Map<String, Double> metrics = new HashMap<>(Map.of(
                "coverage",
                now.coverage(),
                "metres",
                metres,
                "turns",
                (double) now.turns,
                "collisions",
                (double) now.collisions,
                "repeatRate",
                (double) now.idleSteps / Math.max(1, now.steps),
                "rescuedSteps",
                (double) rescuedSteps,
                "success",
                now.succeeded() ? 1.0 : 0.0,
                "cleanSuccess",
                now.succeeded() && now.collisions == 0 ? 1.0 : 0.0));
        if (now.succeeded()) {
            metrics.put("successMetres", metres);
        }
        return metrics;
    }

    /** The AUV's position at the start and after each step, in metres. The next reset reuses it. */
    public Trail trail() {
        return trail;
    }

    /** The episode so far. Obstacles that the AUV does not know of are grey. */
    public BufferedImage draw() {
        Voyage now = voyage();
        Chart chart = observer.chart();
        double cell = setup.cellMetres();
        double range = setup.vehicle().range * cell;
        return Picture.yUp(now.open.width() * cell, now.open.height() * cell)
                .cells(now.open.width(), now.open.height(), (x, y) -> {
                    if (now.open.has(x, y)) {
                        return now.uncovered.has(x, y) ? Palette.FREE : Palette.COVERED;
                    }
                    return chart.blocked.has(x, y) ? Palette.OBSTACLE : Palette.UNKNOWN;
                })
                .outline(
                        new Ellipse2D.Double(now.x * cell - range, now.y * cell - range, 2 * range, 2 * range),
                        Palette.GOAL,
                        1.5)
                .path(trail)
                .frame()
                .image();
    }

    Voyage voyage() {
        if (voyage == null) {
            throw new IllegalStateException("call reset first");
        }
        return voyage;
    }

    Chart chart() {
        return observer.chart();
    }
}
