package dev.gannet.envs.navigation;

/** The 27 moves, numbered (dx + 1) + 3 (dy + 1) + 9 (dz + 1). The same numbers are the bits of a set of neighbours. */
final class Moves {
    static final int COUNT = 27;
    static final int STAY = 13;

    private static final int[] DX = new int[COUNT];
    private static final int[] DY = new int[COUNT];
    private static final int[] DZ = new int[COUNT];
    private static final double[] METRES = new double[COUNT];
    private static final int[] SWEPT = new int[COUNT];

    static {
        for (int move = 0; move < COUNT; move++) {
            DX[move] = move % 3 - 1;
            DY[move] = move / 3 % 3 - 1;
            DZ[move] = move / 9 - 1;
            METRES[move] = Math.sqrt(Math.abs(DX[move]) + Math.abs(DY[move]) + Math.abs(DZ[move]));
            for (int corner = 0; corner < 8; corner++) {
                SWEPT[move] |= 1 << of((corner & 1) * DX[move], (corner / 2 & 1) * DY[move], corner / 4 * DZ[move]);
            }
        }
    }

    private Moves() {}

    static int of(int dx, int dy, int dz) {
        return STAY + dx + 3 * dy + 9 * dz;
    }

    static int dx(int move) {
        return DX[move];
    }

    static int dy(int move) {
        return DY[move];
    }

    static int dz(int move) {
        return DZ[move];
    }

    static double metres(int move) {
        return METRES[move];
    }

    /** Whether a move touches none of the blocked neighbours. A diagonal needs every cell of the box that it spans. */
    static boolean clear(int move, int blockedNeighbours) {
        return (SWEPT[move] & blockedNeighbours) == 0;
    }
}
