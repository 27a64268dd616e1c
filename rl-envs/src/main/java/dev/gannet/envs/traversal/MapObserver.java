package dev.gannet.envs.traversal;

import dev.gannet.core.Part;

/** The paper's observation: the whole chart pooled, the cells around the AUV, and its pose. */
final class MapObserver implements Observer {
    private static final int POSE_VALUES = 4;

    private final Chart chart;
    private final int pooledSize;
    private final int localSize;

    MapObserver(int width, int height, int pooledSize, int localSize) {
        this.chart = new Chart(width, height, pooledSize, pooledSize);
        this.pooledSize = pooledSize;
        this.localSize = localSize;
    }

    @Override
    public Part[] parts() {
        Part global = Part.bytes("global", pooledSize, pooledSize, 3);
        Part pose = Part.floats("pose", POSE_VALUES);
        return localSize == 0
                ? new Part[] {global, pose}
                : new Part[] {global, Part.bits("local", localSize, localSize, 2), pose};
    }

    @Override
    public Chart chart() {
        return chart;
    }

    @Override
    public float[][] observe(Voyage voyage) {
        float[] global = new float[3 * pooledSize * pooledSize];
        for (int block = 0; block < pooledSize * pooledSize; block++) {
            global[3 * block] = chart.pendingTally.share(block);
            global[3 * block + 1] = chart.blockedTally.share(block);
        }
        global[3 * chart.pendingTally.blockOf((int) voyage.x, (int) voyage.y) + 2] = 1;
        double cos = StrictMath.cos(voyage.heading);
        double sin = StrictMath.sin(voyage.heading);
        float[] pose = {
            (float) (2 * voyage.x / chart.passable.width() - 1),
            (float) (2 * voyage.y / chart.passable.height() - 1),
            (float) cos,
            (float) sin
        };
        return localSize == 0 ? new float[][] {global, pose} : new float[][] {global, local(voyage, cos, sin), pose};
    }

    /** Columns run from astern to ahead, and rows from starboard to port. */
    private float[] local(Voyage voyage, double cos, double sin) {
        float[] local = new float[2 * localSize * localSize];
        double half = (localSize - 1) / 2.0;
        for (int row = 0, index = 0; row < localSize; row++) {
            for (int column = 0; column < localSize; column++, index += 2) {
                int x = (int) Math.floor(voyage.x + (column - half) * cos - (row - half) * sin);
                int y = (int) Math.floor(voyage.y + (column - half) * sin + (row - half) * cos);
                local[index] = chart.pending.has(x, y) ? 1 : 0;
                local[index + 1] = chart.passable.has(x, y) ? 0 : 1;
            }
        }
        return local;
    }
}
