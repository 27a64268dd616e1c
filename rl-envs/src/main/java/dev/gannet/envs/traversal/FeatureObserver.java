package dev.gannet.envs.traversal;

import dev.gannet.core.Part;

/**
 * Describes the chart from the AUV's own point of view, so that what is learned in one place and on one heading holds
 * in all, and in an arena of any size. Lengths are scaled by the sonar's range.
 */
final class FeatureObserver implements Observer {
    private static final int BLOCK = 8;
    private static final int NEAR_RINGS = 4;
    private static final int FAR_RINGS = 3;
    private static final int FAR_SECTORS = 8;
    private static final int FAR_BLOCKS = 13;
    private static final int OTHER_VALUES = 8;
    private static final int VALUES =
            Manoeuvres.VALUES + (NEAR_RINGS + 1) * Compass.POINTS + FAR_RINGS * FAR_SECTORS + OTHER_VALUES;

    private final Vehicle vehicle;
    private final Chart chart;
    private final Surroundings near;
    private final Manoeuvres manoeuvres;
    private final PatchFinder patches;
    private final Compass compass = new Compass();
    // For each block's offset from the AUV's block: its bearing in 256ths of a circle, and its ring.
    private final byte[] bearings = new byte[(2 * FAR_BLOCKS + 1) * (2 * FAR_BLOCKS + 1)];
    private final byte[] rings = new byte[bearings.length];

    FeatureObserver(int width, int height, Vehicle vehicle) {
        this.vehicle = vehicle;
        chart = new Chart(width, height, (width + BLOCK - 1) / BLOCK, (height + BLOCK - 1) / BLOCK);
        near = new Surroundings(vehicle);
        manoeuvres = new Manoeuvres(vehicle);
        patches = new PatchFinder(chart);
        for (int dy = -FAR_BLOCKS, index = 0; dy <= FAR_BLOCKS; dy++) {
            for (int dx = -FAR_BLOCKS; dx <= FAR_BLOCKS; dx++, index++) {
                bearings[index] = (byte) in256ths(StrictMath.atan2(dy, dx));
                int squared = dx * dx + dy * dy;
                rings[index] = (byte) (squared < 16 ? 0 : squared < 49 ? 1 : 2);
            }
        }
    }

    private static int in256ths(double radians) {
        return (int) Math.round(radians * 128 / Math.PI);
    }

    @Override
    public Part[] parts() {
        return new Part[] {Part.floats("features", VALUES)};
    }

    @Override
    public Chart chart() {
        return chart;
    }

    @Override
    public float[][] observe(Voyage at) {
        float[] out = new float[VALUES];
        compass.face(at.heading);
        near.update(chart, (int) at.x, (int) at.y);
        manoeuvres.describe(chart, near, at, compass, out, 0);
        int index = addNearWater(at, out, Manoeuvres.VALUES);
        index = addWalls(at, out, index);
        index = addFarWater(at, out, index);
        index = addWayToPatch(at, out, index);
        double pendingInSweeps = chart.pendingTally.total() / (vehicle.range * vehicle.range);
        double pendingShare = (double) chart.pendingTally.total() / (chart.passable.width() * chart.passable.height());
        out[index++] = (float) Math.min(2, Math.sqrt(pendingInSweeps) / 6);
        out[index++] = (float) (0.02 / (0.01 + pendingShare));
        out[index++] = (at.lastAction - Vehicle.STRAIGHT) / 2f;
        out[index++] = (float) (3 * compass.ahead(at.driftX, at.driftY) / vehicle.stride);
        out[index] = (float) (3 * compass.toPort(at.driftX, at.driftY) / vehicle.stride);
        return new float[][] {out};
    }

    /** Rings of squares just beyond the sonar's range, larger as they go out. */
    private int addNearWater(Voyage at, float[] out, int from) {
        int index = from;
        double inner = vehicle.range;
        for (int ring = 0; ring < NEAR_RINGS; ring++) {
            int side = 3 + ring;
            double radius = Math.min(Surroundings.RADIUS - 1, inner + side / 2.0);
            for (int point = 0; point < Compass.POINTS; point++) {
                out[index++] = near.density(
                        at.x - (int) at.x + radius * compass.x(point),
                        at.y - (int) at.y + radius * compass.y(point),
                        side);
            }
            inner += side;
        }
        return index;
    }

    /** How close the known walls are in each direction: 1 if touching, down to 0 at three sonar ranges. */
    private int addWalls(Voyage at, float[] out, int from) {
        int limit = (int) (3 * vehicle.range);
        for (int point = 0; point < Compass.POINTS; point++) {
            double dx = compass.x(point);
            double dy = compass.y(point);
            // The offset of 1 makes the cast round down just beyond the western and southern edges too.
            int clear = 1;
            while (clear < limit
                    && chart.passable.has((int) (at.x + 1 + clear * dx) - 1, (int) (at.y + 1 + clear * dy) - 1)) {
                clear++;
            }
            out[from + point] = 1 - (float) clear / limit;
        }
        return from + Compass.POINTS;
    }

    /** The root of the pending area in each sector of each ring, walls or none. */
    private int addFarWater(Voyage at, float[] out, int from) {
        Tally tally = chart.pendingTally;
        int here = tally.blockOf((int) at.x, (int) at.y);
        int hereX = here % tally.across;
        int hereY = here / tally.across;
        int ahead = in256ths(at.heading) - 128 / FAR_SECTORS;
        for (int y = Math.max(0, hereY - FAR_BLOCKS); y <= Math.min(tally.up - 1, hereY + FAR_BLOCKS); y++) {
            int middle = (y - hereY + FAR_BLOCKS) * (2 * FAR_BLOCKS + 1) + FAR_BLOCKS - hereX;
            for (int x = Math.max(0, hereX - FAR_BLOCKS); x <= Math.min(tally.across - 1, hereX + FAR_BLOCKS); x++) {
                int sector = ((bearings[middle + x] - ahead) & 255) * FAR_SECTORS / 256;
                out[from + rings[middle + x] * FAR_SECTORS + sector] += (float) tally.count(y * tally.across + x);
            }
        }
        int end = from + FAR_RINGS * FAR_SECTORS;
        for (int index = from; index < end; index++) {
            out[index] = (float) Math.min(1.5, Math.sqrt(out[index]) / (3 * vehicle.range));
        }
        return end;
    }

    private int addWayToPatch(Voyage at, float[] out, int from) {
        patches.update(near, at);
        double dx = patches.aimX - at.x;
        double dy = patches.aimY - at.y;
        double length = Math.sqrt(dx * dx + dy * dy);
        if (patches.distance > 0 && length > 0) {
            out[from] = (float) (compass.ahead(dx, dy) / length);
            out[from + 1] = (float) (compass.toPort(dx, dy) / length);
            out[from + 2] = (float) Math.min(3, (patches.distance / vehicle.range - 1) / 3);
        }
        return from + 3;
    }
}
