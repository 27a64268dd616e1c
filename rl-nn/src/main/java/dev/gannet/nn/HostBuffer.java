package dev.gannet.nn;

import java.util.Objects;

/** A range of a Java array that ends in {@link Lanes#SLACK} zeros, so a vector load may overshoot a row's end. */
final class HostBuffer implements Buffer {
    final float[] array;
    final int offset;
    final int size;

    HostBuffer(int size) {
        this(new float[size + Lanes.SLACK], 0, size);
    }

    private HostBuffer(float[] array, int offset, int size) {
        this.array = array;
        this.offset = offset;
        this.size = size;
    }

    static HostBuffer of(Buffer buffer) {
        return (HostBuffer) buffer;
    }

    int zerosAt() {
        return array.length - Lanes.SLACK;
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public HostBuffer slice(int from, int count) {
        return new HostBuffer(array, offset + Objects.checkFromIndexSize(from, count, size), count);
    }

    @Override
    public void write(int position, float[] source, int sourceOffset, int count) {
        System.arraycopy(source, sourceOffset, array, offset + position, count);
    }

    @Override
    public void read(int position, float[] target, int targetOffset, int count) {
        System.arraycopy(array, offset + position, target, targetOffset, count);
    }
}
