package dev.gannet.envs.exploration;

import dev.gannet.core.Part;
import dev.gannet.envs.sensing.View;
import java.util.Arrays;

/**
 * The chart as it lies around the UAV, in a vector whose size does not depend on the map's. In order: for each turn,
 * whether it is safe and how much it would show; for each of 24 bearings, how near the first known wall is and how much
 * is unseen before it in three bands of range; and the {@link Drainage} of unseen area from farther away, as shares
 * and then totals.
 */
final class Surroundings implements Observer {
    private static final int BEARINGS = 24;
    private static final int BANDS = 3;
    private static final int BAND_SAMPLES = 14;

    /** Each band's depth, as a share of the sensor's range. */
    private static final double BAND_DEPTH = 0.8;

    private final TerrainExploration flight;
    private final Chart chart;
    private final Airframe airframe;
    private final View view;
    private final Drainage drainage;
    private final double[] aheads = new double[BEARINGS];
    private final double[] rights = new double[BEARINGS];
    private final int size;

    Surroundings(TerrainExploration flight, double range) {
        this.flight = flight;
        chart = flight.chart();
        airframe = flight.airframe();
        view = flight.rays().newView();
        drainage = new Drainage(chart.blocks);
        double spacing = BAND_DEPTH * range / BAND_SAMPLES;
        Arrays.setAll(aheads, bearing -> spacing * StrictMath.cos(2 * Math.PI * bearing / BEARINGS));
        Arrays.setAll(rights, bearing -> spacing * StrictMath.sin(2 * Math.PI * bearing / BEARINGS));
        size = 2 * airframe.turns() + BEARINGS * (1 + BANDS) + Drainage.VALUES + 2;
    }

    @Override
    public Part part() {
        return Part.floats("surroundings", size);
    }

    @Override
    public void clear() {
        drainage.clear();
    }

    @Override
    public float[] observe(Pose pose, int newCells) {
        if (flight.isIdle(newCells)) {
            drainage.linger(pose);
        }
        float[] values = new float[size];
        boolean[] safe = flight.safeTurns();
        for (int turn = 0; turn < safe.length; turn++) {
            if (safe[turn]) {
                values[2 * turn] = 1;
                values[2 * turn + 1] = (float)
                        Math.sqrt(chart.wouldShow(airframe.fly(pose, turn), chart.likely, view) / flight.stripCells());
            }
        }
        int offset = 2 * safe.length;
        for (int bearing = 0; bearing < BEARINGS; bearing++, offset += 1 + BANDS) {
            sound(pose, bearing, values, offset);
        }
        drainage.measure(pose, values, offset);
        splitOffTotal(values, offset, size - 2);
        splitOffTotal(values, offset + Drainage.SECTORS, size - 1);
        return values;
    }

    /** Shares point the way as clearly to the last few cells as to a whole province. */
    private static void splitOffTotal(float[] values, int firstSector, int totalIndex) {
        float total = 1e-3f;
        for (int sector = 0; sector < Drainage.SECTORS; sector++) {
            total += values[firstSector + sector];
        }
        for (int sector = 0; sector < Drainage.SECTORS; sector++) {
            values[firstSector + sector] = (float) Math.sqrt(values[firstSector + sector] / total);
        }
        values[totalIndex] = (float) Math.sqrt(total / 10_000);
    }

    private void sound(Pose pose, int bearing, float[] values, int offset) {
        double stepX = pose.alongX() * aheads[bearing] - pose.alongY() * rights[bearing];
        double stepY = pose.alongY() * aheads[bearing] + pose.alongX() * rights[bearing];
        // One is added and taken off again so that the cast rounds down just beyond the edge too.
        double x = pose.x() + 1;
        double y = pose.y() + 1;
        for (int band = 0; band < BANDS; band++) {
            int unseen = 0;
            int sample = 0;
            for (; sample < BAND_SAMPLES; sample++) {
                x += stepX;
                y += stepY;
                if (!chart.free.has((int) x - 1, (int) y - 1)) {
                    if (!chart.unseen.has((int) x - 1, (int) y - 1)) {
                        break;
                    }
                    unseen++;
                }
            }
            values[offset + 1 + band] = (float) unseen / BAND_SAMPLES;
            if (sample < BAND_SAMPLES) {
                values[offset] = 1 - (float) (band * BAND_SAMPLES + sample) / (BANDS * BAND_SAMPLES);
                return;
            }
        }
    }
}
