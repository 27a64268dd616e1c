package dev.gannet.envs.classic;

import dev.gannet.core.Observation;
import dev.gannet.core.Spec;
import dev.gannet.envs.drawing.Palette;
import dev.gannet.envs.drawing.Picture;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import org.apache.commons.rng.UniformRandomProvider;

/**
 * Gymnasium's MountainCar-v0 (Moore 1990): drive left (0), coast (1) or drive right (2) to rock a weak car out of a
 * valley. Each step costs 1. The observation is the car's position and speed.
 */
public final class MountainCar extends ControlTask {
    static final int STEP_LIMIT = 200;

    private static final double LEFT_WALL = -1.2;
    private static final double RIGHT_WALL = 0.6;
    private static final double GOAL = 0.5;
    private static final double TOP_SPEED = 0.07;
    private static final double ENGINE = 0.001;
    private static final double GRAVITY = 0.0025;

    private double position;
    private double speed;

    /** With Gymnasium's limit of 200 steps. */
    public MountainCar() {
        this(STEP_LIMIT);
    }

    /** With another step limit. */
    public MountainCar(int stepLimit) {
        super(Spec.vector(2, 3), stepLimit);
    }

    @Override
    double[] randomState(UniformRandomProvider random) {
        return new double[] {random.nextDouble(-0.6, -0.4), 0};
    }

    @Override
    void place(double[] state) {
        position = state[0];
        speed = state[1];
    }

    @Override
    boolean advance(int action) {
        speed = clamp(speed + ((action - 1) * ENGINE - GRAVITY * Math.cos(3 * position)), TOP_SPEED);
        position = Math.max(LEFT_WALL, Math.min(RIGHT_WALL, position + speed));
        if (position == LEFT_WALL && speed < 0) {
            speed = 0;
        }
        return position >= GOAL && speed >= 0;
    }

    @Override
    double reward(boolean terminated) {
        return -1;
    }

    @Override
    Observation observe() {
        return Observation.of((float) position, (float) speed);
    }

    @Override
    BufferedImage draw() {
        double width = RIGHT_WALL - LEFT_WALL;
        Path2D ground = new Path2D.Double();
        ground.moveTo(0, 0);
        for (int point = 0; point <= 100; point++) {
            ground.lineTo(width * point / 100, height(LEFT_WALL + width * point / 100));
        }
        ground.lineTo(width, 0);
        return Picture.yUp(width, 1.2)
                .fill(ground, Palette.UNKNOWN)
                .dot(GOAL - LEFT_WALL, height(GOAL), 7, Palette.GOAL)
                .dot(position - LEFT_WALL, height(position) + 0.035, 12, Palette.OBSTACLE)
                .image();
    }

    private static double height(double position) {
        return 0.55 + 0.45 * Math.sin(3 * position);
    }
}
