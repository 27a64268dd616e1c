package dev.gannet.nn;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code c = start + a · b}, where {@code a(i, p)} lies at {@code rowAt[i] + depthAt[p]}. With those two tables one
 * kernel reads a matrix, its transpose, or the patches of an image, and none has to be copied out first.
 */
final class Product {
    /** Which values of {@code a} lie side by side. */
    enum Layout {
        /** All the terms of a row. */
        ROWS,
        /** Runs of a row's terms, as in the patches of an image. */
        RUNS,
        /** Each four rows, as in a transposed matrix. */
        COLUMNS,
        SCATTERED
    }

    final float[] a;
    final int[] rowAt;
    final int[] depthAt;
    final float[] b;
    final int bAt;
    final float[] start;
    final int startAt;
    final int startStride;
    final float[] c;
    final int cAt;
    final int columns;
    final Layout layout;
    /** A row's terms lie side by side in runs of this many. */
    final int run;

    Product(float[] a, int[] rowAt, int[] depthAt, HostBuffer b, @Nullable Buffer start, HostBuffer c) {
        this.a = a;
        this.rowAt = rowAt;
        this.depthAt = depthAt;
        this.b = b.array;
        this.bAt = b.offset;
        this.columns = b.size / depthAt.length;
        HostBuffer first = start == null ? new HostBuffer(columns) : HostBuffer.of(start);
        this.start = first.array;
        this.startAt = first.offset;
        this.startStride = first.size == columns ? 0 : columns;
        this.c = c.array;
        this.cAt = c.offset;
        this.run = firstRun(depthAt);
        if (run == depthAt.length) {
            this.layout = Layout.ROWS;
        } else if (firstRun(rowAt) % 4 == 0 || firstRun(rowAt) == rowAt.length) {
            this.layout = Layout.COLUMNS;
        } else {
            this.layout = run > 2 ? Layout.RUNS : Layout.SCATTERED;
        }
    }

    /** The tables are regular, so every run is as long as the first. */
    private static int firstRun(int[] table) {
        return IntStream.range(1, table.length)
                .filter(index -> table[index] != table[0] + index)
                .findFirst()
                .orElse(table.length);
    }

    static int[] steps(int first, int stride, int count) {
        return IntStream.range(0, count).map(index -> first + index * stride).toArray();
    }
}
