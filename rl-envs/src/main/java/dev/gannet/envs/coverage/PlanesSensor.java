package dev.gannet.envs.coverage;

import dev.gannet.core.Observation;
import dev.gannet.core.Part;
import java.util.Arrays;
import java.util.List;

/** The paper's input: the whole grid as one-hot planes of obstacle, uncovered, covered and position. */
final class PlanesSensor implements Sensor {
    private static final int PLANES = 4;
    private static final int POSITION = 3;

    private final Board board;
    private final Part part;

    /** A cell's state is also the index of its plane. */
    private final float[] planes;

    PlanesSensor(Board board) {
        this.board = board;
        this.part = Part.bits("planes", board.height, board.width, PLANES);
        this.planes = new float[part.size()];
    }

    @Override
    public List<Part> parts() {
        return List.of(part);
    }

    @Override
    public void reset() {
        Arrays.fill(planes, 0);
        for (int y = 0; y < board.height; y++) {
            for (int x = 0; x < board.width; x++) {
                planes[(y * board.width + x) * PLANES + board.cells[board.cell(x, y)]] = 1;
            }
        }
    }

    @Override
    public void covered(int cell) {
        planes[firstValue(cell) + Board.UNCOVERED] = 0;
        planes[firstValue(cell) + Board.COVERED] = 1;
    }

    @Override
    public Observation observe(int cell, int heading) {
        float[] seen = planes.clone();
        seen[firstValue(cell) + Board.COVERED] = 0;
        seen[firstValue(cell) + POSITION] = 1;
        return Observation.of(seen);
    }

    @Override
    public int up(int heading) {
        return 0;
    }

    private int firstValue(int cell) {
        return (board.y(cell) * board.width + board.x(cell)) * PLANES;
    }
}
