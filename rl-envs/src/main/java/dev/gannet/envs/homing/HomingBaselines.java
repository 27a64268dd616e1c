package dev.gannet.envs.homing;

import dev.gannet.core.Baseline;
import dev.gannet.core.Checks;
import java.util.Arrays;

/** Classical ways to find the sensor in {@link RssHoming}. They work under every view. */
public final class HomingBaselines {
    private static final double TUNED_NEIGHBOURS = 0.75;
    private static final double TUNED_MEMORY = 0.2;

    private HomingBaselines() {}

    /** Flies towards the strongest signal, once the readings are smoothed over neighbouring directions and time. */
    public static Baseline<RssHoming> strongestSignal() {
        return strongestSignal(TUNED_NEIGHBOURS, TUNED_MEMORY);
    }

    /**
     * Flies towards the strongest smoothed signal. With both weights 0 that is the strongest of the latest readings.
     *
     * @param neighbours the weight of the two readings beside a direction, where its own has 1
     * @param memory the share of a direction's score that is kept from one step to the next
     */
    public static Baseline<RssHoming> strongestSignal(double neighbours, double memory) {
        Checks.notNegative("neighbours", neighbours);
        Checks.share("memory", memory);
        return (flight, seed) -> {
            double[] scores = new double[Compass.DIRECTIONS];
            return observation -> {
                double[] readings = flight.readingsDb();
                for (int direction = 0; direction < Compass.DIRECTIONS; direction++) {
                    double beside = readings[Compass.turned(direction, 1)] + readings[Compass.turned(direction, -1)];
                    scores[direction] = memory * scores[direction] + readings[direction] + neighbours * beside;
                }
                return Compass.best(scores, -1);
            };
        };
    }

    /** Flies towards the estimate that {@link RssHoming.View#ESTIMATE} shows: that view's greedy rule. */
    public static Baseline<RssHoming> towardsEstimate() {
        return (flight, seed) -> {
            SensorEstimate estimate = new SensorEstimate(flight.beamDegrees());
            return observation -> {
                estimate.add(flight.x(), flight.y(), flight.readingsDb());
                return towards(flight, estimate.x(), estimate.y());
            };
        };
    }

    /** Is told where the sensor is, and flies towards it. */
    public static Baseline<RssHoming> knownPosition() {
        return (flight, seed) -> observation -> towards(flight, flight.sensorX(), flight.sensorY());
    }

    private static int towards(RssHoming flight, double x, double y) {
        double[] nearness = new double[Compass.DIRECTIONS];
        Arrays.setAll(nearness, action -> -flight.metresAfter(action, x, y));
        return Compass.best(nearness, -1);
    }
}
