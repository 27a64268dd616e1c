package dev.gannet.envs.classic;

import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Gymnasium's CartPole-v1 (Barto, Sutton and Anderson 1983): push a cart left (0) or right (1) to keep a pole upright.
 * Each step earns 1. The observation is the cart's position and speed, then the pole's angle and rate of turn.
 */
public final class CartPole extends ControlTask {
    static final int STEP_LIMIT = 500;

    private static final double GRAVITY = 9.8;
    private static final double POLE_MASS = 0.1;
    private static final double TOTAL_MASS = 1.1;
    private static final double HALF_POLE_METRES = 0.5;
    private static final double POLE_MOMENT = POLE_MASS * HALF_POLE_METRES;
    private static final double PUSH_NEWTONS = 10;
    private static final double STEP_SECONDS = 0.02;
    private static final double HALF_TRACK_METRES = 2.4;
    private static final double FALLEN_RADIANS = Math.toRadians(12);

    private double position;
    private double speed;
    private double angle;
    private double turnRate;

    /** With Gymnasium's limit of 500 steps. */
    public CartPole() {
        this(STEP_LIMIT);
    }

    /** With another step limit. */
    public CartPole(int stepLimit) {
        super(Spec.vector(4, 2), stepLimit);
    }

    @Override
    double[] randomState(UniformRandomProvider random) {
        return random.doubles(4, -0.05, 0.05).toArray();
    }

    @Override
    void place(double[] state) {
        position = state[0];
        speed = state[1];
        angle = state[2];
        turnRate = state[3];
    }

    @Override
    boolean advance(int action) {
        double sin = Math.sin(angle);
        // The pole never leans past a right angle, and a root costs less than a cosine.
        double cos = Math.sqrt(1 - sin * sin);
        double thrust = ((2 * action - 1) * PUSH_NEWTONS + POLE_MOMENT * turnRate * turnRate * sin) / TOTAL_MASS;
        double turnAcceleration =
                (GRAVITY * sin - cos * thrust) / (HALF_POLE_METRES * (4.0 / 3 - POLE_MASS / TOTAL_MASS * cos * cos));
        double acceleration = thrust - POLE_MOMENT / TOTAL_MASS * turnAcceleration * cos;
        position += STEP_SECONDS * speed;
        speed += STEP_SECONDS * acceleration;
        angle += STEP_SECONDS * turnRate;
        turnRate += STEP_SECONDS * turnAcceleration;
        return Math.abs(position) > HALF_TRACK_METRES || Math.abs(angle) > FALLEN_RADIANS;
    }

    @Override
    double reward(boolean terminated) {
        return 1;
    }

    @Override
    Observation observe() {
        return Observation.of((float) position, (float) speed, (float) angle, (float) turnRate);
    }

    @Override
    BufferedImage draw() {
        double x = 3 + position;
        double tipX = x + 2 * HALF_POLE_METRES * Math.sin(angle);
        double tipY = 0.6 + 2 * HALF_POLE_METRES * Math.cos(angle);
        return Picture.yUp(6, 2)
                .outline(new Line2D.Double(3 - HALF_TRACK_METRES, 0.4, 3 + HALF_TRACK_METRES, 0.4), Palette.UNKNOWN, 3)
                .fill(new Rectangle2D.Double(x - 0.25, 0.4, 0.5, 0.25), Palette.OBSTACLE)
                .outline(new Line2D.Double(x, 0.6, tipX, tipY), Palette.GOAL, 8)
                .image();
    }
}
