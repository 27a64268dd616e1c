package dev.gannet.bench;

import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Threads;

/** The machine's limit on reading: each core reads 256 MB of its own, in two streams. */
@Threads(Threads.MAX)
public class MemoryBenchmark extends Microseconds {
    private final int[] first = new int[32_000_000];
    private final int[] second = first.clone();

    @Benchmark
    public int read() {
        return Arrays.mismatch(first, second);
    }
}
