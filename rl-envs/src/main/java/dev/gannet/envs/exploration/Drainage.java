package dev.gannet.envs.exploration;

import java.util.Arrays;

/**
 * How much unseen area lies in each direction, going round the mountains. Unseen cells drain towards the UAV along the
 * shortest ways through blocks that seem open, and fade as they go. What arrives is measured on a ring around it.
 * The inside of a mountain whose outline has been seen is cut off, and so does not count.
 */
final class Drainage {
    static final int SECTORS = 12;

    /** A value for each sector at quick fading, then one at slow fading. */
    static final int VALUES = 2 * SECTORS;

    private static final int RING = 4;
    private static final int MAX_DEPTH = 64;
    private static final float QUICK = 0.8f;
    private static final float SLOW = 0.96f;
    private static final int LINGERING_BLOCKS = 5;
    private static final float LINGERING = 0.95f;
    private static final float LEAST_PROMISE = 0.1f;
    private static final float[] SHARES = {0, 1, 1 / 2f, 1 / 3f, 1 / 4f};

    private final Blocks blocks;
    private final int[] sides;
    private final double[] cosines = new double[SECTORS];
    private final double[] sines = new double[SECTORS];
    private final int[] queue = new int[2 * (MAX_DEPTH + 1) * (MAX_DEPTH + 1)];

    // By block. Depths count from 1, and all are 0 between calls.
    private final byte[] depths;
    private final float[] quick;
    private final float[] slow;
    private final float[] promise;

    Drainage(Blocks blocks) {
        this.blocks = blocks;
        sides = new int[] {-1, 1, -blocks.columns, blocks.columns};
        depths = new byte[blocks.unseen.length];
        quick = new float[depths.length];
        slow = new float[depths.length];
        promise = new float[depths.length];
        clear();
        Arrays.setAll(cosines, sector -> StrictMath.cos(2 * Math.PI * sector / SECTORS));
        Arrays.setAll(sines, sector -> StrictMath.sin(2 * Math.PI * sector / SECTORS));
    }

    void clear() {
        Arrays.fill(promise, 1);
    }

    /** Notes a step that showed little. What stays unseen close by is probably out of reach, and lets less through. */
    void linger(Pose pose) {
        int reach = LINGERING_BLOCKS * Blocks.SIDE;
        for (int dy = -reach; dy <= reach; dy += Blocks.SIDE) {
            for (int dx = -reach; dx <= reach; dx += Blocks.SIDE) {
                int x = pose.column() + dx;
                int y = pose.row() + dy;
                if (dx * dx + dy * dy <= reach * reach && blocks.contains(x, y)) {
                    promise[blocks.at(x, y)] = Math.max(LEAST_PROMISE, LINGERING * promise[blocks.at(x, y)]);
                }
            }
        }
    }

    /** Adds cells of unseen area to the values from an offset on. Sector 0 is ahead, and they run clockwise. */
    void measure(Pose pose, float[] values, int offset) {
        int count = flood(blocks.at(pose.column(), pose.row()));
        for (int index = count - 1; index >= 0; index--) {
            int block = queue[index];
            if (depths[block] > RING + 1) {
                drain(block);
            } else if (depths[block] == RING + 1) {
                deliver(block, pose, values, offset);
            }
            depths[block] = 0;
        }
    }

    private int flood(int start) {
        queue[0] = start;
        depths[start] = 1;
        int count = 1;
        for (int head = 0; head < count && depths[queue[head]] <= MAX_DEPTH; head++) {
            int block = queue[head];
            for (int side : sides) {
                int next = block + side;
                if (depths[next] == 0 && blocks.leads(block, next)) {
                    depths[next] = (byte) (depths[block] + 1);
                    quick[next] = blocks.walled[next] ? 0 : blocks.unseen[next];
                    slow[next] = quick[next];
                    queue[count++] = next;
                }
            }
        }
        return count;
    }

    private void drain(int block) {
        if (slow[block] == 0) {
            return;
        }
        int nearer = depths[block] - 1;
        int outlets = 0;
        for (int side : sides) {
            outlets += depths[block + side] == nearer ? 1 : 0;
        }
        float share = blocks.unseen[block] == 0 ? SHARES[outlets] : SHARES[outlets] * promise[block];
        float quickShare = QUICK * share * quick[block];
        float slowShare = SLOW * share * slow[block];
        for (int side : sides) {
            if (depths[block + side] == nearer) {
                quick[block + side] += quickShare;
                slow[block + side] += slowShare;
            }
        }
    }

    private void deliver(int block, Pose pose, float[] values, int offset) {
        double dx = blocks.centreX(block) - pose.x();
        double dy = blocks.centreY(block) - pose.y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        double ahead = (dx * pose.alongX() + dy * pose.alongY()) / distance;
        double right = (dy * pose.alongX() - dx * pose.alongY()) / distance;
        for (int sector = 0; sector < SECTORS; sector++) {
            // From 1 in a sector's middle to 0 at 45 degrees from it.
            double weight = (ahead * cosines[sector] + right * sines[sector] - 0.7) / 0.3;
            if (weight > 0) {
                values[offset + sector] += (float) (weight * quick[block]);
                values[offset + SECTORS + sector] += (float) (weight * slow[block]);
            }
        }
    }
}
