package dev.gannet.nn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gannet.core.Checks;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void everyShareRunsOnceEvenWhenCallersCompete() {
        Workers workers = new Workers(3);
        Supplier<int[]> count = () -> {
            int[] runs = new int[3];
            for (int round = 0; round < 20_000; round++) {
                workers.run(share -> runs[share]++, 3);
            }
            return runs;
        };
        CompletableFuture<int[]> other = CompletableFuture.supplyAsync(count);
        assertThat(count.get()).containsOnly(20_000);
        assertThat(other.join()).containsOnly(20_000);
    }

    @Test
    void aFailureReachesItsOwnCallerAndNoLaterOne() {
        Workers workers = new Workers(3);
        for (int failing : new int[] {0, 1}) {
            assertThatThrownBy(() -> workers.run(share -> Checks.that(share < failing, "out of turn"), 3))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessage("out of turn");
            int[] runs = new int[3];
            workers.run(share -> runs[share]++, 3);
            assertThat(runs).containsOnly(1);
        }
    }
}
