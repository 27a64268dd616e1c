package dev.gannet.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The expected bytes are what TensorBoard's own RecordWriter makes of the same events. */
class TensorBoardEventsTest {
    @Test
    void writesTheHeader() {
        assertThat(HexFormat.of().formatHex(TensorBoardEvents.header(1.5)))
                .isEqualTo("1800000000000000a37f4b2209000000000000f83f1a0d627261696e2e4576656e743a322a28646c");
    }

    @Test
    void writesAScalarAtAStepBeyondAnInt() {
        assertThat(HexFormat.of().formatHex(TensorBoardEvents.scalars(1.5, 5_000_000_000L, Map.of("return", -2.5))))
                .isEqualTo(
                        "200000000000000029eda95009000000000000f83f1080e497d0122a0f0a0d0a0672657475726e15000020c0dc1eb81c");
    }
}
