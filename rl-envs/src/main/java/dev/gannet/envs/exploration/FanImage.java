package dev.gannet.envs.exploration;

import dev.gannet.core.Part;
import dev.gannet.envs.sensing.View;

/**
 * The paper's observation: the fan unrolled into a square, with the farthest range in the top row and the left edge in
 * the first column. Explored cells are white, obstacles black, and cells that were unexplored until now, or still are,
 * grey.
 */
final class FanImage implements Observer {
    static final int SIDE = 32;
    static final float GREY = 128 / 255f;

    private final Chart chart;
    private final View view;
    private final double range;
    private final double[] cosines = new double[SIDE];
    private final double[] sines = new double[SIDE];
    private float[] image = new float[0];

    FanImage(Chart chart, View view, double range, double angleDegrees) {
        this.chart = chart;
        this.view = view;
        this.range = range;
        for (int column = 0; column < SIDE; column++) {
            double bearing = Math.toRadians(angleDegrees * ((column + 0.5) / SIDE - 0.5));
            cosines[column] = StrictMath.cos(bearing);
            sines[column] = StrictMath.sin(bearing);
        }
    }

    @Override
    public Part part() {
        return Part.bytes("fan", SIDE, SIDE, 1);
    }

    @Override
    public void beforeCharting(Pose pose) {
        image = new float[SIDE * SIDE];
        for (int column = 0; column < SIDE; column++) {
            double stepX = (pose.alongX() * cosines[column] - pose.alongY() * sines[column]) * range / SIDE;
            double stepY = (pose.alongX() * sines[column] + pose.alongY() * cosines[column]) * range / SIDE;
            // From its first wall on a column stays black, or a cliff would be a line one pixel thin.
            for (int out = 0; out < SIDE; out++) {
                int x = (int) Math.floor(pose.x() + (out + 0.5) * stepX);
                int y = (int) Math.floor(pose.y() + (out + 0.5) * stepY);
                boolean explored = chart.free.has(x, y);
                if (!explored && (!chart.possible.has(x, y) || view.seesWall(x, y))) {
                    break;
                }
                image[(SIDE - 1 - out) * SIDE + column] = explored ? 1 : GREY;
            }
        }
    }

    @Override
    public float[] observe(Pose pose, int newCells) {
        return image;
    }
}
