package dev.gannet.envs.drawing;

import java.awt.Color;

/**
 * The colours of every picture. They stay apart for colour-blind readers.
 *
 * @hidden
 */
public final class Palette {
    /** Free space. */
    public static final Color FREE = new Color(0xFFFFFF);

    /** Free space that has been covered or seen. */
    public static final Color COVERED = new Color(0xDDEBF3);

    /** Space that is unknown or cannot be reached. */
    public static final Color UNKNOWN = new Color(0xBDC1C6);

    /** Obstacles. */
    public static final Color OBSTACLE = new Color(0x30343B);

    /** Where a path starts. */
    public static final Color START = new Color(0x009E73);

    /** Where a path ends. */
    public static final Color END = new Color(0xD55E00);

    /** Goals, sites and whatever else should catch the eye. */
    public static final Color GOAL = new Color(0xE69F00);

    private static final Color EARLY = new Color(0x1F8FD6);
    private static final Color MIDWAY = new Color(0x8A3FB5);
    private static final Color LATE = new Color(0xF08A24);

    private Palette() {}

    /** The colour of a moment: blue at 0, through purple, to orange at 1. */
    public static Color time(double share) {
        return share < 0.5 ? blend(EARLY, MIDWAY, 2 * share) : blend(MIDWAY, LATE, 2 * share - 1);
    }

    /** The colour that lies a share of the way, held within 0 to 1, from one to another. */
    public static Color blend(Color from, Color to, double share) {
        double weight = Math.max(0, Math.min(1, share));
        return new Color(
                mix(from.getRed(), to.getRed(), weight),
                mix(from.getGreen(), to.getGreen(), weight),
                mix(from.getBlue(), to.getBlue(), weight));
    }

    private static int mix(int from, int to, double weight) {
        return (int) Math.round(from + weight * (to - from));
    }
}
