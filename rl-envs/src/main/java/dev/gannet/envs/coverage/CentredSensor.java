package dev.gannet.envs.coverage;

import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import java.util.Arrays;
import java.util.List;

/**
 * A view centred on the UAV and turned so that it heads up: the cells nearby, and the uncovered share of blocks of 3x3
 * cells further out. It costs the same on a grid of any size.
 */
final class CentredSensor implements Sensor {
    private static final int BLOCK = 3;

    private final Board board;
    private final List<Part> parts;
    private final int[][] nearOffsets = new int[Board.DIRECTIONS][];
    private final int[][] farOffsets = new int[Board.DIRECTIONS][];
    private final int[] blockOffsets;

    /** For each cell, how many cells are uncovered in the block around it. */
    private final byte[] uncoveredInBlock;

    /** Shares are whole 255ths, so that replay stores exactly what was seen. */
    private final float[] shares = new float[BLOCK * BLOCK + 1];

    private final float[] isUncovered = {0, 1, 0};
    private final float[] isBlocked = {1, 0, 0};

    CentredSensor(Board board, int nearRadius, int farRadius) {
        int nearSide = 2 * nearRadius + 1;
        int farSide = 2 * farRadius + 1;
        this.board = board;
        this.parts = List.of(Part.bits("near", nearSide, nearSide, 2), Part.bytes("far", farSide, farSide, 1));
        this.blockOffsets = offsets(BLOCK / 2, 1, 0);
        this.uncoveredInBlock = new byte[board.cells.length];
        for (int heading = 0; heading < Board.DIRECTIONS; heading++) {
            nearOffsets[heading] = offsets(nearRadius, 1, heading);
            farOffsets[heading] = offsets(farRadius, BLOCK, heading);
        }
        for (int count = 0; count < shares.length; count++) {
            shares[count] = Math.round(255f * count / (BLOCK * BLOCK)) / 255f;
        }
    }

    /** How wide a margin the board needs for these radii. */
    static int margin(int nearRadius, int farRadius) {
        return Math.max(nearRadius, BLOCK * farRadius + BLOCK / 2);
    }

    private int[] offsets(int radius, int spacing, int heading) {
        int side = 2 * radius + 1;
        int ahead = board.neighbour(0, heading);
        int right = board.neighbour(0, (heading + 1) % Board.DIRECTIONS);
        int[] offsets = new int[side * side];
        Arrays.setAll(offsets, index -> spacing * ((radius - index / side) * ahead + (index % side - radius) * right));
        return offsets;
    }

    @Override
    public List<Part> parts() {
        return parts;
    }

    @Override
    public void reset() {
        for (int y = -1; y <= board.height; y++) {
            int left = 0;
            int middle = 0;
            for (int cell = board.cell(-1, y); cell <= board.cell(board.width, y); cell++) {
                int right = uncoveredInColumn(cell + 1);
                uncoveredInBlock[cell] = (byte) (left + middle + right);
                left = middle;
                middle = right;
            }
        }
    }

    private int uncoveredInColumn(int cell) {
        return board.cells[cell - board.stride] + board.cells[cell] + board.cells[cell + board.stride];
    }

    @Override
    public void covered(int cell) {
        for (int offset : blockOffsets) {
            uncoveredInBlock[cell + offset]--;
        }
    }

    @Override
    public Observation observe(int cell, int heading) {
        int[] nearCells = nearOffsets[heading];
        float[] near = new float[2 * nearCells.length];
        for (int index = 0; index < nearCells.length; index++) {
            byte state = board.cells[cell + nearCells[index]];
            near[2 * index] = isUncovered[state];
            near[2 * index + 1] = isBlocked[state];
        }
        int[] farCells = farOffsets[heading];
        float[] far = new float[farCells.length];
        for (int index = 0; index < far.length; index++) {
            far[index] = shares[uncoveredInBlock[cell + farCells[index]]];
        }
        return Observation.ofParts(near, far);
    }

    @Override
    public int up(int heading) {
        return heading;
    }
}
