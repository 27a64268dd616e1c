package dev.gannet.nn;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * {@code c = start + a · b}, where {@code a(i, p)} lies at {@code rowAt[i] + depthAt[p]}. With those two tables one
 * kernel reads a matrix, its transpose, or the patches of an image, and none has to be copied out first.
 */
final class Product {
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
    }

    static int[] steps(int first, int stride, int count) {
        return IntStream.range(0, count).map(index -> first + index * stride).toArray();
    }
}
