package dev.gannet.nn;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TrialsTest {
    private final Trials trials = new Trials();
    private long clock;

    /** Runs one period on a made-up clock, with one lap in ten held up, and counts the laps of the second way. */
    private int lapsOfTheSecondWay(long... costs) {
        int count = 0;
        for (int lap = 0; lap < Trials.PERIOD; lap++) {
            count += trials.way();
            clock += costs[trials.way()] + (lap % 10 == 2 ? 1000 : 0);
            trials.lapEnded(clock);
        }
        return count;
    }

    @Test
    void theFasterWayIsKeptAndAChangeIsFollowed() {
        assertThat(lapsOfTheSecondWay(10, 12)).isEqualTo(Trials.TIMED_LAPS);
        assertThat(lapsOfTheSecondWay(10, 8)).isEqualTo(Trials.PERIOD - Trials.TIMED_LAPS);
        assertThat(lapsOfTheSecondWay(10, 8)).isEqualTo(Trials.PERIOD - Trials.TIMED_LAPS);
        assertThat(lapsOfTheSecondWay(10, 12)).isEqualTo(Trials.TIMED_LAPS);
        assertThat(trials.way()).isZero();
    }
}
