package dev.gannet.experiments.collection;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import dev.gannet.core.Episode;
import dev.gannet.core.Policy;
import dev.gannet.envs.drawing.Trail;
import dev.gannet.envs.homing.HomingBaselines;
import dev.gannet.envs.homing.RssHoming;
import dev.gannet.envs.tours.SensorCluster;
import dev.gannet.envs.tours.Site;
import dev.gannet.experiments.Presets;
import java.io.IOException;
import java.util.Arrays;

/** The mission's second stage: from the edge of a square around a cluster's centre to its head, by signal strength. */
public final class Homing {
    private static final double USUAL_HALF_SIDE_METRES = 50;
    private static final double LEAST_MARGIN_METRES = 5;

    private final RssHoming.View view;
    private final Baseline<RssHoming> pilot;

    Homing(RssHoming.View view, Baseline<RssHoming> pilot) {
        this.view = view;
        this.pilot = pilot;
    }

    /** By the shipped {@code rss-homing} policy. */
    public static Homing shipped() throws IOException {
        return of(Presets.policy("rss-homing"));
    }

    /** By a policy that was trained on {@link RssHoming}, in any of its views. */
    public static Homing of(Policy policy) {
        RssHoming.View view = Arrays.stream(RssHoming.View.values())
                .filter(each -> RssHoming.builder().view(each).build().spec().equals(policy.spec()))
                .findFirst()
                .orElseThrow(() ->
                        Checks.failure("the homing policy was trained for %s, not for rss-homing", policy.spec()));
        return new Homing(view, Baseline.of(policy));
    }

    /** With no learning: towards the strongest signal. */
    public static Homing strongestSignal() {
        return new Homing(RssHoming.View.READINGS, HomingBaselines.strongestSignal());
    }

    /** Flies on from a trail's end to a cluster's head, and tells whether it was found. */
    boolean approach(SensorCluster cluster, Trail trail, long seed) {
        Site centre = cluster.centre();
        double headX = cluster.head().x() - centre.x();
        double headY = cluster.head().y() - centre.y();
        double half =
                Math.max(USUAL_HALF_SIDE_METRES, Math.max(Math.abs(headX), Math.abs(headY)) + LEAST_MARGIN_METRES);
        double fromX = trail.x(trail.size() - 1) - centre.x();
        double fromY = trail.y(trail.size() - 1) - centre.y();
        // The straight way to the centre enters the square here, unless the UAV is in it already.
        double outside = Math.max(half, Math.max(Math.abs(fromX), Math.abs(fromY)));
        RssHoming square = RssHoming.builder()
                .view(view)
                .sideMetres(2 * half)
                .start(half + half * (fromX / outside), half + half * (fromY / outside))
                .sensor(half + headX, half + headY)
                .build();
        Episode.play(square, pilot, seed);
        Trail flown = square.trail();
        for (int point = 0; point < flown.size(); point++) {
            trail.add(centre.x() - half + flown.x(point), centre.y() - half + flown.y(point));
        }
        return square.arrived();
    }
}
