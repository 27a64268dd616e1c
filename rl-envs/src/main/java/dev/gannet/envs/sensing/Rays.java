package dev.gannet.envs.sensing;

import dev.gannet.core.Checks;
import java.util.Arrays;

/**
 * The rays of a sensor that sees a disc or a fan. Immutable, so environments may share one; each looks through a
 * {@link View} of its own.
 *
 * <p>A free cell is seen if the line from the centre of the sensor's cell to its centre touches no blocked cell, not
 * even at a corner. A blocked cell is seen if it shares a side with a nearer free cell that has such a line.
 *
 * <p>No ray is walked while looking. Each cell's shadow is worked out in advance as rows of bits, and a look takes away
 * the shadows of the wall cells in range.
 *
 * @hidden
 */
public final class Rays {
    /** The longest range, in cells. Memory grows with its cube. */
    public static final int MAX_RADIUS = 95;

    private static final int HEADINGS = 360;
    private static final double HALF_DIAGONAL = 0.7072;

    // A window is the square of cells around the sensor, row by row, in this many words a row.
    final int reach;
    final int rowWords;
    final int windowWords;
    final long[][] shadows;
    final int[] shadowStarts;
    private final long[][] fields;
    private final long[][] blockers;

    private Rays(double radius, double angleDegrees) {
        reach = (int) Checks.between("the sensor's range in cells", radius, 1, MAX_RADIUS);
        Checks.between("the sensor's angle in degrees", angleDegrees, 1, 360);
        rowWords = 2 * reach / 64 + 1;
        windowWords = rowWords * (2 * reach + 1);
        int headings = angleDegrees == 360 ? 1 : HEADINGS;
        fields = new long[headings][windowWords];
        blockers = new long[headings][windowWords];
        shadows = new long[64 * windowWords][];
        shadowStarts = new int[shadows.length];
        for (int dy = -reach; dy <= reach; dy++) {
            for (int dx = -reach; dx <= reach; dx++) {
                if (dx * dx + dy * dy <= radius * radius) {
                    addToFans(dx, dy, angleDegrees / 2);
                    castShadow(dx, dy);
                }
            }
        }
    }

    /** A sensor that sees all round, to a radius in cells. */
    public static Rays disc(double radius) {
        return new Rays(radius, 360);
    }

    /** A sensor that sees a fan of the given whole width about its heading, to a radius in cells. */
    public static Rays fan(double radius, double angleDegrees) {
        return new Rays(radius, angleDegrees);
    }

    /** A view to look through, again and again, on one thread. */
    public View newView() {
        return new View(this);
    }

    /** The place of an offset's bit in a window. */
    int bit(int dx, int dy) {
        return (dy + reach) * rowWords * 64 + dx + reach;
    }

    /** The cells that would be seen if nothing were in the way. */
    long[] field(double headingRadians) {
        return fields[index(headingRadians)];
    }

    /** The cells that a ray of that field may touch. */
    long[] blockers(double headingRadians) {
        return blockers[index(headingRadians)];
    }

    private int index(double headingRadians) {
        return Math.floorMod(Math.round(Math.toDegrees(headingRadians)), fields.length);
    }

    private void addToFans(int dx, int dy, double halfAngle) {
        int bit = bit(dx, dy);
        double bearing = Math.toDegrees(StrictMath.atan2(dy, dx));
        // Wide enough for the rays to a wall cell's neighbours as well as for the cell's own.
        double sine = (1 + HALF_DIAGONAL) / StrictMath.hypot(dx, dy);
        double spread = sine >= 0.5 ? 180 : Math.toDegrees(StrictMath.asin(sine));
        for (int heading = 0; heading < fields.length; heading++) {
            double turn = Math.abs(bearing - heading);
            double off = Math.min(turn, Math.abs(360 - turn));
            if (off <= halfAngle + 1e-9 || (dx == 0 && dy == 0)) {
                fields[heading][bit >> 6] |= 1L << bit;
            }
            if (off <= halfAngle + spread) {
                blockers[heading][bit >> 6] |= 1L << bit;
            }
        }
    }

    private void castShadow(int wallX, int wallY) {
        long[] shadow = new long[windowWords];
        int first = windowWords;
        int last = 0;
        for (int dy = wallY > 0 ? wallY : -reach; dy <= (wallY < 0 ? wallY : reach); dy++) {
            for (int dx = wallX > 0 ? wallX : -reach; dx <= (wallX < 0 ? wallX : reach); dx++) {
                // The line touches the wall's square unless all four corners lie strictly on one side of it.
                if (2 * Math.abs(dx * wallY - dy * wallX) <= Math.abs(dx) + Math.abs(dy)) {
                    int bit = bit(dx, dy);
                    shadow[bit >> 6] |= 1L << bit;
                    first = Math.min(first, bit >> 6);
                    last = bit >> 6;
                }
            }
        }
        shadows[bit(wallX, wallY)] = Arrays.copyOfRange(shadow, first, last + 1);
        shadowStarts[bit(wallX, wallY)] = first;
    }
}
