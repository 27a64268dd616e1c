package dev.gannet.envs.suite;

import java.util.List;
import java.util.stream.IntStream;

/** A grid of letters in which {@code #} is a wall. Cells are numbered row by row. */
record Floor(List<String> rows) {
    static final int DIRECTIONS = 4;

    static Floor of(String... rows) {
        return new Floor(List.of(rows));
    }

    int width() {
        return rows.get(0).length();
    }

    int cells() {
        return rows.size() * width();
    }

    char at(int cell) {
        return rows.get(cell / width()).charAt(cell % width());
    }

    IntStream cellsOf(char letter) {
        return IntStream.range(0, cells()).filter(cell -> at(cell) == letter);
    }

    /** Where a move north, east, south or west leads. A wall or the edge stops it. */
    int move(int cell, int direction) {
        int row = DecisionProcess.clamp(cell / width() + (direction - 1) * (1 - direction % 2), 0, rows.size() - 1);
        int column = DecisionProcess.clamp(cell % width() + (2 - direction) * (direction % 2), 0, width() - 1);
        int next = row * width() + column;
        return at(next) == '#' ? cell : next;
    }

    /** A cell's easting and southing. */
    float[] position(int cell, float cellMetres) {
        int row = cell / width();
        return new float[] {cellMetres * (cell % width()), cellMetres * row};
    }
}
