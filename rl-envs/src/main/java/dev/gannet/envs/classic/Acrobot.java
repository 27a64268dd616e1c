package dev.gannet.envs.classic;

import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Gymnasium's Acrobot-v1 (Sutton 1996): apply a torque of -1 (0), 0 (1) or +1 (2) at the elbow of a hanging two-link arm
 * until its tip is one link above the shoulder. Each step but that last one costs 1. The observation is the cosine and
 * sine of the shoulder's angle, those of the elbow's, and the two rates of turn.
 */
public final class Acrobot extends ControlTask {
    static final int STEP_LIMIT = 500;

    private static final double GRAVITY = 9.8;
    private static final double STEP_SECONDS = 0.2;
    private static final double TOP_SHOULDER_RATE = 4 * Math.PI;
    private static final double TOP_ELBOW_RATE = 9 * Math.PI;

    /** Each link has mass 1, length 1 and moment of inertia 1 about its middle; this is the moment about its end. */
    private static final double LINK_INERTIA = 1.25;

    private State state = new State(0, 0, 0, 0);

    private record State(double shoulder, double elbow, double shoulderRate, double elbowRate) {
        State plus(double seconds, State slope) {
            return new State(
                    shoulder + seconds * slope.shoulder,
                    elbow + seconds * slope.elbow,
                    shoulderRate + seconds * slope.shoulderRate,
                    elbowRate + seconds * slope.elbowRate);
        }

        /** The equations of motion as Sutton and Barto's book gives them. */
        State slope(double torque) {
            double sin = Math.sin(elbow);
            double cos = Math.cos(elbow);
            double armInertia = 2 * LINK_INERTIA + 1 + cos;
            double coupling = LINK_INERTIA + 0.5 * cos;
            double elbowLoad = 0.5 * GRAVITY * Math.sin(shoulder + elbow);
            double shoulderLoad =
                    1.5 * GRAVITY * Math.sin(shoulder) + elbowLoad - sin * elbowRate * (0.5 * elbowRate + shoulderRate);
            double elbowAcceleration = (torque
                            + coupling / armInertia * shoulderLoad
                            - 0.5 * sin * shoulderRate * shoulderRate
                            - elbowLoad)
                    / (LINK_INERTIA - coupling * coupling / armInertia);
            double shoulderAcceleration = -(coupling * elbowAcceleration + shoulderLoad) / armInertia;
            return new State(shoulderRate, elbowRate, shoulderAcceleration, elbowAcceleration);
        }

        double tipHeight() {
            return -Math.cos(shoulder) - Math.cos(shoulder + elbow);
        }
    }

    /** With Gymnasium's limit of 500 steps. */
    public Acrobot() {
        this(STEP_LIMIT);
    }

    /** With another step limit. */
    public Acrobot(int stepLimit) {
        super(Spec.vector(6, 3), stepLimit);
    }

    @Override
    double[] randomState(UniformRandomProvider random) {
        return random.doubles(4, -0.1, 0.1).toArray();
    }

    @Override
    void place(double[] values) {
        state = new State(values[0], values[1], values[2], values[3]);
    }

    @Override
    boolean advance(int action) {
        // One step of the classical Runge-Kutta method.
        double torque = action - 1;
        State first = state.slope(torque);
        State second = state.plus(STEP_SECONDS / 2, first).slope(torque);
        State third = state.plus(STEP_SECONDS / 2, second).slope(torque);
        State fourth = state.plus(STEP_SECONDS, third).slope(torque);
        State next = state.plus(
                STEP_SECONDS / 6, first.plus(2, second).plus(2, third).plus(1, fourth));
        state = new State(
                wrap(next.shoulder),
                wrap(next.elbow),
                clamp(next.shoulderRate, TOP_SHOULDER_RATE),
                clamp(next.elbowRate, TOP_ELBOW_RATE));
        return state.tipHeight() > 1;
    }

    private static double wrap(double radians) {
        return radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI));
    }

    @Override
    double reward(boolean terminated) {
        return terminated ? 0 : -1;
    }

    @Override
    Observation observe() {
        return Observation.of(
                (float) Math.cos(state.shoulder),
                (float) Math.sin(state.shoulder),
                (float) Math.cos(state.elbow),
                (float) Math.sin(state.elbow),
                (float) state.shoulderRate,
                (float) state.elbowRate);
    }

    @Override
    BufferedImage draw() {
        double centre = 2.2;
        double elbowX = centre + Math.sin(state.shoulder);
        double elbowY = centre - Math.cos(state.shoulder);
        double tipX = elbowX + Math.sin(state.shoulder + state.elbow);
        return Picture.yUp(2 * centre, 2 * centre)
                .outline(new Line2D.Double(0, centre + 1, 2 * centre, centre + 1), Palette.GOAL, 2)
                .outline(new Line2D.Double(centre, centre, elbowX, elbowY), Palette.OBSTACLE, 12)
                .outline(new Line2D.Double(elbowX, elbowY, tipX, centre + state.tipHeight()), Palette.OBSTACLE, 12)
                .dot(centre, centre, 9, Palette.UNKNOWN)
                .dot(elbowX, elbowY, 9, Palette.START)
                .image();
    }
}
