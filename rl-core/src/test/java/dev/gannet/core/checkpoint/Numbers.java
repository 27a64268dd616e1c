package dev.gannet.core.checkpoint;

import dev.gannet.core.Archive;
import dev.gannet.core.Stateful;
import java.io.IOException;
import java.io.UncheckedIOException;

/** A small state to save, which can be made to fail halfway as on a full disk. */
final class Numbers implements Stateful {
    final float[] values;
    long count;
    boolean diskFull;

    Numbers(int size, long count) {
        this.values = new float[size];
        this.count = count;
        for (int index = 0; index < size; index++) {
            values[index] = (float) (count * index);
        }
    }

    @Override
    public void persist(Archive archive) {
        count = archive.value(count);
        if (diskFull) {
            throw new UncheckedIOException(new IOException("No space left on device"));
        }
        archive.array(values);
    }
}
