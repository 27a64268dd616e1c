package dev.gannet.envs.tours;

import java.util.function.DoubleSupplier;

/** The ways in which TSPLIB writes a matrix. A triangle by columns is the other triangle by rows, mirrored. */
enum MatrixLayout {
    FULL_MATRIX(true, true, true),
    UPPER_ROW(false, false, true),
    LOWER_ROW(true, false, false),
    UPPER_DIAG_ROW(false, true, true),
    LOWER_DIAG_ROW(true, true, false),
    UPPER_COL(true, false, false),
    LOWER_COL(false, false, true),
    UPPER_DIAG_COL(true, true, false),
    LOWER_DIAG_COL(false, true, true);

    private final boolean below;
    private final boolean diagonal;
    private final boolean above;

    MatrixLayout(boolean below, boolean diagonal, boolean above) {
        this.below = below;
        this.diagonal = diagonal;
        this.above = above;
    }

    /** How many numbers a matrix over so many sites is written with. */
    int count(int size) {
        return (below && above ? 2 : 1) * (size * (size - 1) / 2) + (diagonal ? size : 0);
    }

    /** The whole matrix, row by row, from its numbers as written. */
    double[] table(int size, DoubleSupplier numbers) {
        double[] table = new double[size * size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                if (column < row ? below : column > row ? above : diagonal) {
                    table[row * size + column] = numbers.getAsDouble();
                    if (this != FULL_MATRIX) {
                        table[column * size + row] = table[row * size + column];
                    }
                }
            }
        }
        return table;
    }
}
