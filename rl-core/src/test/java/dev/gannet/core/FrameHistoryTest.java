package dev.gannet.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FrameHistoryTest {
    @Test
    void holdsTheLatestFramesOldestFirst() {
        FrameHistory history = new FrameHistory(Spec.vector(1, 2), 3);
        IntStream.rangeClosed(0, 2).forEach(count -> history.add(Observation.of(count)));
        assertThat(history.values()).containsExactly(0, 1, 2);

        history.clear();
        history.add(Observation.of(7));
        assertThat(history.values()).containsExactly(7, 7, 7);
    }

    @Test
    void stacksEachPartAlongItsLastAxis() {
        Spec spec = Spec.of(2, Part.floats("image", 2, 2), Part.floats("pose", 1));
        FrameHistory history = new FrameHistory(spec, 2);
        history.add(Observation.ofParts(new float[] {1, 2, 3, 4}, new float[] {5}));
        history.add(Observation.ofParts(new float[] {10, 20, 30, 40}, new float[] {50}));

        assertThat(history.values()).containsExactly(1, 2, 10, 20, 3, 4, 30, 40, 5, 50);
        assertThat(FrameHistory.stacked(spec, 2).parts().get(0).shape()).containsExactly(2, 4);
    }
}
