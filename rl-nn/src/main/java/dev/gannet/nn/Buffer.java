package dev.gannet.nn;

/** Floats that belong to one {@link Kernels}, which alone knows where they lie. */
interface Buffer {
    int size();

    /** A view of some of the values. */
    Buffer slice(int from, int count);

    void write(int position, float[] source, int offset, int count);

    void read(int position, float[] target, int offset, int count);
}
