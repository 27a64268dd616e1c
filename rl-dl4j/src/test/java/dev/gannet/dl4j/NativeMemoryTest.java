package dev.gannet.dl4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.factory.Nd4j;

class NativeMemoryTest {
    @Test
    void aTemporaryOutlivesCollectionsUntilItsWorkEnds() {
        WeakReference<DataBuffer> temporary = NativeMemory.get(() -> {
            WeakReference<DataBuffer> buffer =
                    new WeakReference<>(Nd4j.ones(100).data());
            System.gc();
            assertThat(buffer.get()).isNotNull();
            return buffer;
        });
        System.gc();
        assertThat(temporary.get()).isNull();
    }

    @Test
    void largeDeadBuffersBringOnACollection() {
        WeakReference<DataBuffer> large = NativeMemory.get(
                () -> new WeakReference<>(Nd4j.createUninitialized(30_000_000).data()));
        NativeMemory.hold(() -> {});
        assertThat(large.get()).isNull();
    }
}
