package dev.gannet.envs.tours;

import java.util.function.LongToDoubleFunction;

/**
 * What a search may spend: a time, or else a number of moves.
 *
 * @param beganNanos when the time began, by {@link System#nanoTime}
 * @param moves 0 if the time counts
 */
record Effort(long beganNanos, double seconds, double moves, int threads) {
    /** Only sizes the field and sets the heat, so it need not be exact. */
    private static final double TYPICAL_MOVES_PER_SECOND = 100_000;

    /** How many lines the last round has. Counted moves must give the same on any number of threads. */
    int finalists() {
        return moves > 0 ? 2 : threads;
    }

    double expectedMoves() {
        return moves > 0 ? moves : seconds * threads * TYPICAL_MOVES_PER_SECOND;
    }

    /** The part of one line of one round. Lines run in waves, one on each thread, and each wave has its own time. */
    Effort part(int round, int rounds, int line, int lines) {
        double waveSeconds = seconds / rounds / lines * threads;
        int wave = line / threads;
        double offset = seconds * round / rounds + waveSeconds * wave;
        return new Effort(beganNanos + (long) (1e9 * offset), waveSeconds, moves / rounds / lines, 1);
    }

    /** From the moves made to the share spent of what is left now. */
    LongToDoubleFunction progress() {
        if (moves > 0) {
            return made -> made / moves;
        }
        long from = System.nanoTime();
        double nanos = 1e9 * seconds - (double) (from - beganNanos);
        return made -> nanos <= 0 ? 1 : (double) (System.nanoTime() - from) / nanos;
    }
}
