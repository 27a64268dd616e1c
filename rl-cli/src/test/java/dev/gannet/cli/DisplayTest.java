package dev.gannet.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class DisplayTest {
    private final StringWriter err = new StringWriter();
    private final AtomicLong clock = new AtomicLong();

    @Test
    void aFileGetsALineEveryTenSecondsAndAtTheEnd() {
        try (Display display = new Display(new PrintWriter(err), 0, clock::get)) {
            for (int second = 0; second <= 15; second++) {
                clock.set(TimeUnit.SECONDS.toNanos(second));
                display.training(500 + 100 * second, 2000, 1.5);
            }
        }

        assertThat(err.toString().lines())
                .containsExactly(
                        " 75% 1,500/2,000 steps  100/s  return 1.50  0:00:05 left",
                        "100% 2,000/2,000 steps  100/s  return 1.50");
    }

    @Test
    void aTerminalGetsABarThatFitsAndIsNotWrittenOver() {
        Display display = new Display(new PrintWriter(err), 88, clock::get);

        display.training(5, 10, Double.NaN);
        display.stage("Next.");

        assertThat(err.toString().replace(System.lineSeparator(), "\n"))
                .isEqualTo(" 50% [#####-----] 5/10 steps" + " ".repeat(59) + "\r\nNext.\n");
    }
}
